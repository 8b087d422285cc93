"""What Hitman knows in phase 1, for any SAT solver."""

from proofboard.hitman import World, maps
from proofboard.hitman.deduction import Knowledge
from proofboard.service.dispatch import Data, operation
from proofboard.service.hitman_games import world_after


@operation
def hitman_dimacs(map: str, actions: str | list[str] = "") -> Data:
    """The formula whose models are the maps that fit the reports of `actions`."""
    world = World(maps.load(map), phase=1)
    knowledge = Knowledge(world.report, deduce=False)
    for action in world_after(world.map, actions, phase=1).actions:
        knowledge.observe(world.act(action))
    return {"dimacs": knowledge.dimacs()}
