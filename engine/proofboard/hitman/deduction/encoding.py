"""The map and the observations as propositional logic. Every constraint counts true literals."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from proofboard.hitman.deduction.facts import Claim, Fact
from proofboard.hitman.deduction.observations import Observation
from proofboard.hitman.senses import HEARING_CAP
from proofboard.hitman.tiles import CIVILIANS, GUARDS, Cell, Heading, Tile

_TILES = tuple(Tile)
# A cell's variables, in order. The first thirteen are its possible contents.
MEANINGS: tuple[Claim, ...] = (*_TILES, Fact.GUARD, Fact.CIVILIAN, Fact.SOMEONE)
_OFFSETS = {meaning: offset for offset, meaning in enumerate(MEANINGS, 1)}
_UNIONS: dict[Claim, Sequence[Claim]] = {
    Fact.GUARD: GUARDS,
    Fact.CIVILIAN: CIVILIANS,
    Fact.SOMEONE: (Fact.GUARD, Fact.CIVILIAN),
}
_SIGNS = {
    tile: [
        1 if meaning is tile or (isinstance(meaning, Fact) and tile in meaning.tiles) else -1
        for meaning in MEANINGS
    ]
    for tile in _TILES
}


class Between(NamedTuple):
    """From `low` to `high` of the literals are true."""

    literals: Sequence[int]
    low: int
    high: int

    def at_most(self) -> Iterator[tuple[list[int], int]]:
        """The same as upper bounds, leaving out those that always hold."""
        size = len(self.literals)
        if self.high < size:
            yield list(self.literals), self.high
        if self.low > 0:
            yield [-literal for literal in self.literals], size - self.low


def clause(*literals: int) -> Between:
    return Between(literals, 1, len(literals))


class Encoding:
    """Numbers the variables, in the order in which cells and constraints need them."""

    def __init__(self, width: int, height: int) -> None:
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.variables = 0
        self.bases: dict[Cell, int] = {}  # a cell's variables are the numbers just after its base

    def fresh(self) -> int:
        self.variables += 1
        return self.variables

    def literal(self, cell: Cell, claim: Claim) -> int:
        if claim is Fact.NOBODY:
            return -self.literal(cell, Fact.SOMEONE)
        return self.bases[cell] + _OFFSETS[claim]

    def holding(self, cell: Cell, tile: Tile) -> list[int]:
        """A literal for each of the cell's variables, such that it holds this tile."""
        first = self.literal(cell, _TILES[0])
        return [number * sign for number, sign in enumerate(_SIGNS[tile], first)]

    def content(self, cell: Cell, model: Sequence[int]) -> Tile:
        first = self.bases[cell]
        return _TILES[max(model[first : first + len(_TILES)]) - first - 1]

    def introduce(self, cells: Iterable[Cell]) -> Iterator[Between]:
        """Give new cells their variables: each holds one thing, which may be a person."""
        for cell in cells:
            if cell in self.bases:
                continue
            self.bases[cell] = self.variables
            self.variables += len(MEANINGS)
            yield Between([self.literal(cell, tile) for tile in _TILES], 1, 1)
            for union, members in _UNIONS.items():
                whole = self.literal(cell, union)
                parts = [self.literal(cell, member) for member in members]
                yield clause(-whole, *parts)
                yield from (clause(-part, whole) for part in parts)

    def constraints(self, observation: Observation) -> Iterator[Between]:
        kind, value = observation.kind, observation.value
        cells = observation.cells or self.cells
        if isinstance(value, Tile):  # in the one cell that he saw, or once on the map
            yield Between([self.literal(cell, value) for cell in cells], 1, 1)
        elif kind == "toll":
            yield from self._toll(observation, value)
        elif kind == "hearing":
            people = [self.literal(cell, Fact.SOMEONE) for cell in cells]
            yield Between(people, value, len(people) if value == HEARING_CAP else value)
        else:
            who = Fact.GUARD if kind == "guards" else Fact.CIVILIAN
            yield Between([self.literal(cell, who) for cell in cells], value, value)

    def _toll(self, observation: Observation, guards: int) -> Iterator[Between]:
        """A guard who faces him sees him from the next cell, or across an empty one."""
        watchers = []
        for heading in Heading:
            near, far = (heading.ahead(observation.position, distance) for distance in (1, 2))
            facing_him = GUARDS[heading.turned(2)]
            if near in observation.cells:
                watchers.append(self.literal(near, facing_him))
            if far in observation.cells:
                guard, gap = self.literal(far, facing_him), self.literal(near, Tile.EMPTY)
                watchers.append(both := self.fresh())
                yield from (clause(-both, guard), clause(-both, gap), clause(-guard, -gap, both))
        yield Between(watchers, guards, guards)
