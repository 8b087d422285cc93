"""What a solver answers."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Verdict:
    """Proved, not proved within the horizon, or aborted. An aborted search says nothing.

    `plies` is the length of the proof, or else the horizon asked for. `move` begins the proof,
    and `moves` holds every first move that would, when they were asked for.
    """

    proved: bool
    aborted: bool
    plies: int
    move: Any = None
    moves: tuple[Any, ...] = ()
    nodes: int = 0
    seconds: float = 0.0


class AbortedError(Exception):
    """A solver's budget ran out before it had an answer."""
