"""Exporting a game."""

from typing import Any

from proofboard.core.limits import require_range
from proofboard.core.players import parse_number
from proofboard.service.boards import board_after
from proofboard.service.dispatch import Data, operation
from proofboard.service.records import formats
from proofboard.service.views import known_language


@operation
def write(
    game: str,
    position: str,
    moves: str | list[str] = "",
    tags: dict[str, Any] | None = None,
    comments: dict[str, Any] | None = None,
    notation: str | None = None,
    rule: str | None = None,
    size: int | None = None,
    language: str = "en",
) -> Data:
    """The game as a file. `comments` are keyed by the ply of `moves` that they follow."""
    known_language(language)
    board = board_after(game, position, moves, rule=rule, size=size)
    opening = len(board_after(game, position, rule=rule, size=size).moves)
    last = len(board.moves) - opening
    notes = {
        opening + require_range("ply", parse_number("ply", ply), 0, last): str(comment)
        for ply, comment in (comments or {}).items()
    }
    given = {tag: str(value) for tag, value in (tags or {}).items() if value is not None}
    files, chosen = formats(game), () if notation is None else (notation,)
    record = files.Record.from_board(board, given, notes)
    return {"text": files.write_game(record, *chosen), "suffix": files.suffix(*chosen)}
