"""A map being drawn: always a rectangle, but perhaps not yet fit for a mission."""

from proofboard.core.errors import InputError, excerpt
from proofboard.core.limits import require_range
from proofboard.hitman.map_text import MAX_SIDE
from proofboard.hitman.maps import load, rows_of
from proofboard.hitman.screen.floor import Floor
from proofboard.hitman.tiles import CIVILIANS, GUARDS, Cell, Tile

_ITEMS = (Tile.TARGET, Tile.PIANO_WIRE, Tile.SUIT)


class Draft:
    def __init__(self, text: str) -> None:
        """A shipped map's name, or rows of equal length."""
        map = load(text, draft=True)
        self.floor = Floor(map.width, map.height)
        self.cells = dict(map)

    @property
    def rows(self) -> list[str]:
        return rows_of(self.cells, self.floor.width, self.floor.height)

    def resize(self, width: int, height: int) -> None:
        """The start's corner stays where it is."""
        self.floor = Floor(
            require_range("width", width, 1, MAX_SIDE), require_range("height", height, 1, MAX_SIDE)
        )
        self.cells = {cell: self.cells.get(cell, Tile.EMPTY) for cell in self.floor.cells}

    def paint(self, cell: Cell, tile: Tile) -> None:
        """An item moves to the cell. Painted again, a person turns and anything else is erased."""
        old = self.cells[cell]
        if tile in _ITEMS:
            self.cells |= {at: Tile.EMPTY for at, held in self.cells.items() if held == tile}
        for people in GUARDS, CIVILIANS:
            if tile in people and old in people:
                tile = people[old.heading.turned(1)]
        self.cells[cell] = Tile.EMPTY if tile == old else tile


def tile_named(token: str) -> Tile:
    try:
        return Tile(token)
    except ValueError:
        shown = excerpt(token)
        raise InputError(f"unknown cell '{shown}'", f"case inconnue : « {shown} »") from None
