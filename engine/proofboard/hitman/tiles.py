"""The game's words: cells, headings, what a cell holds and what Hitman can do."""

from enum import IntEnum, StrEnum
from typing import TypeAlias

from proofboard.core.errors import MalformedError, excerpt

Cell: TypeAlias = tuple[int, int]  # x grows east and y north

START: Cell = (0, 0)

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Heading(IntEnum):
    """A compass point. North is up the map."""

    N = 0
    E = 1
    S = 2
    W = 3

    @property
    def step(self) -> Cell:
        """What one step adds to x and to y."""
        return _STEPS[self]

    def turned(self, quarters: int) -> "Heading":
        """The heading after so many quarter turns clockwise."""
        return _HEADINGS[(self + quarters) % 4]

    def ahead(self, cell: Cell, distance: int = 1) -> Cell:
        """The cell so many steps away, which may be off the map."""
        east, north = _STEPS[self]
        return cell[0] + distance * east, cell[1] + distance * north


_HEADINGS = tuple(Heading)


class Tile(StrEnum):
    """What a cell holds. The names are the referee's, and the values those of a map file."""

    EMPTY = "."
    WALL = "#"
    GUARD_N = "G^"
    GUARD_E = "G>"
    GUARD_S = "Gv"
    GUARD_W = "G<"
    CIVIL_N = "C^"
    CIVIL_E = "C>"
    CIVIL_S = "Cv"
    CIVIL_W = "C<"
    TARGET = "T"
    SUIT = "S"
    PIANO_WIRE = "P"

    def __init__(self, token: str) -> None:
        self.is_guard = token[0] == "G"
        self.is_civilian = token[0] == "C"
        self.is_person = self.is_guard or self.is_civilian
        self.blocks = self.is_guard or token == "#"

    @property
    def heading(self) -> Heading:
        """Which way a person faces."""
        return _HEADINGS["^>v<".index(self[1])]


GUARDS = tuple(tile for tile in Tile if tile.is_guard)  # by heading
CIVILIANS = tuple(tile for tile in Tile if tile.is_civilian)


class Action(StrEnum):
    """The values are the names of the referee's methods."""

    MOVE = "move"
    TURN_CLOCKWISE = "turn_clockwise"
    TURN_ANTI_CLOCKWISE = "turn_anti_clockwise"
    TAKE_WEAPON = "take_weapon"
    TAKE_SUIT = "take_suit"
    PUT_ON_SUIT = "put_on_suit"
    KILL_TARGET = "kill_target"
    NEUTRALIZE_GUARD = "neutralize_guard"
    NEUTRALIZE_CIVIL = "neutralize_civil"


WALKING = (Action.MOVE, Action.TURN_CLOCKWISE, Action.TURN_ANTI_CLOCKWISE)


def parse_action(text: str) -> Action:
    """A method's name, or its spelling in the referee's history ("Turn Anti-Clockwise")."""
    try:
        return Action("_".join(text.lower().replace("-", " ").split()))
    except ValueError:
        known = ", ".join(Action)
        raise MalformedError(
            f"unknown action '{excerpt(text)}'; the actions are: {known}",
            f"action inconnue : « {excerpt(text)} » ; les actions sont : {known}",
        ) from None
