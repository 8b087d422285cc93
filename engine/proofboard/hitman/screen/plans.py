"""Actions still to come, drawn as a dotted route."""

from collections import defaultdict
from collections.abc import Iterable

from proofboard.hitman.screen import marks
from proofboard.hitman.screen.sprites import GREEN
from proofboard.hitman.screen.view import floor_of
from proofboard.hitman.screen.walk import Walk
from proofboard.hitman.tiles import WALKING, Cell
from proofboard.hitman.world import World, require_playable

OPINION = "#3d8bf2"  # it shows on the fog as on the floor

_TOUR_SHOWN = 30  # actions


def plan_art(walk: Walk, plan: Iterable[str]) -> str:
    """Numbers give the order of whatever is not a step or a turn."""
    world, floor = walk.world.copy(), floor_of(walk.world)
    route, done = [world.position], 0
    deeds: dict[Cell, list[str]] = defaultdict(list)
    for number, action in enumerate(plan, 1):
        require_playable(number)
        route.append(world.act(action).position)
        if world.actions[-1] not in WALKING:
            done += 1
            deeds[world.position].append(str(done))
    pins = [marks.pin(floor, cell, ",".join(order), GREEN) for cell, order in deeds.items()]
    return marks.route(floor, route, GREEN, dashed=True) + "".join(pins)


def tour_art(world: World, tour: list[Cell]) -> str:
    route = [world.position, *tour[:_TOUR_SHOWN]]
    return marks.route(floor_of(world), route, OPINION, dashed=True)
