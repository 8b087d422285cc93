"""The empty building: a tiled floor in a dark frame, which bears the referee's coordinates."""

import re
from dataclasses import dataclass
from functools import lru_cache

from proofboard.core.errors import InputError, excerpt
from proofboard.core.view import Label, Point, Surface
from proofboard.hitman.screen.sprites import FLOOR, SPRITES, TEAL
from proofboard.hitman.tiles import START, Cell

PITCH = 100


@dataclass(frozen=True)
class Floor:
    width: int
    height: int

    @property
    def cells(self) -> list[Cell]:
        """In reading order."""
        return [(x, y) for y in reversed(range(self.height)) for x in range(self.width)]

    @property
    def lettering(self) -> int:
        """A larger map is drawn smaller."""
        return 10 + 2 * max(self.width, self.height)

    def cell(self, text: str) -> Cell:
        """The cell written `x,y` or `(x, y)`."""
        found = re.fullmatch(r"\(?(\d{1,2}),(\d{1,2})\)?", text.replace(" ", ""))
        if found and (cell := (int(found[1]), int(found[2]))) in self.cells:
            return cell
        shown, last = excerpt(text), f"{self.width - 1},{self.height - 1}"
        raise InputError(
            f"there is no cell '{shown}': they go from 0,0 to {last}",
            f"la case « {shown} » n’existe pas : elles vont de 0,0 à {last}",
        )

    def at(self, cell: Cell) -> Point:
        x, y = cell
        return (2 * x + 1 - self.width) * PITCH // 2, (self.height - 1 - 2 * y) * PITCH // 2

    def put(self, art: str, cell: Cell, degrees: int = 0) -> str:
        x, y = self.at(cell)
        return f'<g transform="translate({x} {y}) rotate({degrees})">{art}</g>'

    def squares(self, cells: list[Cell]) -> str:
        """The outline of these cells, as a path's data."""
        return "".join(f"M{x - 50} {y - 50}h100v100h-100z" for x, y in map(self.at, cells))

    def labels(self) -> list[Label]:
        (left, bottom), out = self.at(START), PITCH // 2 + self.lettering * 4 // 5
        every = 1 if max(self.width, self.height) <= 20 else 2
        places = [(x, (left + x * PITCH, bottom + out)) for x in range(0, self.width, every)]
        places += [(y, (left - out, bottom - y * PITCH)) for y in range(0, self.height, every)]
        return [
            Label(at=at, text=str(number), size=self.lettering, color="#e4e0d6")
            for number, at in places
        ]


@lru_cache(maxsize=8)
def surface(floor: Floor) -> Surface:
    border = 2 * (floor.lettering * 4 // 5)
    inner = floor.width * PITCH, floor.height * PITCH
    width, height = (side + 2 * border for side in inner)
    darker = [(x, y) for x, y in floor.cells if (x + y) % 2]
    door = (
        f'<path d="M-24 26V-6L0-28 24-6V26H8V6H-8V26Z" fill="none" stroke="{TEAL}" '
        'stroke-width="6" stroke-linejoin="round"/>'
    )
    art = [
        "<defs>",
        *(f'<g id="pb-{kind}">{sprite}</g>' for kind, sprite in SPRITES.items()),
        "</defs>",
        f'{_centred(width - 4, height - 4)} rx="{border // 2}" fill="#262a35" stroke="#596073" '
        'stroke-width="3"/>',
        f'{_centred(*inner)} fill="{FLOOR}"/>',
        f'<path d="{floor.squares(darker)}" fill="#e8dec8"/>',
        floor.put(door, START),
    ]
    return Surface(
        width=width,
        height=height,
        pitch=PITCH,
        art="".join(art),
        cells={str(cell): floor.at(cell) for cell in floor.cells},
        slots={},
        slot_scale=1,
    )


def _centred(width: int, height: int) -> str:
    return f'<rect x="{-width // 2}" y="{-height // 2}" width="{width}" height="{height}"'
