"""Three ways to choose the next look. Each gives the poses that lead from Hitman's to it."""

from collections.abc import Callable

from proofboard.hitman.exploration import grid
from proofboard.hitman.exploration.scout import Scout

# Chosen on generated maps. Costs are in twentieths of a point.
_CANDIDATES = 5
_SLACK = 140  # a candidate costs at most this much more than the cheapest look
_BATCH = 8  # maps imagined between two eliminations
_MAPS = 640
_WORK = 1_000_000  # poses searched for one decision: this bounds the time of a step
_TRUST = 12  # the scout's first impression counts for this many maps
_NOISE = 320  # twice the usual standard deviation of the gap between two tours on one map
_VAST = 300  # with more unknown cells, too few tours could be tried to beat that impression


def manhattan(scout: Scout, pose: int) -> list[int]:
    """Look at the nearest unknown cell, as if there were no walls, by the fewest actions."""
    scout.world.recall(pose, False)
    x, y = grid.cell(pose // 4)

    def distance(look: tuple[int, int, int]) -> tuple[int, int]:
        column, row = grid.cell(scout.shown(look[0]))
        return abs(column - x) + abs(row - y), look[1]

    return scout.way_to(min(scout.looks(pose, 0, True), key=distance)[0])


def penalty(scout: Scout, pose: int) -> list[int]:
    """Take the look that is expected to cost the least, tolls included."""
    scout.world.recall(pose, True)
    return scout.way_to(min(scout.looks(pose, 0, False), key=lambda look: look[1])[0])


def tour(scout: Scout, pose: int) -> list[int]:
    """Take the look that begins the cheapest whole tour, on average over imagined maps.

    The candidates race on the same maps, and one that falls far behind is dropped.
    """
    unknown = scout.world.recall(pose, True)
    looks = sorted(scout.looks(pose, _SLACK, False), key=lambda look: look[1] - look[2])
    del looks[1 if unknown > _VAST else _CANDIDATES :]
    ways = {look: scout.way_to(look) for look, _, _ in looks}
    costs = {look: cost for look, cost, _ in looks}
    totals = {look: _TRUST * (cost - appeal) for look, cost, appeal in looks}
    maps = scout.work = 0
    while len(totals) > 1 and maps < _MAPS and scout.work < _WORK:
        for _ in range(_BATCH):
            scout.world.draw(False)
            for look in totals:
                totals[look] += costs[look] + scout.finish(look)
        maps += _BATCH
        lead, margin = min(totals.values()), _NOISE**2 * (maps + _TRUST)
        totals = {look: total for look, total in totals.items() if (total - lead) ** 2 <= margin}
    return ways[min(totals, key=totals.__getitem__)]


STRATEGIES: dict[str, Callable[[Scout, int], list[int]]] = {
    "tour": tour,
    "penalty": penalty,
    "manhattan": manhattan,
}
