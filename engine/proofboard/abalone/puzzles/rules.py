"""What a puzzle asks."""

from proofboard.abalone.contest import Contest
from proofboard.abalone.position import Position
from proofboard.core.limits import MAX_DEPTH, require_range
from proofboard.core.puzzles import Puzzle, require_goal


def contest_of(puzzle: Puzzle) -> Contest:
    position = Position.parse(puzzle.position)
    plies = require_range("plies", puzzle.plies, 1, MAX_DEPTH - 1)
    require_goal(puzzle, ("win", "gain"))
    if puzzle.goal == "defend":
        return Contest.defence(position, puzzle.threat, plies)
    return Contest.attack(position, puzzle.goal, plies)
