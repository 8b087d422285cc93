# cython: annotation_typing=False, infer_types=True, boundscheck=False, wraparound=False
# cython: initializedcheck=False, auto_pickle=False, cdivision=True
"""A tour that has every target in view, at the least expected penalty, by ruin and recreate.

A tour costs its actions and expected tolls, plus `miss` for each target that it is expected to
leave unseen. Each round tears out a part, puts back the cheapest stops that restore the view, and
keeps the result unless it is much worse. Whole numbers and its own dice make it repeat anywhere.
"""

from array import array

from proofboard.hitman.exploration import coverage, routes
from proofboard.hitman.exploration.coverage import Coverage
from proofboard.hitman.exploration.routes import Routes

LONGEST_CUT = 7


class Tour:
    def __init__(self, ways: Routes, views: Coverage, miss: int, seed: int) -> None:
        self.views = views
        self.width = ways.guesses.width
        self.miss = miss
        self.dice = seed
        self.size = views.stops
        self.legs = array("i", [0]) * (self.size * self.size)
        self.measure_legs(ways)
        self.length = self.kept_length = self.best_length = 1
        self.stops = array("i", [0]) * (self.size + 1)
        self.kept = array("i", [0]) * (self.size + 1)
        self.best = array("i", [0]) * (self.size + 1)
        self.shuffled = array("i", list(range(views.targets)))

    def measure_legs(self, ways: Routes) -> None:
        for origin in range(self.size):
            ways.search(self.views.poses[origin])
            for stop in range(self.size):
                self.legs[origin * self.size + stop] = ways.costs[self.views.poses[stop]]

    def improve(self, poses: list[int], rounds: int, tolerance: int) -> list[int]:
        """The poses to stop at, starting from an earlier tour's."""
        for pose in poses:
            self.append(self.views.stop_of[pose])
        kept_cost = best_cost = routes.FAR
        for left in range(rounds, -1, -1):
            self.recreate()
            self.prune()
            cost = self.cost()
            if cost < best_cost:
                best_cost, self.best_length = cost, self.length
                for place in range(self.length):
                    self.best[place] = self.stops[place]
            if cost <= kept_cost + self.roll(1 + tolerance * left // (rounds + 1)):
                kept_cost, self.kept_length = cost, self.length
                for place in range(self.length):
                    self.kept[place] = self.stops[place]
            self.ruin()
        return [self.views.poses[self.best[place]] for place in range(1, self.best_length)]

    def roll(self, sides: int) -> int:
        self.dice = self.dice * 1664525 + 1013904223 & 0xFFFFFFFF
        return (self.dice >> 8) * sides >> 24

    def leg(self, origin: int, stop: int) -> int:
        return self.legs[origin * self.size + stop]

    def cost(self) -> int:
        total = self.miss * self.views.total_doubt() // coverage.SURE
        for place in range(1, self.length):
            total += self.leg(self.stops[place - 1], self.stops[place])
        return total

    def detour(self, before: int, stop: int, after: int) -> int:
        """What a stop adds between two places of the tour; `after` may be past its end."""
        origin = self.stops[before]
        if after == self.length:
            return self.leg(origin, stop)
        onward = self.stops[after]
        return self.leg(origin, stop) + self.leg(stop, onward) - self.leg(origin, onward)

    def append(self, stop: int) -> None:
        if stop > 0 and not self.views.is_chosen[stop]:
            self.insert(self.length, stop)

    def insert(self, place: int, stop: int) -> None:
        for later in range(self.length, place, -1):
            self.stops[later] = self.stops[later - 1]
        self.stops[place] = stop
        self.length += 1
        self.views.choose(stop, True)

    def remove(self, place: int) -> None:
        self.views.choose(self.stops[place], False)
        self.length -= 1
        for later in range(place, self.length):
            self.stops[later] = self.stops[later + 1]

    def ruin(self) -> None:
        """Make the tour a damaged copy of the kept one."""
        while self.length > 1:
            self.remove(self.length - 1)
        count = self.kept_length
        first = 1 + self.roll(count - 1)
        last = first + 1 + self.roll(count - first)
        kind = self.roll(10)
        if kind < 3:  # cut a stretch
            self.copy(1, first)
            self.copy(first + 1 + self.roll(LONGEST_CUT), count)
        elif kind < 6:  # clear a neighbourhood
            self.copy_beyond(self.kept[first], 1 + self.roll(3))
        elif kind < 8:  # walk a stretch the other way
            self.copy(1, first - 1)
            for place in range(last - 1, first - 1, -1):
                self.append(self.views.stop_of[self.views.poses[self.kept[place]] ^ 2])
            self.copy(last + 1, count)
        else:  # swap two stretches
            end = last + self.roll(count - last + 1)
            self.copy(1, first - self.roll(2))
            self.copy(last + self.roll(2), end)
            self.copy(first + self.roll(2), last)
            self.copy(end + self.roll(2), count)

    def copy(self, start: int, end: int) -> None:
        for place in range(start, end):
            self.append(self.kept[place])

    def copy_beyond(self, centre: int, radius: int) -> None:
        middle = self.views.poses[centre] >> 2
        for place in range(1, self.kept_length):
            cell = self.views.poses[self.kept[place]] >> 2
            across = abs(cell % self.width - middle % self.width)
            if across + abs(cell // self.width - middle // self.width) > radius:
                self.append(self.kept[place])

    def recreate(self) -> None:
        first_view = self.roll(coverage.SURE)
        for index in range(self.views.targets):
            other = index + self.roll(self.views.targets - index)
            target = self.shuffled[other]
            self.shuffled[other] = self.shuffled[index]
            self.shuffled[index] = target
            doubt = self.views.doubts[target]
            if doubt == coverage.SURE or self.roll(2 * coverage.SURE) < doubt:
                self.look_at(target, first_view)

    def look_at(self, target: int, first_view: int) -> None:
        """Add the stop that pays best among those that show the target, if it pays or must."""
        best_profit = -routes.FAR if self.views.doubts[target] == coverage.SURE else 0
        best_stop = best_place = 0
        for view in range(target * coverage.VIEWS, (target + 1) * coverage.VIEWS):
            stop = self.views.view_stops[view]
            if stop > 0 and not self.views.is_chosen[stop]:
                gain = self.miss * self.views.gain(stop, first_view) >> 8
                if gain > best_profit:
                    for place in range(1, self.length + 1):
                        profit = gain - self.detour(place - 1, stop, place)
                        if profit > best_profit:
                            best_profit, best_stop, best_place = profit, stop, place
        if best_stop:
            self.insert(best_place, best_stop)

    def prune(self) -> None:
        for place in range(self.length - 1, 0, -1):
            stop = self.stops[place]
            loss = self.views.loss(stop)
            if loss >= 0 and self.miss * loss >> 8 <= self.detour(place - 1, stop, place + 1):
                self.remove(place)
