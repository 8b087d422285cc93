"""For experiments that teach Gomoku nets: the teacher's games, and one course on them.

Everything is kept in a `work` folder, so that an interrupted experiment goes on where it was.
"""

import json
import os
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from export.experiment import Records
from export.publish.views import Column, Table
from proofboard.core.text.files import read_text, write_text
from proofboard.core.text.phrases import Phrase
from proofboard.lab.jobs import Runner
from proofboard.lab.selfplay import SelfPlay, run_selfplay

SEED = 1
_VALIDATION_SHARE = 0.05
_RESULT_SHARE = 0.3

ARCHITECTURE = Column(Phrase("Architecture", "Architecture"), "code")
LEARNING = Table(
    [
        ARCHITECTURE,
        Column(Phrase("Positions seen", "Positions vues"), "compact"),
        Column(Phrase("Accuracy", "Exactitude"), "percent 1"),
        Column(Phrase("Value loss", "Perte sur la valeur"), "number 3"),
    ],
    lambda figures: [
        [name, net["samples"], net["accuracy"], net["value_loss"]]
        for name, net in figures["nets"].items()
    ],
)


@dataclass(frozen=True, kw_only=True)
class Pupil:
    """A net, and how it is taught. A width or depth of None is its architecture's own."""

    architecture: str
    width: int | None = None
    depth: int | None = None
    core_minutes: float
    rate: float
    batch: int
    bfloat16: bool = False
    score_unit: float = 0  # fitted to the teacher's games


def kept(path: Path, make: Callable[[], Records]) -> Records:
    """The file's content. If there is no such file, it is computed and saved first."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(make()))
    return json.loads(read_text(path))


def teacher_games(work: Path, teacher: SelfPlay) -> Records:
    runner = Runner(workers=os.cpu_count() or 1, checkpoint=work / "teacher.games")
    report = kept(work / "teacher.json", lambda: run_selfplay(teacher, runner))
    return report | {"nodes": teacher.conditions.limits.nodes}


def taught(work: Path, name: str, pupil: Pupil) -> Records:
    """A course on one core, on the teacher's games in `work`. The net is left there as NAME.pt."""

    def teach() -> Records:
        import torch

        from proofboard.learn.zero import architectures, checkpoints, fitting, imitation, lessons

        torch.set_num_threads(1)
        torch.manual_seed(SEED)
        design = architectures.Design.of(pupil.architecture, None, pupil.width, pupil.depth)
        net = architectures.build(design)
        games = [work / "teacher.games"]
        data = lessons.read_lessons(
            games, net.planes, _VALIDATION_SHARE, _RESULT_SHARE, pupil.score_unit
        )
        descent = fitting.Descent(weight_decay=0.01, bfloat16=pupil.bfloat16)
        # Time alone ends the course: no early stopping.
        course = imitation.Course(
            epochs=100,
            core_minutes=pupil.core_minutes,
            rate=pupil.rate,
            batch=pupil.batch,
            patience=100,
            seed=SEED,
        )
        checks: list[Records] = []

        def report(check: imitation.Check) -> None:
            checks.append(asdict(check))
            print(name, check, file=sys.stderr)
            if check.is_best:
                checkpoints.save(work / f"{name}.pt", net)

        best = imitation.imitate(fitting.Fitter(net, descent), data, course, report)
        return {
            "design": asdict(net.design),
            "parameters": net.parameter_count,
            "course": asdict(course) | asdict(descent),
            "positions": [len(data.training), len(data.validation)],
            "checks": checks,
            "final": asdict(fitting.Fitter(best, fitting.Descent()).judge(data.validation)),
        }

    return kept(work / f"{name}.json", teach)
