"""Builds the board that an operation's arguments describe."""

from typing import Any

from proofboard.core.errors import InputError, located
from proofboard.core.game import Board
from proofboard.core.limits import MAX_GAME_PLIES, game_too_long
from proofboard.games import game_named
from proofboard.service.rooms import options_for


def board_after(game: str, position: str, moves: str | list[str] = "", **options: Any) -> Board:
    """The board reached from `position` by `moves`, a list or a text with blanks between them."""
    new_board = game_named(game).board
    board = new_board(position, **options_for(game, new_board, **options))
    tokens = moves.split(maxsplit=MAX_GAME_PLIES) if isinstance(moves, str) else moves
    if len(tokens) > MAX_GAME_PLIES:
        raise game_too_long()
    for ply, token in enumerate(tokens, 1):
        try:
            board.push(token)
        except InputError as error:
            raise located(error, f"ply {ply}", f"demi-coup {ply}") from None
    return board
