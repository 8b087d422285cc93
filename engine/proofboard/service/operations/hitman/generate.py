"""Random maps."""

from proofboard.hitman import generator
from proofboard.service.dispatch import Data, operation


@operation
def hitman_generate(
    seed: int = 0,
    width: int = generator.WIDTH,
    height: int = generator.HEIGHT,
    walls: float = generator.WALL_SHARE,
    guards: float = generator.GUARD_SHARE,
    civilians: float = generator.CIVILIAN_SHARE,
) -> Data:
    """The rows of a map on which the mission is possible."""
    map = generator.generate(seed, width, height, walls=walls, guards=guards, civilians=civilians)
    return {"seed": seed, "map": map.rows}
