# cython: annotation_typing=False, infer_types=True, boundscheck=False, wraparound=False
# cython: initializedcheck=False, auto_pickle=False, cdivision=True
"""An imagined map, drawn from the beliefs, and what Hitman would know of it as he walks.

Costs are whole numbers, in twentieths of a penalty point, so that a run repeats on any machine.
"""

from array import array

from proofboard.hitman import world
from proofboard.hitman.exploration import beliefs, grid
from proofboard.hitman.exploration.beliefs import Beliefs

POINT = 20
TOLL = world.TOLL * POINT
MULTIPLIER = 6364136223846793005  # Knuth's, for dice that roll alike in C and in Python
WORD = 0xFFFFFFFFFFFFFFFF

# How a cell looks to a walker.
UNKNOWN = 0
FLOOR = 1
OPAQUE = 2  # an item or a civilian
CLOSED = 3


class Imagination:
    def __init__(self, guesses: Beliefs) -> None:
        self.guesses = guesses
        self.steps = array("i", grid.STEPS)
        self.dice = 0
        # What he really knows, and expects an action to cost. `open` lists the unknown cells.
        self.real_looks = array("b", [CLOSED]) * grid.SIZE
        self.real_costs = array("i", [0]) * grid.SIZE
        self.open = array("i", [0]) * grid.SIZE
        self.opens = 0
        self.fears = array("i", [0]) * (8 * grid.SIZE)  # of a guard there: by heading, by distance
        # The imagined map.
        self.kinds = array("b", [beliefs.WALL]) * grid.SIZE
        self.true_costs = array("i", [0]) * grid.SIZE
        # The imagined walker's knowledge, with the count and coordinate sums of its unknown cells.
        self.looks = array("b", [CLOSED]) * grid.SIZE
        self.costs = array("i", [0]) * grid.SIZE
        self.left = self.columns = self.rows = 0

    def recall(self, pose: int, minds_tolls: bool) -> int:
        """Start from the beliefs. Returns the count of unknown cells that may yet be seen."""
        self.dice = pose
        for index in range(self.guesses.size):
            cell = self.guesses.cells[index]
            self.real_looks[cell] = self.looks[cell] = CLOSED
            watchers = self.guesses.expected_watchers(cell) if minds_tolls else 0.0
            self.real_costs[cell] = POINT + int(TOLL * watchers + 0.5)
            self.kinds[cell] = self.kind_at(cell, 0.5)
        self.flood(pose >> 2)
        self.forget()
        return self.opens

    def flood(self, start: int) -> None:
        """Note how each cell looks that may be within reach of his eyes. The rest stay closed."""
        self.opens = 0
        self.looks[start] = FLOOR  # until `forget`, this marks the cells already met
        waiting = [start]
        while waiting:
            cell = waiting.pop()
            if self.guesses.is_known[cell]:
                self.real_looks[cell] = self.look_of(self.kinds[cell])
            else:
                self.note_unknown(cell)
            if self.guesses.allowed[cell] & ~beliefs.OBSTACLES:
                for heading in range(4):
                    ahead = cell + self.steps[heading]
                    is_wall = self.guesses.allowed[ahead] == 1 << beliefs.WALL
                    if self.looks[ahead] == CLOSED and not is_wall:
                        self.looks[ahead] = FLOOR
                        waiting.append(ahead)

    def note_unknown(self, cell: int) -> None:
        self.real_looks[cell] = UNKNOWN
        self.open[self.opens] = cell
        self.opens += 1
        for heading in range(4):
            fear = TOLL * self.guesses.chances[8 * cell + beliefs.GUARD + heading]
            gap = self.guesses.chances[8 * (cell + self.steps[heading]) + beliefs.EMPTY]
            self.fears[8 * cell + 2 * heading] = int(fear)
            self.fears[8 * cell + 2 * heading + 1] = int(fear * gap)

    def look_of(self, kind: int) -> int:
        if kind == beliefs.EMPTY:
            return FLOOR
        return CLOSED if beliefs.OBSTACLES >> kind & 1 else OPAQUE

    def kind_at(self, cell: int, quantile: float) -> int:
        for kind in range(7):
            quantile -= self.guesses.chances[8 * cell + kind]
            if quantile < 0:
                return kind
        return 7

    def draw(self, is_typical: bool) -> None:
        """Imagine a map: each unknown cell at random by its chances, or else at their median."""
        for index in range(self.opens):
            self.dice = self.dice * MULTIPLIER + 1 & WORD
            quantile = 0.5 if is_typical else (self.dice >> 40) / 16777216.0
            self.kinds[self.open[index]] = self.kind_at(self.open[index], quantile)
        for index in range(self.guesses.size):
            cell = self.guesses.cells[index]
            self.true_costs[cell] = POINT + TOLL * self.watchers(cell)

    def watchers(self, cell: int) -> int:
        if self.guesses.watchers[cell] >= 0:
            return self.guesses.watchers[cell]
        count = 0
        if self.kinds[cell] != beliefs.CIVILIAN:
            for heading in range(4):
                ahead = cell + self.steps[heading]
                ahead += self.steps[heading] * (self.kinds[ahead] == beliefs.EMPTY)
                count += self.kinds[ahead] == beliefs.GUARD + (heading ^ 2)
        return count

    def forget(self) -> None:
        """The imagined walker knows again what Hitman does, and no more."""
        for index in range(self.guesses.size):
            cell = self.guesses.cells[index]
            self.looks[cell] = self.real_looks[cell]
            self.costs[cell] = self.real_costs[cell]
        self.left, self.columns, self.rows = self.opens, 0, 0
        for index in range(self.opens):
            self.columns += self.open[index] & 63
            self.rows += self.open[index] >> 6

    def look(self, pose: int) -> None:
        cell = pose >> 2
        for _ in range(3):
            cell += self.steps[pose & 3]
            if self.looks[cell] == UNKNOWN:
                self.reveal(cell)
            if self.looks[cell] != FLOOR:
                return

    def reveal(self, cell: int) -> None:
        self.looks[cell] = self.look_of(self.kinds[cell])
        self.left -= 1
        self.columns -= cell & 63
        self.rows -= cell >> 6
        for heading in range(4):
            for depth in range(2):
                watched = cell + (depth + 1) * self.steps[heading]
                if self.kinds[cell] == beliefs.GUARD + heading:
                    self.costs[watched] = self.true_costs[watched]
                else:
                    relieved = self.costs[watched] - self.fears[8 * cell + 2 * heading + depth]
                    self.costs[watched] = max(relieved, POINT)

    def pay(self, cell: int) -> int:
        """The true cost of an action there, which he knows from now on."""
        self.costs[cell] = self.true_costs[cell]
        return self.costs[cell]
