"""What a solver says unasked: annotations of a position, and marks on a move that was played."""

from dataclasses import dataclass
from typing import Any

from proofboard.core import phrases, statements
from proofboard.core.contest import Contest
from proofboard.core.game import Color
from proofboard.core.phrases import Phrase
from proofboard.core.steps import Steps

BLUNDER, MISSED_WIN, SLOWER_WIN = "blunder", "missed win", "slower win"

_MOVES_NAMED = 3
_WHATEVER = Phrase("whatever {side} plays, {statement}", "quoi que joue {side}, {statement}")
_THREAT = Phrase(
    "Threat: if {side} could pass, {statement}.",
    "Menace : si {side} passait son tour, {statement}.",
)
_BLUNDER = Phrase(
    "Proved blunder: {statement}, starting with {punishment}. It was avoided by {better}.",
    "Gaffe prouvée : {statement}, en commençant par {punishment}. On l’évitait par {better}.",
)
_MISSED = Phrase(
    "Missed win: {better} won by force in {plies}. After {move}, there is no {win} in {horizon}.",
    "Victoire manquée : {better} gagnait par force en {plies}. "
    "Après {move}, il n’y a pas de {win} en {horizon}.",
)
_SLOWER = Phrase(
    "Slower win: {better} won by force in {plies}; {move} takes {horizon}.",
    "Victoire plus lente : {better} gagnait par force en {plies} ; avec {move}, il faut {horizon}.",
)
_WIN = Phrase("win", "victoire")


@dataclass(frozen=True)
class Annotation:
    """`side` forces a "win" or a "gain", or would do so if it were to move: a "threat"."""

    kind: str
    side: Color
    goal: str
    plies: int
    marbles: int | None  # None when the game is at stake
    move: str | None
    line: list[str]
    text: Phrase


@dataclass(frozen=True)
class Mark:
    """A blunder's `line` follows the move; that of a missed or slower win replaces it."""

    kind: str
    loses: str | None  # "game" or "marble", for a blunder
    plies: int
    better: list[str]
    line: list[str]
    text: Phrase


def forced(contest: Contest, prover: Any, marbles: int | None = None) -> Steps[Annotation]:
    """A contest that its attacker wins, whoever is to move."""
    clause = contest.statement(contest.plies)
    line = contest.names((yield from contest.main_line(prover)))
    move = line[0] if contest.is_attacking else None
    if not move:
        clause = _WHATEVER(side=phrases.side(contest.position.turn), statement=clause)
    kind, goal = "win" if contest.is_for_the_game else "gain", contest.goal
    text = statements.proof(clause, move)
    return Annotation(kind, goal.attacker, goal.name, contest.plies, marbles, move, line, text)


def threat(contest: Contest, marbles: int | None = None) -> Annotation:
    """A contest that its attacker wins, in the position after a pass."""
    side, plies = contest.goal.attacker, contest.plies
    text = _THREAT(side=phrases.side(side.other), statement=contest.statement(plies))
    return Annotation("threat", side, contest.goal.name, plies, marbles, None, [], text)


def blunder(punishment: Contest, better: list[int], prover: Any) -> Steps[Mark]:
    """`punishment` is what the opponent wins after the move, and the `better` ones avoid it."""
    punishment = yield from punishment.shortened(prover)
    line = punishment.names((yield from punishment.main_line(prover)))
    text = _BLUNDER(
        statement=punishment.statement(punishment.plies),
        punishment=line[0],
        better=", ".join(punishment.names(better[:_MOVES_NAMED])),
    )
    loses = "game" if punishment.is_for_the_game else "marble"
    return Mark(BLUNDER, loses, punishment.plies, punishment.names(better), line, text)


def missed_win(
    quickest: Contest, move: int, rest: int | None, horizon: int, prover: Any, win: Phrase = _WIN
) -> Steps[Mark]:
    """After `move`, the win takes `rest` plies, or there is no such `win` within `horizon`."""
    better = quickest.names((yield from quickest.working_moves(prover)))
    line = quickest.names((yield from quickest.main_line(prover)))
    kind, sentence = (MISSED_WIN, _MISSED) if rest is None else (SLOWER_WIN, _SLOWER)
    text = sentence(
        better=better[0],
        plies=phrases.plies(quickest.plies),
        move=quickest.name(move),
        win=win,
        horizon=phrases.plies(1 + (horizon if rest is None else rest)),
    )
    return Mark(kind, None, quickest.plies, better, line, text)
