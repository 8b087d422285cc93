"""Reviewing a game: the engine's opinion of every ply, and the mistakes that can be proved."""

from typing import cast

from proofboard.abalone import Board, player, settings
from proofboard.abalone.board import positions_of
from proofboard.abalone.move import encode
from proofboard.abalone.proving import Prover
from proofboard.abalone.review import marks
from proofboard.core.game import Color
from proofboard.core.limits import Limits
from proofboard.core.players import Player
from proofboard.core.steps import Budget, Steps
from proofboard.service.boards import board_after
from proofboard.service.dispatch import Data, operation
from proofboard.service.views import known_language

# A fixed depth, as scores swing between odd and even ones; the nodes bound the rare long search.
_EVALUATOR = "classic:depth=4,nodes=20000"
_WON = 30000  # as the searchers score a finished game


@operation
def review(
    game: str, position: str, moves: str | list[str] = "", language: str = "en"
) -> Steps[Data]:
    """Each ply has the `score` after it, for Black, and its `marks`."""
    known_language(language)
    played = cast(Board, board_after(game, position, moves)).moves
    clock, prover, engine, board = Budget(Limits()), Prover(), player(_EVALUATOR), Board(position)
    start_score = yield from _score(engine, board)
    plies: list[Data] = []
    for ply, move in enumerate(played, 1):
        found = yield from marks(positions_of(board)[-1], encode(move), prover)
        place = {"ply": ply, "side": str(board.turn), "move": str(board.push(move))}
        listed = [place | vars(mark) | {"text": mark.text.text(language)} for mark in found]
        plies.append(place | {"score": (yield from _score(engine, board)), "marks": listed})
        yield from clock.pause({"done": ply, "total": len(played)})
    return {
        "marks": [mark for ply in plies for mark in ply["marks"]],
        "plies": plies,
        "start_score": start_score,
        "marble": settings.WEIGHTS["ejection"].default,
        "seconds": clock.seconds,
    }


def _score(engine: Player, board: Board) -> Steps[int]:
    if outcome := board.outcome:
        return _WON if outcome.winner == Color.BLACK else -_WON
    choice = yield from engine.think(board)
    return choice.score if board.turn == Color.BLACK else -choice.score
