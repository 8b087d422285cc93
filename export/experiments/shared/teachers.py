"""The self-play from which Gomoku's nets learn."""

from itertools import islice
from pathlib import Path

from proofboard.core.limits import Limits
from proofboard.lab.match import Conditions
from proofboard.lab.openings import balanced_openings
from proofboard.lab.play import Rules
from proofboard.lab.selfplay import SelfPlay

_GAMES_AN_OPENING = 3
_NOISE = 8  # makes the games of one opening differ


def classic(nodes: int, games: int, seed: int) -> SelfPlay:
    conditions = Conditions(rules=Rules.of("gomoku"), limits=Limits(nodes=nodes), seed=seed)
    return SelfPlay(conditions, "classic:table=1", games, random_plies=(2, 6))


def nnue(nodes: int, games: int, seed: int, net: Path | None = None) -> SelfPlay:
    """From balanced openings: it wins most random ones at once, which teaches little."""
    rules = Rules.of("gomoku")
    openings = tuple(islice(balanced_openings(rules, seed), games // _GAMES_AN_OPENING))
    conditions = Conditions(rules=rules, limits=Limits(nodes=nodes), openings=openings, seed=seed)
    player = f"nnue:table=1,noise={_NOISE}" + (f",net={net}" if net else "")
    return SelfPlay(conditions, player, games, random_plies=(0, 0))
