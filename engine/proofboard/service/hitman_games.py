"""The game of Hitman that an operation's arguments describe."""

from proofboard.hitman import Map, World
from proofboard.hitman.world import require_playable


def world_after(map: Map, actions: str | list[str], phase: int = 2) -> World:
    """`actions` are the referee's method names, in a list or with blanks or commas between."""
    names = actions.replace(",", " ").split() if isinstance(actions, str) else actions
    require_playable(len(names))
    return World(map, phase).after(names)
