"""Telling a board on screen what to show."""

from bisect import bisect_left

from proofboard.core.errors import InputError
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
    rule: str | None = None,
    size: int | None = None,
    language: str = "en",
) -> Data:
    """The `core.view.View` after `moves` from `position`, and then `move` if one is tried.

    Its `history` counts from `position`, even when that is itself written as a list of moves.
    """
    options = {"repetitions": repetitions, "max_plies": max_plies, "rule": rule, "size": size}
    start = board_after(game, position, "", **options)
    board = board_after(game, position, moves, **options)
    if move is not None:
        board.push(move)
    view = viewer(game).board_view(board, known_language(language))
    return {**view, "start": start.position, "history": view["history"][len(start.moves) :]}


@operation
def state_salvage(
    game: str,
    position: str,
    moves: list[str],
    repetitions: int | None = None,
    max_plies: int | None = None,
    rule: str | None = None,
    size: int | None = None,
    language: str = "en",
) -> Data:
    """The `moves` of a damaged game that can be played, and the `problem` with the next one."""
    options = {"repetitions": repetitions, "max_plies": max_plies, "rule": rule, "size": size}

    def problem(plies: int) -> str:
        try:
            board_after(game, position, moves[:plies], **options)
        except InputError as error:
            if plies == 0:
                raise
            return error.text(language)
        return ""

    if not (cause := problem(0) or problem(len(moves))):
        return {"moves": moves, "problem": cause}
    first_bad = bisect_left(range(len(moves)), True, key=lambda plies: bool(problem(plies)))
    return {"moves": moves[: first_bad - 1], "problem": cause}
