"""Solves a puzzle afresh, and says whether it is what it claims to be."""

from contextlib import suppress
from dataclasses import dataclass

from proofboard.abalone.certifying import verified
from proofboard.abalone.contest import Contest, names
from proofboard.abalone.move import encode
from proofboard.abalone.notation import parse_move
from proofboard.abalone.proving import Prover
from proofboard.abalone.puzzles.rules import MAX_SOLUTIONS, certify_solution, contest_of
from proofboard.core.certifying import TooLargeError
from proofboard.core.errors import InputError
from proofboard.core.limits import Limits
from proofboard.core.proofs import AbortedError
from proofboard.core.puzzles import Puzzle
from proofboard.core.steps import Steps

CERTIFIED, TRIVIAL = "certified", "trivial"
WRONG_SOLUTION, NO_SOLUTION, ABORTED = "wrong solution", "no solution", "aborted"
SOUND = (CERTIFIED, TRIVIAL)

_SHORTEST_GAIN = 4


@dataclass(frozen=True)
class Finding:
    status: str
    reason: str
    solutions: tuple[str, ...] = ()  # the first moves that do work
    checked: int = 0  # nodes of its certificates that the checker replayed


def audit(puzzle: Puzzle, limits: Limits | None = None) -> Steps[Finding]:
    contest, prover = contest_of(puzzle), Prover(limits)
    try:
        working = yield from contest.working_moves(prover)
        solutions = tuple(sorted(names(working)))
        if not working:
            return Finding(NO_SOLUTION, "no move reaches the goal within this horizon")
        if fault := (yield from _fault(puzzle, contest, working, prover)):
            return Finding(WRONG_SOLUTION, fault, solutions)
        if giveaway := (yield from _giveaway(puzzle, contest, working, prover)):
            return Finding(TRIVIAL, giveaway, solutions)
    except AbortedError:
        return Finding(ABORTED, "the budget ran out: nothing is proved either way")
    checked = 0
    with suppress(TooLargeError):
        for move in working:
            checked += yield from verified((yield from certify_solution(puzzle, move)))
        return Finding(CERTIFIED, "the checker accepts every solution", solutions, checked)
    return Finding(CERTIFIED, "proved, too large to write", solutions)


def _fault(puzzle: Puzzle, contest: Contest, working: list[int], prover: Prover) -> Steps[str]:
    try:
        given = [encode(parse_move(contest.position, text)) for text in puzzle.solutions]
    except InputError as error:
        return str(error)
    if failing := [move for move in given if move not in working]:
        return f"the goal is not reached by {' '.join(names(failing))}"
    if puzzle.goal == "win" and (least := (yield from contest.shortened(prover))) != contest:
        return f"the shortest win has a length of {least.plies}, not {puzzle.plies}"
    if missing := [move for move in working if move not in given]:
        return f"the goal is also reached by {' '.join(names(missing))}"
    return ""


def _giveaway(puzzle: Puzzle, contest: Contest, working: list[int], prover: Prover) -> Steps[str]:
    if len(working) > MAX_SOLUTIONS:
        return f"{len(working)} first moves work"
    if len(working) == len(contest.position.moves()):
        return "every legal move works"
    if puzzle.goal == "win" and puzzle.plies == 1:
        return "one ejection wins at once"
    if puzzle.goal != "gain":
        return ""
    if puzzle.plies % 2:
        return "the horizon ends before the last reply"
    at_once = Contest.attack(contest.position, "gain", _SHORTEST_GAIN - 2)
    if (yield from at_once.victor(prover)) == contest.position.turn:
        return f"the gain takes fewer than {_SHORTEST_GAIN} plies"
    return ""
