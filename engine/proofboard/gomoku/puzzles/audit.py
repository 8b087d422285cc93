"""What makes a Gomoku puzzle too easy, and so the audit of one."""

from proofboard.core.limits import Limits
from proofboard.core.puzzles import Puzzle
from proofboard.core.puzzles import audit as auditing
from proofboard.core.steps import Steps
from proofboard.gomoku.contest import Contest
from proofboard.gomoku.proving import Prover
from proofboard.gomoku.puzzles.rules import contest_of

_SHORTEST_ATTACK = 5


def audit(puzzle: Puzzle, limits: Limits | None = None) -> Steps[auditing.Finding]:
    return auditing.audit(puzzle, contest_of(puzzle), _giveaway, limits)


def _giveaway(contest: Contest, prover: Prover) -> Steps[str]:
    yield None
    if contest.is_attacking:
        return "one move decides the game" if contest.plies < _SHORTEST_ATTACK else ""
    return "a four must be blocked" if contest.position.passed().fives() else ""
