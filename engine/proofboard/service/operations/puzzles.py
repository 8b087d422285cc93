"""Listing, playing and auditing puzzles.

`puzzle` is a shipped one's id, or a puzzle's fields. `moves` are those of both sides so far.
"""

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from proofboard.abalone.certifying import verified
from proofboard.abalone.contest import Contest, names, quietness
from proofboard.abalone.move import decode, encode
from proofboard.abalone.notation import parse_move
from proofboard.abalone.proving import Prover
from proofboard.abalone.puzzles import collection, labels, play, wording
from proofboard.abalone.puzzles.audit import SOUND, audit
from proofboard.abalone.puzzles.rules import certify_solution, contest_of
from proofboard.core.certifying import TooLargeError
from proofboard.core.errors import InputError, excerpt
from proofboard.core.limits import Limits
from proofboard.core.phrases import Phrase
from proofboard.core.puzzles import Puzzle
from proofboard.core.steps import Budget, Steps
from proofboard.service.boards import board_after
from proofboard.service.certificates import TOO_LARGE, accepted
from proofboard.service.dispatch import Data, operation
from proofboard.service.views import known_language

_Key = TypeVar("_Key", str, int)


@operation
def puzzles_list(
    game: str,
    kind: str | None = None,
    theme: str | None = None,
    difficulty: int | None = None,
    language: str = "en",
) -> Data:
    """The shipped puzzles that match, and what to call each kind, theme and difficulty."""
    known_language(language)
    kind = _known("kind", kind and kind.strip().lower(), labels.KINDS)
    theme = _known("theme", theme and theme.strip().lower(), labels.THEMES)
    _known("difficulty", difficulty, labels.DIFFICULTIES)
    puzzles = [
        puzzle.fields()
        for puzzle in collection.shipped().values()
        if kind in (None, puzzle.details["kind"])
        and theme in (None, *puzzle.details["themes"])
        and difficulty in (None, puzzle.details["difficulty"])
    ]
    tables: dict[str, Mapping[Any, Phrase]] = {
        "kinds": labels.KINDS,
        "themes": labels.THEMES,
        "difficulties": labels.DIFFICULTIES,
    }
    return {"puzzles": puzzles} | {
        name: {str(key): label.text(language) for key, label in table.items()}
        for name, table in tables.items()
    }


@operation
def puzzles_show(
    game: str,
    puzzle: str | dict[str, Any] | None = None,
    date: str | None = None,
    language: str = "en",
) -> Data:
    """A puzzle and its task. With none named, that of the day: `date`, or today."""
    found = collection.daily(_day(date)) if puzzle is None else _puzzle(puzzle)
    contest = contest_of(found)
    text = wording.task(found, contest).text(known_language(language))
    return found.fields() | {"side": str(contest.position.turn), "text": text}


@operation
def puzzles_try(
    game: str,
    puzzle: str | dict[str, Any],
    move: str,
    moves: str | list[str] = "",
    language: str = "en",
) -> Steps[Data]:
    """Judge `move`. One that keeps the goal gets the most stubborn reply; another, a refutation."""
    known_language(language)
    found = _puzzle(puzzle)
    contest = yield from _solvers_turn(game, found, moves)
    code = encode(parse_move(contest.position, move))
    judgement = yield from play.judge(contest, code)
    line = names([code, *judgement.refutation])
    is_accepted = judgement.verdict in (play.CORRECT, play.SOLVED)
    plies_left = {play.SOLVED: 0, play.CORRECT: contest.plies - 2}
    return {
        "verdict": judgement.verdict,
        "accepted": is_accepted,
        "move": line[0],
        "reply": str(decode(judgement.reply)) if judgement.reply else None,
        "refutation": line[1:],
        "plies_left": plies_left.get(judgement.verdict, contest.plies),
        "text": wording.judgement(found, contest, line, judgement).text(language),
    }


@operation
def puzzles_hint(
    game: str, puzzle: str | dict[str, Any], moves: str | list[str] = "", language: str = "en"
) -> Steps[Data]:
    """From least to most telling: the kind of move, its marbles, the move, every one that works."""
    known_language(language)
    contest = yield from _solvers_turn(game, _puzzle(puzzle), moves)
    prover = Prover()
    best = yield from contest.best_move(prover)
    return {
        "text": wording.HINTS[quietness(best)].text(language),
        "marbles": list(decode(best).marbles),
        "move": str(decode(best)),
        "solutions": names((yield from contest.working_moves(prover))),
    }


@operation
def puzzles_walk(
    game: str, puzzle: str | dict[str, Any], moves: str | list[str] = "", language: str = "en"
) -> Steps[Data]:
    """One step of the proof: its `answer`, or all the opponent's moves, the most stubborn first."""
    known_language(language)
    found = _puzzle(puzzle)
    start, contest = contest_of(found), (yield from _reached(game, found, moves))
    answer, defences = None, []
    if not contest.is_over and contest.position.turn == start.position.turn:
        answer = str(decode((yield from contest.best_move(Prover()))))
    elif not contest.is_over:
        defences = [
            {"move": str(decode(move)), "plies": plies if found.goal == "win" else None}
            for move, plies in (yield from contest.resistance(Prover()))
        ]
    return {
        "answer": answer,
        "defences": defences,
        "done": contest.is_over,
        "plies_left": contest.plies,
        "text": wording.walk(found, start, contest, answer).text(language),
    }


@operation
def puzzles_verify(
    game: str, puzzle: str | dict[str, Any], certificate: bool = False, language: str = "en"
) -> Steps[Data]:
    """Write the certificate of a solution, and put it through the checker."""
    known_language(language)
    clock, found = Budget(Limits()), _puzzle(puzzle)
    contest = yield from _solvers_turn(game, found, "")
    move = yield from contest.best_move(Prover())
    try:
        written = yield from certify_solution(found, move)
    except TooLargeError:
        raise InputError(*TOO_LARGE[True]) from None
    nodes = yield from verified(written)
    text = accepted(written, nodes, str(decode(move)) if found.goal == "defend" else None)
    answer = {"valid": True, "nodes": nodes, "seconds": clock.seconds, "text": text.text(language)}
    return answer | ({"certificate": str(written)} if certificate else {})


@operation
def puzzles_audit(
    game: str, puzzle: str | dict[str, Any], seconds: float | None = None, nodes: int | None = None
) -> Steps[Data]:
    """`status` is certified, trivial, wrong solution, no solution, or aborted by a limit."""
    found = _puzzle(puzzle)
    finding = yield from audit(found, Limits(seconds=seconds, nodes=nodes))
    asked = {name: value for name, value in found.fields().items() if name not in found.details}
    return asked | {
        "status": finding.status,
        "sound": finding.status in SOUND,
        "reason": finding.reason,
        "proved_solutions": list(finding.solutions),
        "checked": finding.checked,
    }


def _puzzle(puzzle: str | dict[str, Any]) -> Puzzle:
    return collection.named(puzzle) if isinstance(puzzle, str) else Puzzle.from_fields(puzzle)


def _reached(game: str, puzzle: Puzzle, moves: str | list[str]) -> Steps[Contest]:
    """What is left of the puzzle after `moves`, which must have kept its goal."""
    contest = contest_of(puzzle)
    side = contest.position.turn
    for move in board_after(game, puzzle.position, moves).moves:
        contest = contest.after(encode(move))
    if contest.plies < 0:
        raise InputError(
            "the moves go past the end of the puzzle",
            "les coups vont au-delà de la fin du problème",
        )
    if (yield from contest.victor(Prover())) != side:
        raise InputError(
            "the puzzle's goal cannot be forced from here",
            "l’objectif du problème ne peut pas être forcé à partir d’ici",
        )
    return contest


def _solvers_turn(game: str, puzzle: Puzzle, moves: str | list[str]) -> Steps[Contest]:
    contest = yield from _reached(game, puzzle, moves)
    start = contest_of(puzzle)
    if contest.is_over or (puzzle.goal == "defend" and contest != start):
        raise InputError("the puzzle is already solved", "le problème est déjà résolu")
    if contest.position.turn != start.position.turn:
        raise InputError("it is the opponent's turn", "c’est à l’adversaire de jouer")
    return contest


def _known(name: str, key: _Key | None, table: Mapping[_Key, Phrase]) -> _Key | None:
    if key is not None and key not in table:
        shown, known = excerpt(str(key)), ", ".join(map(str, table))
        raise InputError(
            f"unknown {name} '{shown}'; choose from: {known}",
            f"valeur inconnue pour {name} : « {shown} » ; au choix : {known}",
        )
    return key


def _day(text: str | None) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip()) if text else datetime.date.today()
    except ValueError:
        raise InputError(
            f"'{excerpt(text or '')}' is not a date: write YYYY-MM-DD",
            f"« {excerpt(text or '')} » n’est pas une date : écrivez AAAA-MM-JJ",
        ) from None
