"""The adapter, against a stand-in with the interface of the course's referee."""

from enum import Enum

import pytest

from proofboard import IllegalMoveError
from proofboard.hitman import Action, CourseReferee, Heading, Map, Tile, World, explore, plan

HC = Enum("HC", [*Tile.__members__, *Heading.__members__])


class StandIn:
    def __init__(self, map):
        self._map = map
        self.calls = []

    def __getattr__(self, name):
        self.calls.append(name)
        if name.startswith("start_phase"):
            self._world = World(self._map, int(name[-1]))
            return self._status
        return lambda: self._world.act(Action(name)) and self._status()

    def _status(self):
        report = self._world.report
        status = {
            "status": "OK" if report.valid else "Err: invalid move",
            "phase": report.phase,
            "m": report.height,
            "n": report.width,
            "guard_count": report.guards,
            "civil_count": report.civilians,
            "position": report.position,
            "orientation": HC[report.heading.name],
            "vision": [(cell, HC[tile.name]) for cell, tile in report.vision],
            "hear": report.heard,
            "penalties": report.penalty,
            "is_in_guard_range": report.in_guard_range,
        }
        if report.phase == 2:
            status["is_in_civil_range"] = report.in_civilian_range
            status["has_suit"], status["is_suit_on"] = report.has_suit, report.suit_on
            status["has_weapon"], status["is_target_down"] = report.has_weapon, report.target_down
        return status

    def send_content(self, cells):
        self._right = sum(content is HC[self._map[cell].name] for cell, content in cells.items())
        return self._right == len(self._map)

    def end_phase1(self):
        truth = {cell: HC[tile.name] for cell, tile in self._map.items()}
        return True, f"Your score is {2 * self._right - self._world.penalty}", [], truth

    def end_phase2(self):
        if not self._world.is_finished:
            return False, "Err: finish the mission and go back to (0,0)", []
        return True, f"Your score is {-self._world.penalty}", []


def test_the_agent_plays_both_phases_as_it_does_in_our_world():
    map = Map.named("r02_suit")
    referee = CourseReferee(StandIn(map))
    explored = explore(referee.start(1))
    assert explored.actions == explore(World(map, phase=1)).actions
    score, truth = referee.submit(explored.cells)
    assert (score, truth) == (2 * len(map) - explored.penalty, map)
    world = World(map)
    assert referee.start(2).report == world.report
    for action in (Action.KILL_TARGET, *plan(truth).actions):
        assert referee.act(action) == world.act(action)
    assert referee.end() == -67


def test_the_loopholes_never_reach_the_referee():
    stand_in = StandIn(Map.named("course"))
    referee = CourseReferee(stand_in).start(2)
    referee.act("turn_anti_clockwise")
    with pytest.raises(IllegalMoveError, match="beyond the border"):
        referee.act("neutralize_guard")
    with pytest.raises(IllegalMoveError, match="already started"):
        referee.start(2)
    with pytest.raises(IllegalMoveError, match="not done"):
        referee.end()
    assert stand_in.calls == ["start_phase2", "turn_anti_clockwise"]
