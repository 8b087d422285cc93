"""What the lab and the service need from a two-player game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol, Self


class Color(StrEnum):
    """A side. It equals its name, `black` or `white`."""

    BLACK = "black"
    WHITE = "white"

    @property
    def other(self) -> "Color":
        """The opponent."""
        return Color.WHITE if self is Color.BLACK else Color.BLACK


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    winner: Color | None
    reason: str


class Board(Protocol):
    """A game in progress. `str(move)` spells a move, and `push` reads it back."""

    @property
    def start(self) -> str: ...
    @property
    def position(self) -> str: ...
    @property
    def turn(self) -> Color: ...
    @property
    def moves(self) -> Sequence[Any]: ...
    @property
    def legal_moves(self) -> Sequence[Any]: ...
    @property
    def outcome(self) -> Outcome | None: ...
    def push(self, move: Any) -> Any: ...
    def pop(self) -> Any: ...
    def copy(self) -> Self: ...
