"""The game of Hitman that an operation's arguments describe."""

from proofboard.core.errors import InputError
from proofboard.core.limits import MAX_GAME_PLIES
from proofboard.hitman import Map, World


def world_after(map: Map, actions: str | list[str], phase: int = 2) -> World:
    """`actions` are the referee's method names, in a list or with blanks or commas between."""
    names = actions.replace(",", " ").split() if isinstance(actions, str) else actions
    if len(names) > MAX_GAME_PLIES:
        raise InputError(
            f"a game is limited to {MAX_GAME_PLIES} actions",
            f"une partie est limitée à {MAX_GAME_PLIES} actions",
        )
    return World(map, phase).after(names)
