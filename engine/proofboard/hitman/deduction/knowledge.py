"""All that Hitman knows for certain in phase 1, kept up to date report by report."""

from proofboard.core.errors import InputError
from proofboard.core.steps import Steps, finish
from proofboard.hitman.deduction import observations
from proofboard.hitman.deduction.dimacs import dimacs
from proofboard.hitman.deduction.explanation import Explanation, explaining
from proofboard.hitman.deduction.facts import Claim, Fact
from proofboard.hitman.deduction.observations import Observation
from proofboard.hitman.deduction.prover import Prover, contradiction
from proofboard.hitman.map_text import require_size
from proofboard.hitman.maps import rows_of
from proofboard.hitman.reports import Report
from proofboard.hitman.tiles import START, Cell, Heading, Tile

_ASKED = 40  # cells within earshot asked about at one step, the nearest first


class Knowledge:
    """Give it the first report, then `observe` each of the others. It never holds a guess."""

    def __init__(self, report: Report, deduce: bool = True) -> None:
        if report.phase != 1 or report.penalty:
            raise InputError(
                "exploring begins with the first report of phase 1",
                "l’exploration commence au premier rapport de la phase 1",
            )
        require_size(report.width, report.height)
        self.width, self.height = report.width, report.height
        self.step = 0
        self.seen = {START: Tile.EMPTY}
        self.deduced: dict[Cell, Tile] = {}
        self.partial: dict[Cell, Fact] = {}
        self.proved_at: dict[Cell, int] = {}
        self.observations: list[Observation] = []
        self._prover = Prover(self.width, self.height) if deduce else None
        self._evidence: dict[Cell, int] = {}  # how many observations there were at its proof
        self._heard: set[Cell] = set()
        self._tolled: set[Cell] = set()
        # Unknown cells: those within earshot of where he has been, and those beyond it.
        self._near: set[Cell] = set()
        self._far = {(x, y) for x in range(self.width) for y in range(self.height)} - {START}
        # A cell can be seen exactly when it is next to one that he can walk to.
        self._passed: set[Cell] = set()
        self._frontier = {START}
        for observation in observations.briefing(report):
            self._record(observation)
        if self._prover:
            self._prover.suggest(report.guards, report.civilians)
        self._settle(START, Tile.EMPTY)
        self._take(report)

    @property
    def cells(self) -> dict[Cell, Tile]:
        """Those seen and those deduced."""
        return self.seen | self.deduced

    @property
    def rows(self) -> list[str]:
        """As in a map file, with `?` for a cell that is not known."""
        return rows_of(self.cells, self.width, self.height)

    @property
    def is_complete(self) -> bool:
        """Whether every cell that can be seen is seen or proved."""
        return not self._frontier

    @property
    def effort(self) -> dict[str, int]:
        """The solver's constraints, the questions put to it, and those it left undecided."""
        if not (prover := self._prover):
            return {"constraints": 0, "calls": 0, "undecided": 0}
        constraints = prover.solver.constraints
        return {"constraints": constraints, "calls": prover.calls, "undecided": prover.undecided}

    def observe(self, report: Report) -> None:
        """Take in the report of an action, valid or not."""
        self.step += 1
        self._take(report)

    def why(self, cell: Cell) -> Explanation:
        """The observations that prove what is known of a cell that was not seen."""
        return finish(self.explaining(cell))

    def explaining(self, cell: Cell) -> Steps[Explanation]:
        """`why`, in steps."""
        claim = self.deduced.get(cell) or self.partial.get(cell)
        if claim is None and cell in self.seen:
            raise InputError(f"{cell} was seen, not deduced", f"{cell} a été vue, et non déduite")
        if claim is None:
            raise InputError(f"nothing is proved of {cell}", f"rien n’est prouvé sur {cell}")
        evidence = self.observations[: self._evidence[cell]]
        return explaining(self.width, self.height, evidence, cell, claim)

    def dimacs(self) -> str:
        """The observations as a CNF formula, in the DIMACS format."""
        return dimacs(self.width, self.height, self.observations)

    def _take(self, report: Report) -> None:
        before, here = len(self.observations), report.position
        self._require_fitting(report)
        for cell, tile in report.vision:
            if cell not in self.seen:
                self._record(Observation("sight", self.step, here, (cell,), tile))
                self.seen[cell] = tile
                self.deduced.pop(cell, None)
                self._settle(cell, tile)
        if here not in self._heard:
            self._heard.add(here)
            self._record(hearing := observations.hearing(report, self.step))
            self._near |= self._far.intersection(hearing.cells)
            self._far.difference_update(hearing.cells)
        # The first report tells of no toll, and a civilian's cell has none, whoever faces it.
        if self.step and here not in self._tolled and not self.seen[here].is_civilian:
            self._tolled.add(here)
            self._record(observations.toll(report, self.step))
        if self._prover and len(self.observations) > before:
            self._deduce(self._prover, here)

    def _require_fitting(self, report: Report) -> None:
        """The explorer's compiled loops check no bounds."""
        if report.position not in self._passed or report.position not in self.seen:
            raise contradiction()
        for cell, tile in report.vision:
            known = self.seen.get(cell) or self.deduced.get(cell)
            if known != tile and cell not in self._near and cell not in self._far:
                raise contradiction()

    def _record(self, observation: Observation) -> None:
        self.observations.append(observation)
        if self._prover:
            self._prover.tell(observation)

    def _deduce(self, prover: Prover, here: Cell) -> None:
        x, y = here
        asked = sorted(self._near, key=lambda cell: (abs(cell[0] - x) + abs(cell[1] - y), cell))
        if not self.is_complete:
            del asked[_ASKED:]
        # No observation tells the cells beyond earshot apart, so one answers for them all.
        sample = min(self._far, default=None)
        for cell, claim in prover.prove([*asked, sample] if sample else asked, self.partial):
            for alike in sorted(self._far) if cell == sample else [cell]:
                self._conclude(alike, claim)

    def _conclude(self, cell: Cell, claim: Claim) -> None:
        self._evidence[cell] = len(self.observations)
        if isinstance(claim, Fact):
            self.partial[cell] = claim
        else:
            self.deduced[cell] = claim
            self.proved_at[cell] = self.step
            self._settle(cell, claim)

    def _settle(self, cell: Cell, tile: Tile) -> None:
        """The cell is now known. If it was on the frontier, that moves past it."""
        self.partial.pop(cell, None)
        self._near.discard(cell)
        self._far.discard(cell)
        if cell not in self._frontier:
            return
        self._frontier.remove(cell)
        waiting = [] if tile.blocks else [cell]
        while waiting:
            self._passed.add(opened := waiting.pop())
            for ahead in (heading.ahead(opened) for heading in Heading):
                known = self.seen.get(ahead) or self.deduced.get(ahead)
                if ahead in self._near or ahead in self._far:
                    self._frontier.add(ahead)
                elif known and not known.blocks and ahead not in self._passed:
                    waiting.append(ahead)
