"""What a walk of phase 1 proves, and why, drawn on the board."""

import atexit
from typing import Any

from proofboard.core.steps import Steps
from proofboard.hitman.deduction import Knowledge, Observation
from proofboard.hitman.deduction.facts import Claim
from proofboard.hitman.reports import Report
from proofboard.hitman.screen import marks
from proofboard.hitman.screen.floor import Floor
from proofboard.hitman.screen.sprites import AMBER, BLUE, RED
from proofboard.hitman.screen.view import Proved, floor_of
from proofboard.hitman.screen.walk import Walk
from proofboard.hitman.tiles import Cell


class _Journal:
    """What each report changed in the knowledge, so that no step is reasoned about twice."""

    def __init__(self) -> None:
        self._reports: list[Report] = []
        self._changes: list[dict[Cell, Claim | None]] = []
        self._latest: Proved = {}

    def __len__(self) -> int:
        return len(self._reports)

    def agrees_with(self, reports: list[Report]) -> bool:
        return self._reports[: len(reports)] == reports[: len(self)]

    def after(self, count: int) -> Proved:
        facts = {cell: fact for step in self._changes[:count] for cell, fact in step.items()}
        return {cell: fact for cell in sorted(facts) if (fact := facts[cell])}

    def add(self, report: Report) -> None:
        if self._reports:
            self._knowledge.observe(report)
        else:
            self._knowledge: Knowledge = Knowledge(report)
        old = self._latest
        new = self._latest = {**self._knowledge.partial, **self._knowledge.deduced}
        self._changes.append({at: new.get(at) for at in {*old, *new} if old.get(at) != new.get(at)})
        self._reports.append(report)


_LAST_USED = [_Journal()]
atexit.register(_LAST_USED.clear)  # a solver cannot be freed once PySAT's module is gone


def proved(reports: list[Report]) -> Steps[tuple[Proved, Proved]]:
    """What is proved of the cells not yet seen, before the last report and after it."""
    journal = _LAST_USED[0]
    while True:
        # Checked at each step: during a pause, another call may add its own walk's reports.
        if not journal.agrees_with(reports):
            journal = _LAST_USED[0] = _Journal()
        if len(journal) >= len(reports):
            return journal.after(len(reports) - 1), journal.after(len(reports))
        journal.add(reports[len(journal)])
        yield


def evidence(walk: Walk, cell: Cell, language: str) -> Steps[dict[str, Any]]:
    """Why a cell is known: a `conclusion`, and `clues`, each a sentence and its drawing."""
    knowledge = Knowledge(walk.reports[0])
    for report in walk.reports[1:]:
        knowledge.observe(report)
        yield
    explanation = yield from knowledge.explaining(cell)
    floor, sentences = floor_of(walk.world), explanation.sentences
    alone = {clue.text: [clue] for clue in explanation.observations}
    merged = [clue for clue in explanation.observations if clue.text not in sentences]
    return {
        "conclusion": explanation.conclusion.text(language),
        "art": marks.rings(floor, [cell]),
        "clues": [
            {
                "text": sentence.text(language),
                "art": "".join(
                    _art(floor, clue, str(number)) for clue in alone.get(sentence, merged)
                ),
            }
            for number, sentence in enumerate(sentences, 1)
        ],
    }


def _art(floor: Floor, clue: Observation, number: str) -> str:
    """Each kind has its own corner for its number, as a cell may give all three."""
    if clue.kind == "hearing":
        frame = marks.earshot(floor, clue.position, int(clue.value), among_others=True)
        return frame + marks.pin(floor, clue.position, number, AMBER)
    if clue.kind == "toll":
        cross = marks.cross(floor, clue.position, clue.cells)
        return cross + marks.pin(floor, clue.position, number, RED, (1, 1))
    return "".join(marks.pin(floor, cell, number, BLUE, (1, -1)) for cell in clue.cells)
