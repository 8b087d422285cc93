"""Asking a player for its move."""

from proofboard.core.limits import Limits
from proofboard.core.players import Choice
from proofboard.core.steps import Steps, relayed
from proofboard.games import game_named
from proofboard.service.boards import board_after
from proofboard.service.dispatch import Data, operation


@operation
def best(
    game: str,
    position: str,
    moves: str | list[str] = "",
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    player: str = "default",
    seed: int = 0,
    rule: str | None = None,
    size: int | None = None,
) -> Steps[Data]:
    """The move after `moves` from `position`. Progress has the same fields, depth by depth."""
    board = board_after(game, position, moves, rule=rule, size=size)
    limits = Limits(seconds=seconds, nodes=nodes, depth=depth)
    steps = game_named(game).player(player, seed=seed).think(board, limits)
    return _fields((yield from relayed(steps, _fields)))


def _fields(choice: Choice) -> Data:
    return {
        "move": str(choice.move),
        "score": choice.score,
        "depth": choice.depth,
        "nodes": choice.nodes,
        "seconds": choice.seconds,
        "line": [str(move) for move in choice.line],
    }
