"""`train imitate` in a folder: the log, the best net so far, its plot and its ONNX file."""

import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from time import monotonic

from proofboard.core.errors import InputError
from proofboard.core.files import write_text
from proofboard.learn.zero import checkpoints
from proofboard.learn.zero.fitting import Fitter
from proofboard.learn.zero.imitation import Check, Course, imitate
from proofboard.learn.zero.lessons import board_size, read_lessons
from proofboard.learn.zero.onnx_export import write_onnx
from proofboard.learn.zero.plots import draw_plots
from proofboard.learn.zero.request import Request
from proofboard.learn.zero.run_folder import Record, RunFolder
from proofboard.learn.zero.settings_files import to_toml
from proofboard.learn.zero.training import descent_of


def run_imitation(
    games: Sequence[Path],
    request: Request,
    folder: RunFolder,
    device: str,
    report: Callable[[Record], None],
    progress: Callable[[float], None],
) -> Record:
    folder.require_empty()
    size = board_size(games)
    settings, net = replace(request, preset=request.preset | {"net.size": size}).settings_and_net()
    if net.design.size != size:
        raise InputError(f"the games are on a board of size {size}, not {net.design.size}")
    plan = settings.imitate
    lessons = read_lessons(games, net.planes, plan.validation_share, plan.result_share)
    course = Course(
        epochs=plan.epochs,
        core_minutes=plan.core_minutes or math.inf,
        batch=plan.batch,
        rate=plan.rate,
        checks=plan.checks,
        patience=plan.patience,
        seed=settings.run.seed,
    )
    log: list[Record] = []
    started = monotonic()

    def note(check: Check) -> None:
        record = {"iteration": len(log) + 1, "phase": "check", "samples": check.samples}
        record |= asdict(check.training)
        record |= {f"validation_{name}": value for name, value in asdict(check.validation).items()}
        seconds = monotonic() - started - sum(earlier["seconds"] for earlier in log)
        cpu_seconds = check.core_seconds - sum(earlier["cpu_seconds"] for earlier in log)
        record |= {"is_best": check.is_best, "seconds": seconds, "cpu_seconds": cpu_seconds}
        log.append(record)
        if check.is_best:
            checkpoints.save(folder.file("best.pt"), net)
        folder.write_log(log)
        report(record)

    write_text(folder.file("settings.toml"), to_toml(settings))
    descent = replace(descent_of(settings), weight_decay=plan.weight_decay)
    best = imitate(Fitter(net, descent, device), lessons, course, note, progress)
    draw_plots(log, folder.path)
    write_onnx(best, folder.file("best.onnx"))
    return {
        "phase": "done",
        "positions": len(lessons.training),
        "validation_positions": len(lessons.validation),
        "validation_accuracy": [row for row in log if row["is_best"]][-1]["validation_accuracy"],
        "checkpoint": str(folder.path / "best.pt"),
        "onnx": str(folder.path / "best.onnx"),
        "seconds": monotonic() - started,
    }
