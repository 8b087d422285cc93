"""What a puzzle asks."""

from proofboard.core.limits import require_range
from proofboard.core.puzzles import Puzzle, require_goal
from proofboard.gomoku.board import Board
from proofboard.gomoku.contest import Contest
from proofboard.gomoku.position import Position
from proofboard.gomoku.proving import MAX_PLIES


def contest_of(puzzle: Puzzle) -> Contest:
    options = {name: puzzle.details[name] for name in ("rule", "size") if name in puzzle.details}
    position = Position.of(Board(puzzle.position, **options))
    plies = require_range("plies", puzzle.plies, 1, MAX_PLIES - 1)
    require_goal(puzzle, ("vcf", "vct"))
    if puzzle.goal == "defend":
        return Contest.defence(position, puzzle.threat, plies)
    return Contest.attack(position, puzzle.goal, plies)
