"""Builds the board that an operation's arguments describe."""

from typing import Any

from proofboard.core.errors import InputError
from proofboard.core.game import Board
from proofboard.core.limits import MAX_GAME_PLIES
from proofboard.games import game_named
from proofboard.service.rooms import options_for


def board_after(game: str, position: str, moves: str | list[str] = "", **options: Any) -> Board:
    """The board reached from `position` by `moves`, a list or a text with blanks between them."""
    new_board = game_named(game).board
    board = new_board(position, **options_for(game, new_board, **options))
    tokens = moves.split() if isinstance(moves, str) else moves
    if len(tokens) > MAX_GAME_PLIES:
        raise InputError(
            f"the game is over the limit of {MAX_GAME_PLIES} plies",
            f"la partie dépasse la limite de {MAX_GAME_PLIES} demi-coups",
        )
    for ply, token in enumerate(tokens, 1):
        try:
            board.push(token)
        except InputError as error:
            raise type(error)(f"ply {ply}: {error.en}", f"demi-coup {ply} : {error.fr}") from None
    return board
