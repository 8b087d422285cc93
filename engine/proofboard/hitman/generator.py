"""Random maps on which the mission is possible."""

from random import Random

from proofboard.core.errors import InputError
from proofboard.core.limits import require_range
from proofboard.hitman import reach
from proofboard.hitman.map_text import MAX_SIDE
from proofboard.hitman.maps import Map
from proofboard.hitman.tiles import CIVILIANS, GUARDS, START, Cell, Heading, Tile

WIDTH, HEIGHT = 7, 6  # those of the course's map
WALL_SHARE, GUARD_SHARE, CIVILIAN_SHARE = 0.15, 0.07, 0.06

_ITEMS = (Tile.TARGET, Tile.PIANO_WIRE, Tile.SUIT)
_LONGEST_WALL = 4
_ATTEMPTS = 300


def generate(
    seed: int,
    width: int = WIDTH,
    height: int = HEIGHT,
    *,
    walls: float = WALL_SHARE,
    guards: float = GUARD_SHARE,
    civilians: float = CIVILIAN_SHARE,
) -> Map:
    """The same arguments give the same map. The last three are shares of the cells.

    At least half of the cells that can be entered are within reach of phase 1.
    """
    area = require_range("width", width, 2, MAX_SIDE) * require_range("height", height, 2, MAX_SIDE)
    for name, share in ("walls", walls), ("guards", guards), ("civilians", civilians):
        if not 0 <= share <= 1:
            raise InputError(
                f"{name} must be a share of the cells, from 0 to 1, not {share}",
                f"{name} doit être une proportion des cases, entre 0 et 1, et non {share}",
            )
    counts = [round(share * (area - 1 - len(_ITEMS))) for share in (walls, guards, civilians)]
    random = Random(f"{seed} {width} {height}")
    for _ in range(_ATTEMPTS if sum(counts) + len(_ITEMS) < area else 0):
        cells = _draw(random, width, height, *counts)
        open_cells = sum(not tile.blocks for tile in cells.values())
        if 2 * len(reach.on_foot(cells)) >= open_cells and not reach.obstacle(cells):
            return Map.from_cells(cells)
    raise InputError(
        "found no possible mission on so crowded a map: ask for fewer walls or people",
        "aucune mission possible sur une carte aussi encombrée : "
        "demandez moins de murs ou de personnages",
    )


def _draw(
    random: Random, width: int, height: int, walls: int, guards: int, civilians: int
) -> dict[Cell, Tile]:
    cells = {(x, y): Tile.EMPTY for y in range(height) for x in range(width)}
    free = [cell for cell in cells if cell != START]
    random.shuffle(free)
    while walls:
        end, heading = free[-1], Heading(random.randrange(4))
        for distance in range(min(walls, random.randint(1, _LONGEST_WALL))):
            if (cell := heading.ahead(end, distance)) not in free:
                break
            free.remove(cell)
            cells[cell] = Tile.WALL
            walls -= 1
    people = [random.choice(kind) for kind in [GUARDS] * guards + [CIVILIANS] * civilians]
    cells.update(zip(free, [*_ITEMS, *people], strict=False))
    return cells
