"""How many outside problems does the Gomoku solver prove, and what of the others?"""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time
from typing import TYPE_CHECKING, Any, TypeVar

from export.experiment import Experiment, Records
from export.experiments._corpus import share
from export.publish.language import Language, Text
from export.publish.views import Chart, Column, Figures, Table
from proofboard.core.files import read_text
from proofboard.core.steps import Steps
from proofboard.gomoku import Board
from proofboard.gomoku.contest import Contest
from proofboard.gomoku.notation import split_moves
from proofboard.gomoku.proving import Prover
from proofboard.service import call

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_T = TypeVar("_T")
_SETS = {
    "vcf_black": ("vcf", Text("VCF, Black", "VCF, Noir")),
    "vcf_white": ("vcf", Text("VCF, White", "VCF, Blanc")),
    "win_black_100": ("vct", Text("“Win”, Black", "« Gain », Noir")),
    "win_white_100": ("vct", Text("“Win”, White", "« Gain », Blanc")),
}
_SECONDS = {"vcf": 1, "vct": 10}
_TARGETS = {"vcf": 0.99, "vct": 0.8}
_CHECKING_SECONDS = 0.25
_ANSWERS = ("proved", "refuted", "aborted")


class _OutOfTimeError(Exception):
    pass


def measure(problems: str) -> Records:
    if not call("info")["compiled"]:
        raise RuntimeError("the installed engine is not compiled: run `make install`")
    return {
        name: [_attempt(board, goal) for board in _boards(Path(problems, f"{name}.json"))]
        for name, (goal, _) in _SETS.items()
    }


def _boards(path: Path) -> Iterator[Board]:
    for problem in json.loads(read_text(path))["puzzles"]:
        stones = split_moves(problem.get("stones", ""))
        black = "".join(stones[::2]) + problem.get("blackStones", "")
        white = "".join(stones[1::2]) + problem.get("whiteStones", "")
        yield Board(f"{black}/{white} {'bw'[problem['side'] - 1]}", rule="renju")


def _attempt(board: Board, goal: str) -> list[Any]:
    """The answer, its CPU seconds and nodes, the proof's plies, and whether it was certified."""
    started, prover = process_time(), Prover()
    contest = Contest.on(board, goal, board.size**2)
    try:
        search = prover.some_win(contest.position, contest.goal, contest.plies)
        plies = _within(search, started + _SECONDS[goal])
    except _OutOfTimeError:
        return ["aborted", _SECONDS[goal], prover.nodes, None, False]
    record = ["proved" if plies else "refuted", round(process_time() - started, 5), prover.nodes]
    deadline = process_time() + _CHECKING_SECONDS
    try:
        written = _within(contest.certificate(bool(plies), 0, prover), deadline)
    except _OutOfTimeError:
        return [*record, plies, False]
    _within(contest.verified(written), float("inf"))
    return [*record, plies, True]


def _within(steps: Steps[_T], deadline: float) -> _T:
    """The clock is the processor's, so that other work on the machine takes nothing from it."""
    try:
        while process_time() < deadline:
            next(steps)
    except StopIteration as done:
        result: _T = done.value
        return result
    raise _OutOfTimeError


def summarise(records: Records) -> Figures:
    goals = {}
    for goal, seconds in _SECONDS.items():
        rows = [row for name in _SETS if _SETS[name][0] == goal for row in records[name]]
        goals[goal] = _tally(rows) | {
            "seconds": seconds,
            "target": _TARGETS[goal],
            "times": sorted(row[1] for row in rows if row[0] == "proved"),
        }
    return {
        **goals,
        "sets": {name: _tally(records[name]) for name in _SETS},
        "misses": {
            name: {answer: _numbers(records[name], answer) for answer in _ANSWERS[1:]}
            for name, (goal, _) in _SETS.items()
        },
        "checking_seconds": _CHECKING_SECONDS,
    }


def _tally(rows: Records) -> Figures:
    proofs = [row for row in rows if row[0] == "proved"]
    return {
        **{answer: share(row[0] == answer for row in rows) for answer in _ANSWERS},
        "certified": {a: sum(row[0] == a and row[4] for row in rows) for a in _ANSWERS[:2]},
        "ceiling": sum(row[0] != "refuted" for row in rows) / len(rows),
        "median_ms": 1000 * median(row[1] for row in proofs),
        "slowest_ms": 1000 * max(row[1] for row in proofs),
        "nodes_per_second": sum(row[2] for row in rows) / sum(row[1] for row in rows),
    }


def _numbers(rows: Records, answer: str) -> str | None:
    return " ".join(str(n) for n, row in enumerate(rows, 1) if row[0] == answer) or None


def _answer_rows(figures: Figures) -> Iterator[list[Any]]:
    for name, (_, title) in _SETS.items():
        row = figures["sets"][name]
        counts = [row[answer]["count"] for answer in _ANSWERS]
        yield [title, row["proved"]["of"], *counts, row["median_ms"]]


def _miss_rows(figures: Figures) -> Iterator[list[Any]]:
    for name, (_, title) in _SETS.items():
        if any((misses := figures["misses"][name]).values()):
            yield [title, misses["refuted"], misses["aborted"]]


def _draw_times(axes: "Axes", figures: Figures, say: Language) -> None:
    for goal, label in (("vcf", Text("VCF", "VCF")), ("vct", Text("“win”", "« gain »"))):
        times, total = figures[goal]["times"], figures[goal]["proved"]["of"]
        shares = [100 * count / total for count in range(1, len(times) + 1)]
        ends = [*times, figures[goal]["seconds"]], [*shares, shares[-1]]
        axes.step(*ends, where="post", label=say(label))
    axes.set_xscale("log")
    axes.set_ylim(0, 105)
    axes.set_xlabel(say(Text("processor time, s", "temps processeur, s")))
    axes.set_ylabel(say(Text("proved, %", "prouvés, %")))
    axes.legend(loc="lower right")


_PROBLEMS = Column(Text("Problems", "Problèmes"), "text")
_REFUTED, _ABORTED = Text("No such win", "Pas de tel gain"), Text("Aborted", "Interrompus")

EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    inputs=("problems",),
    views={
        "answers": Table(
            [
                _PROBLEMS,
                Column(Text("Count", "Nombre")),
                Column(Text("Proved", "Prouvés")),
                Column(_REFUTED),
                Column(_ABORTED),
                Column(Text("Median proof", "Preuve médiane"), "ms 1"),
            ],
            _answer_rows,
        ),
        "misses": Table(
            [_PROBLEMS, Column(_REFUTED, "text"), Column(_ABORTED, "text")], _miss_rows
        ),
        "times": Chart(
            Text(
                "Share of the problems proved within a given time",
                "Part des problèmes prouvés en un temps donné",
            ),
            _draw_times,
        ),
    },
)
