"""A phase played from its start, with all that the referee said on the way."""

from collections.abc import Iterable

from proofboard.core.errors import IllegalMoveError, InputError
from proofboard.core.limits import MAX_GAME_PLIES
from proofboard.hitman.maps import Map
from proofboard.hitman.tiles import Cell
from proofboard.hitman.world import World


class Walk:
    def __init__(self, map: Map, phase: int, actions: Iterable[str] = ()) -> None:
        self.world = World(map, phase)
        self.reports = [self.world.report]
        self.play(actions)

    def play(self, actions: Iterable[str]) -> None:
        """The actions before a bad one stay played."""
        for action in actions:
            number = len(self.reports)
            if number > MAX_GAME_PLIES:
                raise IllegalMoveError(
                    f"the game is over the limit of {MAX_GAME_PLIES} actions",
                    f"la partie dépasse la limite de {MAX_GAME_PLIES} actions",
                )
            try:
                self.reports.append(self.world.act(action))
            except InputError as error:
                en, fr = f"action {number}: {error.en}", f"action {number}\u00a0: {error.fr}"
                raise type(error)(en, fr) from None

    @property
    def route(self) -> list[Cell]:
        """Where he stood at the start, and after each action."""
        return [report.position for report in self.reports]

    @property
    def seen(self) -> set[Cell]:
        return {*self.route, *(cell for report in self.reports for cell, _ in report.vision)}
