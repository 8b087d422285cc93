"""What a search aims for when one side is well ahead, and cannot get on.

The net learnt who wins, not how soon, so it finds all won positions much alike. A beaten side that
huddles in the centre can then hold out for ever, unless the search is paid to drive it out.
"""

from collections.abc import Sequence

from proofboard.abalone.rules import geometry
from proofboard.abalone.rules.position import Position
from proofboard.abalone.search import evaluation

LEAD = 2  # marbles
STALLED_PLIES = 20  # with no ejection
EJECTION = 8  # in steps towards the centre


def disc(radius: int) -> int:
    return geometry.bitboard([cell for cell in geometry.CELLS if geometry.distance(cell) <= radius])


CENTRE = disc(0)
CORE = disc(1)
MIDDLE = disc(2)
INLAND = disc(3)


def is_siege(game: Sequence[Position]) -> bool:
    """Whether a side has stalled with its lead. The siege lasts for as long as the lead does."""
    ply = len(game) - 1
    while ply >= STALLED_PLIES and abs(game[ply].own_score - game[ply].foe_score) >= LEAD:
        now, before = game[ply], game[ply - STALLED_PLIES]
        if now.own_score + now.foe_score == before.own_score + before.foe_score:
            return True
        ply -= 1
    return False


def ground(marbles: int, score: int) -> int:
    """What a side holds: its marbles' steps from the rim, and its ejections."""
    steps = evaluation.popcount(marbles & INLAND) + evaluation.popcount(marbles & MIDDLE)
    steps += 2 * evaluation.popcount(marbles & CORE)  # the step into the core counts double
    return steps + evaluation.popcount(marbles & CENTRE) + EJECTION * score
