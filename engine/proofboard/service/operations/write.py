"""Exporting a game."""

from typing import Any, cast

from proofboard.abalone import Board
from proofboard.abalone.apgn import Record, write_game
from proofboard.core.limits import require_range
from proofboard.core.players import parse_number
from proofboard.service.boards import board_after
from proofboard.service.dispatch import Data, operation
from proofboard.service.views import known_language


@operation
def write(
    game: str,
    position: str,
    moves: str | list[str] = "",
    tags: dict[str, Any] | None = None,
    comments: dict[str, Any] | None = None,
    notation: str = "aba-pro",
    language: str = "en",
) -> Data:
    """The game as APGN. `comments` are keyed by the ply that they follow."""
    known_language(language)
    board = cast(Board, board_after(game, position, moves))

    notes = {
        require_range("ply", parse_number("ply", ply), 0, len(board.moves)): str(comment)
        for ply, comment in (comments or {}).items()
    }
    given = {tag: str(value) for tag, value in (tags or {}).items() if value is not None}
    return {"text": write_game(Record.from_board(board, given, notes), notation)}
