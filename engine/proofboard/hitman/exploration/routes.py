# cython: annotation_typing=False, infer_types=True, boundscheck=False, wraparound=False
# cython: initializedcheck=False, auto_pickle=False, cdivision=True
"""Cheapest ways between poses, at the penalty that the beliefs expect.

A pose is a number, `4 * cell + heading`. Costs are whole, in parts of a penalty point.
"""

from array import array

from proofboard.hitman.exploration import beliefs
from proofboard.hitman.exploration.beliefs import Beliefs

POINT = 32
FAR = 1 << 28


class Routes:
    def __init__(self, guesses: Beliefs) -> None:
        self.guesses = guesses
        self.size = guesses.size
        self.turn_costs = array("i", [0]) * self.size
        self.entry_costs = array("i", [0]) * self.size
        self.costs = array("i", [0]) * (4 * self.size)
        self.parents = array("i", [0]) * (4 * self.size)
        self.is_waiting = array("b", [0]) * (4 * self.size)
        self.queue = array("i", [0]) * (4 * self.size + 1)
        self.end = 0

    def price(self, toll: float, caution: float, detour: float) -> None:
        """`detour` is the loss when a cell turns out to be closed.

        `caution` discounts the toll of a cell not yet known, as he may learn of it in time.
        """
        point = POINT
        for cell in range(self.size):
            watchers = self.guesses.expected_watchers(cell)
            if self.guesses.allowed[cell] & self.guesses.allowed[cell] - 1:
                watchers *= caution
            action = 1 + toll * watchers
            closed = self.guesses.chance(cell, beliefs.OBSTACLES)
            self.turn_costs[cell] = int(point * action + 0.5)
            self.entry_costs[cell] = int(point * (action + detour * closed / (1.2 - closed)) + 0.5)
            if not self.guesses.allowed[cell] & ~beliefs.OBSTACLES:
                self.close(cell)

    def close(self, cell: int) -> None:
        self.entry_costs[cell] = FAR

    def search(self, source: int) -> None:
        """Find the cheapest way to every pose, by relaxing the poses first in, first out."""
        for pose in range(4 * self.size):
            self.costs[pose] = FAR
        start = self.end = 0
        self.reach(source, source, 0)
        while start != self.end:
            pose = self.queue[start]
            start = start + 1 if start < 4 * self.size else 0
            self.is_waiting[pose] = False
            ahead = self.guesses.neighbours[pose]
            if ahead >= 0:
                self.reach(4 * ahead + (pose & 3), pose, self.costs[pose] + self.entry_costs[ahead])
            turned = self.costs[pose] + self.turn_costs[pose >> 2]
            self.reach(pose & ~3 | pose + 1 & 3, pose, turned)
            self.reach(pose & ~3 | pose + 3 & 3, pose, turned)

    def reach(self, pose: int, parent: int, cost: int) -> None:
        if cost < self.costs[pose]:
            self.costs[pose] = cost
            self.parents[pose] = parent
            if not self.is_waiting[pose]:
                self.is_waiting[pose] = True
                self.queue[self.end] = pose
                self.end = self.end + 1 if self.end < 4 * self.size else 0

    def way_to(self, pose: int) -> list[int]:
        """The poses after the last search's source, up to this one, which it must have reached."""
        way = []
        while self.parents[pose] != pose:
            way.append(pose)
            pose = self.parents[pose]
        way.reverse()
        return way

    def cost_to_stand(self, cell: int) -> int:
        cost = FAR
        for heading in range(4):
            cost = min(cost, self.costs[4 * cell + heading])
        return cost

    def viewpoint(self, cell: int, heading: int, distance: int) -> int:
        """The pose that faces the cell from so far, or -1 if the last search did not reach it."""
        for _ in range(distance):
            cell = self.guesses.neighbours[4 * cell + (heading ^ 2)]
            if cell < 0:
                return -1
        return 4 * cell + heading if self.costs[4 * cell + heading] < FAR else -1

    def clearness(self, pose: int, distance: int) -> float:
        """The chance that nothing hides the cell at this distance ahead."""
        clear, cell = 1.0, pose >> 2
        for _ in range(distance - 1):
            cell = self.guesses.neighbours[4 * cell + (pose & 3)]
            clear *= self.guesses.chance(cell, 1 << beliefs.EMPTY)
        return clear

    def best_viewpoint(self, cell: int, sight: int) -> int:
        """The cheapest pose that is sure to show the cell, or -1."""
        best = -1
        for heading in range(4):
            for distance in range(1, sight + 1):
                pose = self.viewpoint(cell, heading, distance)
                if pose < 0 or self.clearness(pose, distance) < 1:
                    break
                if best < 0 or self.costs[pose] < self.costs[best]:
                    best = pose
        return best

    def cost_to(self, pose: int) -> int:
        return self.costs[pose]
