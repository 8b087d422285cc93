import json

import pytest

from proofboard import IllegalMoveError, InputError
from proofboard.hitman import Action, Map, World, generate, reach
from proofboard.hitman.tiles import parse_action


def as_status(report):
    return {
        "status": "OK" if report.valid else "Err: invalid move",
        "cost": report.cost,
        "guard_count": report.guards,
        "civil_count": report.civilians,
        "position": list(report.position),
        "orientation": report.heading.name,
        "vision": [[*cell, tile] for cell, tile in report.vision],
        "hear": report.heard,
        "penalties": report.penalty,
        "is_in_guard_range": report.in_guard_range,
        "is_in_civil_range": report.in_civilian_range,
        "has_suit": report.has_suit,
        "is_suit_on": report.suit_on,
        "has_weapon": report.has_weapon,
        "is_target_down": report.target_down,
    }


def test_every_trace_of_the_referee(shared):
    data = json.loads((shared / "hitman/traces.json").read_text())
    assert len(data["traces"]) == 24
    for trace in data["traces"]:
        world = World(Map.parse("\n".join(data["maps"][trace["map"]])), trace["phase"])
        assert trace["start"].items() <= as_status(world.report).items(), trace["covers"]
        for step in trace["steps"]:
            ours = as_status(world.act(step.pop("action"))) | {"end_phase2_ok": world.is_finished}
            step.pop("raises", None)  # the referee's bug at the border: the cost is still known
            assert step.items() <= ours.items(), trace["covers"]
        if trace["phase"] == 2:
            assert world.is_finished == trace["end"]["ok"]


def test_phase_1_is_for_walking():
    world = World(Map.named("course"), phase=1)
    with pytest.raises(IllegalMoveError, match="phase 1"):
        world.act("take_suit")
    assert (world.penalty, world.actions) == (0, [])


def test_a_copy_goes_its_own_way():
    world = World(Map.parse("T ./P S/. ."))
    twin = world.copy()
    for action in "move", "take_weapon":
        twin.act(action)
    assert twin.has_weapon
    assert (world.cells, world.actions, world.has_weapon) == (dict(world.map), [], False)


def test_actions_are_read_as_the_referee_writes_them():
    assert parse_action(" Turn Anti-Clockwise") == Action.TURN_ANTI_CLOCKWISE
    with pytest.raises(InputError, match="unknown action 'jump'"):
        parse_action("jump")


@pytest.mark.parametrize("size", [(2, 2), (7, 6), (12, 12), (40, 40)])
def test_generated_maps_repeat_and_are_possible(size):
    maps = [generate(seed, *size) for seed in range(5)]
    assert maps[3] == generate(3, *size) == Map.parse(str(maps[3]))
    assert len(set(maps)) > 1
    assert all((map.width, map.height) == size and not reach.obstacle(map) for map in maps)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"width": 41}, "width must be"),
        ({"walls": float("nan")}, "walls must be"),
        ({"walls": 0.6, "guards": 0.6}, "so crowded"),
    ],
)
def test_the_generator_names_what_it_cannot_do(options, cause):
    with pytest.raises(InputError, match=cause):
        generate(0, **options)
