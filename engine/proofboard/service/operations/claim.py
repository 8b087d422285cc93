"""Proving what a page says of a position."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from proofboard.abalone import Board, statements
from proofboard.abalone.board import positions_of
from proofboard.abalone.certifying import certify, verified
from proofboard.abalone.contest import Contest, names
from proofboard.abalone.move import decode, encode
from proofboard.abalone.proving import Prover, solving
from proofboard.abalone.puzzles.rules import certify_solution, contest_of
from proofboard.core import phrases
from proofboard.core.certifying import TooLargeError
from proofboard.core.errors import InputError
from proofboard.core.phrases import Phrase
from proofboard.core.puzzles import Puzzle
from proofboard.core.steps import Steps
from proofboard.service.boards import board_after
from proofboard.service.dispatch import Data, operation

_FAILS = Phrase("{move} does not work.", "{move} ne convient pas.")
_DEFENCES = Phrase(
    "Proved: {statement} after any move but {moves}.",
    "Prouvé : {statement} après tout autre coup que {moves}.",
)
_NO_DEFENCE = Phrase(
    "Proved: after any move, {statement}.", "Prouvé : après n’importe quel coup, {statement}."
)
_NO_THREAT = Phrase(
    "There is nothing to defend: every move holds.",
    "Il n’y a rien à parer : tous les coups tiennent.",
)


@operation
def claim(
    game: str,
    position: str,
    goal: str,
    plies: int,
    moves: str | list[str] = "",
    marbles: int = 1,
    threat: str = "",
    move: str | None = None,
    proved: bool = True,
) -> Steps[Data]:
    """Whether the claim `holds`. Either way, `text` says what is true, in both languages.

    `proved` false claims "not within this horizon"; `move` is claimed to work.
    """
    board = cast(Board, board_after(game, position, moves))
    if board.outcome:
        raise InputError(
            "the game is over: there is nothing to prove",
            "la partie est terminée : il n’y a rien à prouver",
        )
    first = encode(board.parse_move(move)) if move else 0
    goal = goal.strip().lower()
    if goal == "defend":
        puzzle = Puzzle(board.position, goal, plies, threat.strip().lower())
        holds, text, solutions, line = yield from _defence(puzzle, first, proved)
    else:
        holds, text, solutions, line = yield from _attack(
            board, goal, plies, marbles, first, proved
        )
    if first and first not in solutions:
        holds, text = False, phrases.joined(_FAILS(move=decode(first)), text)
    return {
        "holds": holds,
        "text": {"en": text.text("en"), "fr": text.text("fr")},
        "move": str(decode(line[0])) if line else None,
        "solutions": names(solutions),
        "line": names(line),
    }


_Truth = tuple[bool, Phrase, list[int], list[int]]  # holds, in words, solutions, main line


def _attack(
    board: Board, goal: str, plies: int, marbles: int, first: int, proved: bool
) -> Steps[_Truth]:
    now, prover = positions_of(board)[-1], Prover()
    verdict = yield from solving(board, goal, plies, marbles=marbles)
    aim = "win" if goal == "win" else "gain"
    contest = Contest.attack(now, aim, verdict.plies, marbles)
    solutions = yield from contest.working_moves(prover)
    line = []
    if solutions:
        first = first if first in solutions else solutions[0]
        line = [first, *(yield from contest.after(first).main_line(prover))]
        verdict = replace(verdict, move=decode(first))
    holds = verdict.proved == proved and verdict.plies == plies
    if holds:
        with suppress(TooLargeError):
            written = yield from certify(
                now, aim, plies, proved=proved, marbles=marbles, first=first if proved else 0
            )
            yield from verified(written)
    return holds, statements.verdict(now, goal, verdict, marbles), solutions, line


def _defence(puzzle: Puzzle, first: int, proved: bool) -> Steps[_Truth]:
    contest = contest_of(puzzle)
    solutions = yield from contest.working_moves(Prover())
    threat = statements.statement(
        contest.goal.attacker, puzzle.threat, puzzle.plies, True, at_most=True
    )
    if not solutions:
        return not proved, _NO_DEFENCE(statement=threat), [], []
    first = first if first in solutions else solutions[0]
    if len(solutions) == len(contest.position.moves()):
        return False, _NO_THREAT, solutions, [first]
    with suppress(TooLargeError):
        yield from verified((yield from certify_solution(puzzle, first)))
    return (
        proved,
        _DEFENCES(statement=threat, moves=", ".join(names(solutions))),
        solutions,
        [first],
    )
