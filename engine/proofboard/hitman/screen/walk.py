"""A phase played from its start, with all that the referee said on the way."""

from collections.abc import Iterable

from proofboard.core.errors import InputError, located
from proofboard.hitman.maps import Map
from proofboard.hitman.tiles import Cell
from proofboard.hitman.world import World, require_playable


class Walk:
    def __init__(self, map: Map, phase: int, actions: Iterable[str] = ()) -> None:
        self.world = World(map, phase)
        self.reports = [self.world.report]
        self.play(actions)

    def play(self, actions: Iterable[str]) -> None:
        """The actions before a bad one stay played."""
        for action in actions:
            number = len(self.reports)
            require_playable(number)
            try:
                self.reports.append(self.world.act(action))
            except InputError as error:
                raise located(error, f"action {number}", f"action {number}") from None

    @property
    def route(self) -> list[Cell]:
        """Where he stood at the start, and after each action."""
        return [report.position for report in self.reports]

    @property
    def seen(self) -> set[Cell]:
        return {*self.route, *(cell for report in self.reports for cell, _ in report.vision)}
