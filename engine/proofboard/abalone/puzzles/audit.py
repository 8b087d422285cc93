"""What makes an Abalone puzzle too easy, and so the audit of one."""

from proofboard.abalone.contest import Contest
from proofboard.abalone.proving import Prover
from proofboard.abalone.puzzles.rules import contest_of
from proofboard.core.limits import Limits
from proofboard.core.puzzles import Puzzle
from proofboard.core.puzzles import audit as auditing
from proofboard.core.steps import Steps

_SHORTEST_GAIN = 4


def audit(puzzle: Puzzle, limits: Limits | None = None) -> Steps[auditing.Finding]:
    return auditing.audit(puzzle, contest_of(puzzle), _giveaway, limits)


def _giveaway(contest: Contest, prover: Prover) -> Steps[str]:
    if not contest.is_attacking:
        return ""
    if contest.is_for_the_game:
        return "one ejection wins at once" if contest.plies == 1 else ""
    if contest.plies % 2:
        return "the horizon ends before the last reply"
    at_once = Contest.attack(contest.position, "gain", _SHORTEST_GAIN - 2)
    if (yield from at_once.victor(prover)) == contest.position.turn:
        return f"the gain takes fewer than {_SHORTEST_GAIN} plies"
    return ""
