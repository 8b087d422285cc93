"""The explorer at work, for a board on screen."""

from time import perf_counter

from proofboard.core.steps import Steps
from proofboard.hitman import World
from proofboard.hitman.exploration import Explorer, exploring
from proofboard.hitman.maps import load
from proofboard.hitman.screen.plans import tour_art
from proofboard.hitman.screen.walk import Walk
from proofboard.service.dispatch import Data, operation


@operation
def hitman_watch(map: str, strategy: str = "tour", deduction: bool = True) -> Steps[Data]:
    """The explorer's `actions`, which come as progress too.

    For the start and after each action: the drawing of its planned tour, and the `seconds` it took
    to deduce and decide.
    """
    world = World(load(map), phase=1)
    film: Data = {"actions": world.actions, "tours": [], "seconds": []}
    started = perf_counter()
    for explorer in exploring(world, strategy=strategy, deduce=deduction):
        film["seconds"].append(perf_counter() - started)
        film["tours"].append(tour_art(world, [cell for cell, _ in explorer.tour]))
        yield film
        started = perf_counter()
    return film


@operation
def hitman_watch_next(map: str, actions: list[str]) -> Steps[Data]:
    """The `action` that the explorer would take after these; none if the map is finished."""
    first, *later = Walk(load(map), 1, actions).reports
    explorer = Explorer(first)
    for report in later:
        explorer.observe(report)
        yield
    return {"action": explorer.next_action()}
