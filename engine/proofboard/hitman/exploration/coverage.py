# cython: annotation_typing=False, infer_types=True, boundscheck=False, wraparound=False
# cython: initializedcheck=False, auto_pickle=False, cdivision=True
"""What a choice of stops would show of the unknown cells, and the price of what it may miss.

A target is an unknown cell, and a stop is a pose that may show one. Both are numbered from 0;
stop 0 is where Hitman stands. A line is `4 * target + heading`: the views of it from one side.
Chances are whole numbers, out of `SURE`.
"""

from array import array

from proofboard.hitman import senses
from proofboard.hitman.exploration.routes import Routes

SURE = 256
SIGHT = senses.SIGHT
VIEWS = 4 * SIGHT  # of one target: by heading, then by distance


class Coverage:
    def __init__(self, routes: Routes, source: int, cells: list[int], faintest: float) -> None:
        """After a search from `source`. A view less likely than `faintest` is left out."""
        self.targets = len(cells)
        self.stops = 1
        most = 1 + self.targets * VIEWS
        self.poses = array("i", [source]) * most
        self.stop_of = array("i", [-1]) * (4 * routes.size)
        self.is_chosen = array("b", [0]) * most
        self.shown = array("i", [-1]) * (most * SIGHT)  # the lines that a stop is on, by distance
        self.view_stops = array("i", [-1]) * most
        self.view_chances = array("i", [0]) * most
        self.hidden = array("i", [SURE]) * (4 * self.targets)  # from the chosen stops, by heading
        self.doubts = array("i", [SURE]) * self.targets  # the chance that it stays unseen
        for target in range(self.targets):
            self.list_views(routes, target, cells[target], faintest)

    def list_views(self, routes: Routes, target: int, cell: int, faintest: float) -> None:
        for heading in range(4):
            for depth in range(SIGHT):
                pose = routes.viewpoint(cell, heading, depth + 1)
                clear = routes.clearness(pose, depth + 1) if pose >= 0 else 0.0
                if clear >= faintest:
                    view = target * VIEWS + heading * SIGHT + depth
                    self.view_stops[view] = self.stop_at(pose)
                    self.view_chances[view] = int(SURE * clear)
                    self.shown[self.view_stops[view] * SIGHT + depth] = 4 * target + heading

    def stop_at(self, pose: int) -> int:
        if self.stop_of[pose] < 0:
            self.stop_of[pose] = self.stops
            self.poses[self.stops] = pose
            self.stops += 1
        return self.stop_of[pose]

    def choose(self, stop: int, is_chosen: bool) -> None:
        self.is_chosen[stop] = is_chosen
        for depth in range(SIGHT):
            line = self.shown[stop * SIGHT + depth]
            if line >= 0:
                self.hidden[line] = self.hidden_along(line, -1)
                self.doubts[line >> 2] = self.doubt_with(line, self.hidden[line])

    def hidden_along(self, line: int, without: int) -> int:
        """Along one line, a farther view adds nothing to a nearer one."""
        for view in range(line * SIGHT, (line + 1) * SIGHT):
            stop = self.view_stops[view]
            if stop >= 0 and stop != without and self.is_chosen[stop]:
                return SURE - self.view_chances[view]
        return SURE

    def doubt_with(self, line: int, hidden: int) -> int:
        doubt = hidden * self.hidden[line ^ 1] >> 8
        return doubt * (self.hidden[line ^ 2] * self.hidden[line ^ 3] >> 8) >> 8

    def gain(self, stop: int, first_view: int) -> int:
        """The doubt that this stop would lift, plus a bonus for each target not yet in view."""
        gain = 0
        for depth in range(SIGHT):
            line = self.shown[stop * SIGHT + depth]
            if line >= 0:
                hidden = SURE - self.view_chances[line * SIGHT + depth]
                if hidden < self.hidden[line]:
                    doubt = self.doubts[line >> 2]
                    gain += doubt - self.doubt_with(line, hidden) + first_view * (doubt == SURE)
        return gain

    def loss(self, stop: int) -> int:
        """The doubt that dropping this stop would add, or -1 if a target has no other view."""
        loss = 0
        for depth in range(SIGHT):
            line = self.shown[stop * SIGHT + depth]
            if line >= 0:
                doubt = self.doubt_with(line, self.hidden_along(line, stop))
                if doubt == SURE:
                    return -1
                loss += doubt - self.doubts[line >> 2]
        return loss

    def total_doubt(self) -> int:
        total = 0
        for target in range(self.targets):
            total += self.doubts[target]
        return total
