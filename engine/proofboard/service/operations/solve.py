"""Asking the solver a question."""

from typing import cast

from proofboard.abalone import Board, statements
from proofboard.abalone.board import positions_of
from proofboard.abalone.certifying import certify
from proofboard.abalone.proving import solving
from proofboard.core.certifying import TooLargeError
from proofboard.core.errors import InputError
from proofboard.core.limits import Limits
from proofboard.core.phrases import joined
from proofboard.core.steps import Steps
from proofboard.service.boards import board_after
from proofboard.service.certificates import TOO_LARGE
from proofboard.service.dispatch import Data, operation
from proofboard.service.views import known_language

_THREAT_PLIES = 3


@operation
def solve(
    game: str,
    position: str,
    goal: str,
    plies: int | None = None,
    moves: str | list[str] = "",
    marbles: int = 1,
    seconds: float | None = None,
    nodes: int | None = None,
    all_moves: bool = False,
    certificate: bool = False,
    language: str = "en",
) -> Steps[Data]:
    """Proved, not proved within `plies`, or aborted. The limits bound the search alone.

    The field `certificate`, on request, is a file's text: None if aborted or too large.
    """
    known_language(language)
    board = cast(Board, board_after(game, position, moves))
    now, goal = positions_of(board)[-1], goal.strip().lower()
    if plies is None and goal != "threat":
        raise InputError("solve needs a horizon: give plies", "solve exige un horizon : plies")
    plies = _THREAT_PLIES if plies is None else plies
    limits = Limits(seconds=seconds, nodes=nodes)
    verdict = yield from solving(
        board, goal, plies, marbles=marbles, limits=limits, all_moves=all_moves
    )
    text = statements.verdict(now, goal, verdict, marbles)
    answer: Data = {
        "proved": verdict.proved,
        "aborted": verdict.aborted,
        "plies": verdict.plies,
        "move": verdict.move and str(verdict.move),
        **({"moves": sorted(map(str, verdict.moves))} if all_moves else {}),
        "nodes": verdict.nodes,
        "seconds": verdict.seconds,
        **({"certificate": None} if certificate else {}),
    }
    if certificate and not verdict.aborted:
        aim = "win" if goal == "win" else "gain"
        try:
            written = yield from certify(
                now, aim, verdict.plies, proved=verdict.proved, marbles=marbles
            )
            answer["certificate"] = str(written)
        except TooLargeError:
            text = joined(text, TOO_LARGE[verdict.proved])
    return answer | {"text": text.text(language)}
