"""Three ways to choose where to go next. Each gives poses, the last of which shows something."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from proofboard.hitman.exploration.coverage import Coverage
from proofboard.hitman.exploration.routes import POINT, Routes
from proofboard.hitman.exploration.tour import Tour
from proofboard.hitman.senses import SIGHT
from proofboard.hitman.world import TOLL

_MARGIN = 2 * POINT  # around the farthest target, for a tour to pass behind it


@dataclass(frozen=True)
class Settings:
    """Chosen on generated maps. Prices are in penalty points."""

    detour: float = 2.0  # for counting on a cell that turns out to be closed
    miss: float = 3.0  # for coming back to a cell that stayed hidden
    faintest: float = 0.3  # the least chance for which a view counts
    tolerance: float = 2.0  # how much worse a tour the search may pass through
    rounds: int = 150
    caution: float = 1.0
    work: int = 14_400  # the most targets times cells in one tour: all of a 12 x 12 map, nearly


class Situation(NamedTuple):
    routes: Routes
    width: int
    cells: int
    pose: int
    unknown: list[int]
    planned: list[int]  # what is left of the last plan
    settings: Settings


def manhattan(now: Situation) -> list[int]:
    """Look at the nearest unknown cell as the crow walks, by the fewest actions."""
    now.routes.price(0, 0, 0)
    y, x = divmod(now.pose // 4, now.width)
    views = _sure_views(now)
    nearest = min(views, key=lambda cell: abs(cell % now.width - x) + abs(cell // now.width - y))
    return now.routes.way_to(views[nearest])


def penalty(now: Situation) -> list[int]:
    """Look at the unknown cell that is expected to cost the least, tolls included."""
    now.routes.price(TOLL, 1, now.settings.detour)
    return now.routes.way_to(min(_sure_views(now).values(), key=now.routes.cost_to))


def tour(now: Situation) -> list[int]:
    """Plan to look at all the unknown cells or, on a large map, at those nearby."""
    routes, settings = now.routes, now.settings
    routes.price(TOLL, settings.caution, settings.detour)
    targets = _narrow(now)
    routes.search(now.pose)
    views = Coverage(routes, now.pose, targets, settings.faintest)
    search = Tour(routes, views, round(POINT * settings.miss), now.pose + len(targets))
    rounds = settings.rounds * (1 if now.planned else 4)
    way = [now.pose]
    for stop in search.improve(now.planned, rounds, round(POINT * settings.tolerance)):
        routes.search(way[-1])
        way += routes.way_to(stop)
    return way[1:]


STRATEGIES: dict[str, Callable[[Situation], list[int]]] = {
    "tour": tour,
    "penalty": penalty,
    "manhattan": manhattan,
}


def _sure_views(now: Situation, sight: int = SIGHT) -> dict[int, int]:
    """The cheapest pose that shows each unknown cell, unless it is known to be shut in."""
    now.routes.search(now.pose)
    views = {cell: now.routes.best_viewpoint(cell, sight) for cell in now.unknown}
    return {cell: pose for cell, pose in views.items() if pose >= 0}


def _narrow(now: Situation) -> list[int]:
    """The nearest unknown cells that the work allows. Closes the map beyond them."""
    routes = now.routes
    costs = {cell: routes.cost_to(pose) for cell, pose in _sure_views(now, 1).items()}
    if len(costs) * now.cells <= now.settings.work:
        return list(costs)
    targets = sorted(costs, key=costs.__getitem__)
    standing = [routes.cost_to_stand(cell) for cell in range(now.cells)]
    ranked = sorted(standing)
    count = 1
    while count < len(targets):
        if (count + 1) * bisect(ranked, costs[targets[count]] + _MARGIN) > now.settings.work:
            break
        count += 1
    for cell, cost in enumerate(standing):
        if cost > costs[targets[count - 1]] + _MARGIN:
            routes.close(cell)
    return targets[:count]
