"""`train imitate` as a run in a folder. Its iterations are the checks on the validation games."""

import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from time import monotonic

from proofboard.core.errors import InputError
from proofboard.learn.zero.fitting import Fit
from proofboard.learn.zero.imitation import Check, Course, imitate
from proofboard.learn.zero.lessons import board_size, read_lessons
from proofboard.learn.zero.request import Request
from proofboard.learn.zero.run_folder import Record, RunFolder
from proofboard.learn.zero.stages import conclude, fitter_of


class Imitation:
    """Making one reads and checks all that the run needs; nothing is written before `run`."""

    def __init__(
        self, games: Sequence[Path], request: Request, folder: RunFolder, resume: bool, device: str
    ) -> None:
        size = board_size(games)
        request = replace(request, preset=request.preset | {"net.size": size})
        self._folder, self._state = folder, request.state("imitate", folder, resume)
        net, plan = self._state.net, self._state.settings.imitate
        if net.design.size != size:
            raise InputError(
                f"the games are on a board of size {size}, and the net is for {net.design.size}"
            )
        self._lessons = read_lessons(
            games, net.planes, plan.validation_share, plan.result_share, plan.score_unit
        )
        self._fitter = fitter_of(self._state, plan.weight_decay, device)

    def run(self, report: Callable[[Record], None], progress: Callable[[float], None]) -> Record:
        with self._folder.opened(self._state):
            return self._train(report, progress)

    def _train(self, report: Callable[[Record], None], progress: Callable[[float], None]) -> Record:
        state, standing = self._state, self._state.standing
        plan = state.settings.imitate
        course = Course(
            epochs=plan.epochs,
            core_minutes=plan.core_minutes or math.inf,
            batch=plan.batch,
            rate=plan.rate,
            checks=plan.checks,
            patience=plan.patience,
            seed=state.settings.run.seed,
        )
        self._origin = monotonic() - standing.seconds
        past = _checks(standing.log)
        imitate(
            self._fitter, self._lessons, course, lambda c: report(self._note(c)), progress, past
        )
        return conclude(self._folder, state) | {
            "positions": len(self._lessons.training),
            "validation_positions": len(self._lessons.validation),
            "validation_accuracy": standing.log[standing.best_iteration - 1]["validation_accuracy"],
        }

    def _note(self, check: Check) -> Record:
        state, standing = self._state, self._state.standing
        record: Record = {
            "iteration": standing.iteration,
            "phase": "check",
            "samples": check.samples,
            **asdict(check.training),
            **{f"validation_{name}": value for name, value in asdict(check.validation).items()},
            "is_best": check.is_best,
            "seconds": monotonic() - self._origin - standing.seconds,
            "cpu_seconds": check.core_seconds - standing.cpu_seconds,
        }
        if check.is_best:
            state.promote()
        standing.note(record)
        standing.iteration += 1
        state.moments = self._fitter.optimiser.state_dict()["state"]
        self._folder.commit(state, has_new_nets=True)
        return record


def _checks(log: Sequence[Record]) -> list[Check]:
    checks, core_seconds = [], 0.0
    for record in log:
        core_seconds += record["cpu_seconds"]
        training, validation = (
            Fit(*(record[prefix + figure.name] for figure in fields(Fit)))
            for prefix in ("", "validation_")
        )
        checks.append(
            Check(record["samples"], core_seconds, training, validation, record["is_best"])
        )
    return checks
