"""What a puzzle asks, and the certificate of a solution."""

from proofboard.abalone.certifying import certify
from proofboard.abalone.contest import Contest
from proofboard.abalone.position import Position
from proofboard.core.certificates import Certificate
from proofboard.core.errors import InputError, excerpt
from proofboard.core.limits import MAX_DEPTH, require_range
from proofboard.core.puzzles import Puzzle
from proofboard.core.steps import Steps

MAX_SOLUTIONS = 3
_ATTACKS = ("win", "gain")


def contest_of(puzzle: Puzzle) -> Contest:
    position = Position.parse(puzzle.position)
    plies = require_range("plies", puzzle.plies, 1, MAX_DEPTH - 1)
    if puzzle.goal in _ATTACKS:
        return Contest.attack(position, puzzle.goal, plies)
    if puzzle.goal != "defend":
        raise InputError(
            f"unknown goal '{excerpt(puzzle.goal)}': a puzzle's is win, gain or defend",
            f"objectif inconnu : « {excerpt(puzzle.goal)} » ; "
            "celui d’un problème est win, gain ou defend",
        )
    if puzzle.threat not in _ATTACKS:
        raise InputError(
            "a defend puzzle must name its threat: win or gain",
            "un problème de défense doit nommer sa menace (threat) : win ou gain",
        )
    return Contest.defence(position, puzzle.threat, plies)


def certify_solution(puzzle: Puzzle, move: int) -> Steps[Certificate]:
    """An attack that begins with `move` or, after a defence, the failure of every attack."""
    position = Position.parse(puzzle.position)
    if puzzle.goal == "defend":
        return certify(position.after(move), puzzle.threat, puzzle.plies, proved=False)
    return certify(position, puzzle.goal, puzzle.plies, proved=True, first=move)
