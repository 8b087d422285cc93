"""Passes what is known on to the beliefs, which count in numbers."""

from proofboard.hitman.deduction import Fact, Knowledge
from proofboard.hitman.exploration.beliefs import Beliefs
from proofboard.hitman.tiles import CIVILIANS, GUARDS, Cell, Tile

# In the order of the beliefs' kinds.
_KINDS = (
    [Tile.EMPTY],
    [Tile.WALL],
    *([guard] for guard in GUARDS),
    CIVILIANS,
    [Tile.TARGET, Tile.SUIT, Tile.PIANO_WIRE],
)
_MASKS = {tile: 1 << kind for kind, tiles in enumerate(_KINDS) for tile in tiles}
_FACT_MASKS = {fact: sum({_MASKS[tile] for tile in fact.tiles}) for fact in Fact}


class Guesswork:
    def __init__(self, knowledge: Knowledge, guards: int, civilians: int) -> None:
        self.beliefs = Beliefs(knowledge.width, knowledge.height, guards, civilians)
        self._knowledge = knowledge
        self._unknown = dict.fromkeys(range(knowledge.width * knowledge.height))
        self._read = 0

    @property
    def unknown(self) -> list[int]:
        return list(self._unknown)

    def number(self, cell: Cell) -> int:
        return cell[0] + self._knowledge.width * cell[1]

    def update(self) -> None:
        knowledge = self._knowledge
        news = knowledge.observations[self._read :]
        if not news:
            return
        self._read += len(news)
        for observation in news:
            kind, value = observation.kind, observation.value
            if isinstance(value, Tile):
                for cell in observation.cells:
                    self._fix(cell, value)
            elif kind == "hearing":
                self.beliefs.hear(self.number(observation.position), value)
            elif kind == "toll":
                self.beliefs.pay(self.number(observation.position), value)
        for cell, tile in knowledge.deduced.items():
            self._fix(cell, tile)
        for cell, fact in knowledge.partial.items():
            self.beliefs.limit(self.number(cell), _FACT_MASKS[fact])
        self.beliefs.fit()

    def _fix(self, cell: Cell, tile: Tile) -> None:
        self._unknown.pop(self.number(cell), None)
        self.beliefs.limit(self.number(cell), _MASKS[tile])
