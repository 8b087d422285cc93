"""Telling a board on screen what to show."""

from proofboard.service.boards import board_after
from proofboard.service.dispatch import Data, operation
from proofboard.service.views import known_language, viewer


@operation
def state(
    game: str,
    position: str,
    moves: str | list[str] = "",
    move: str | None = None,
    repetitions: int | None = None,
    max_plies: int | None = None,
    language: str = "en",
) -> Data:
    """The `core.view.View` after `moves` from `position`, and then `move` if one is tried."""
    board = board_after(game, position, moves, repetitions=repetitions, max_plies=max_plies)
    if move is not None:
        board.push(move)
    return dict(viewer(game).board_view(board, known_language(language)))
