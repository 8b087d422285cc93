"""Who sees and hears what. `cells` is a map, or what is left of one; a missing cell is outside."""

from collections.abc import Mapping
from typing import TypeAlias

from proofboard.hitman.tiles import CIVILIANS, GUARDS, Cell, Heading, Tile

Cells: TypeAlias = Mapping[Cell, Tile]

SIGHT = 3
GUARD_SIGHT = 2
EARSHOT = 2
HEARING_CAP = 5


def vision(
    cells: Cells, cell: Cell, heading: Heading, reach: int = SIGHT
) -> tuple[tuple[Cell, Tile], ...]:
    """The cells straight ahead, nearest first, up to the first that holds something."""
    seen = []
    for distance in range(1, reach + 1):
        ahead = heading.ahead(cell, distance)
        tile = cells.get(ahead)
        if tile is None:
            break
        seen.append((ahead, tile))
        if tile != Tile.EMPTY:
            break
    return tuple(seen)


def hearing(cells: Cells, cell: Cell) -> int:
    x, y = cell
    near = range(-EARSHOT, EARSHOT + 1)
    people = sum(cells.get((x + dx, y + dy), Tile.EMPTY).is_person for dx in near for dy in near)
    return min(people, HEARING_CAP)


def watched(cells: Cells, person: Cell) -> list[Cell]:
    """The cells ahead that a guard or a civilian looks at, whatever they hold."""
    tile = cells[person]
    reach = GUARD_SIGHT if tile.is_guard else 1
    return [cell for cell, _ in vision(cells, person, tile.heading, reach)]


def guards_seeing(cells: Cells, cell: Cell) -> int:
    """How many guards see Hitman there. A civilian hides him from them all."""
    return 0 if cells[cell].is_civilian else _facing(cells, cell, GUARDS, GUARD_SIGHT)


def civilians_seeing(cells: Cells, cell: Cell) -> int:
    return 1 if cells[cell].is_civilian else _facing(cells, cell, CIVILIANS, 1)


def _facing(cells: Cells, cell: Cell, people: tuple[Tile, ...], reach: int) -> int:
    return sum(
        tile == people[heading.turned(2)]
        for heading in Heading
        for _, tile in vision(cells, cell, heading, reach)
    )
