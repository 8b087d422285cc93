"""Proved mistakes: blunders, and wins that were missed or put off."""

from dataclasses import dataclass

from proofboard.abalone import statements
from proofboard.abalone.contest import Contest, names
from proofboard.abalone.position import Position
from proofboard.abalone.proving import Goal, Prover
from proofboard.core import phrases
from proofboard.core.phrases import Phrase
from proofboard.core.steps import Steps

WIN_PLIES = 5
MATERIAL_PLIES = 4  # even, so that the mover has the last word and a trade is no loss
BLUNDER, MISSED_WIN, SLOWER_WIN = "blunder", "missed win", "slower win"

_MOVES_NAMED = 3
_BLUNDER = Phrase(
    "Proved blunder: {statement}, starting with {punishment}. It was avoided by {better}.",
    "Gaffe prouvée : {statement}, en commençant par {punishment}. On l’évitait par {better}.",
)
_MISSED = Phrase(
    "Missed win: {better} won by force in {plies}. After {move}, there is no win in {horizon}.",
    "Victoire manquée : {better} gagnait par force en {plies}. "
    "Après {move}, il n’y a pas de victoire en {horizon}.",
)
_SLOWER = Phrase(
    "Slower win: {better} won by force in {plies}; {move} takes {horizon}.",
    "Victoire plus lente : {better} gagnait par force en {plies} ; avec {move}, il faut {horizon}.",
)


@dataclass(frozen=True)
class Mark:
    """A blunder's `line` follows the move; that of a missed or slower win replaces it."""

    kind: str
    loses: str | None  # "game" or "marble", for a blunder
    plies: int
    better: list[str]
    line: list[str]
    text: Phrase


def marks(position: Position, move: int, prover: Prover) -> Steps[list[Mark]]:
    """What is provably wrong with playing `move`."""
    missed = yield from _missed_win(position, move, prover)
    blunder = yield from _blunder(position, move, prover)
    return [mark for mark in (missed, blunder) if mark]


def _missed_win(position: Position, move: int, prover: Prover) -> Steps[Mark | None]:
    length = yield from prover.shortest_win(position, position.turn, WIN_PLIES)
    if length is None:
        return None
    # One move past the horizon, so that a win that is only put off is not called missed.
    rest = yield from prover.shortest_win(position.after(move), position.turn, WIN_PLIES + 1)
    if rest is not None and rest < length:
        return None
    contest = Contest.attack(position, "win", length)
    better = names((yield from contest.working_moves(prover)))
    line = names((yield from contest.main_line(prover)))
    kind, sentence = (MISSED_WIN, _MISSED) if rest is None else (SLOWER_WIN, _SLOWER)
    text = sentence(
        better=better[0],
        plies=phrases.plies(length),
        move=names([move])[0],
        horizon=phrases.plies(1 + (WIN_PLIES + 1 if rest is None else rest)),
    )
    return Mark(kind, None, length, better, line, text)


def _blunder(position: Position, move: int, prover: Prover) -> Steps[Mark | None]:
    mover, opponent = position.turn, position.turn.other
    defeat = Contest(position, Goal(opponent, None), 1 + WIN_PLIES)
    lead = position.foe_score - position.own_score + 1  # counted from before the move
    loss = Contest(position, Goal(opponent, lead), 1 + MATERIAL_PLIES)
    if (yield from defeat.after(move).victor(prover)) != mover:
        contest, loses, goal = defeat, "game", "win"
    elif (yield from loss.after(move).victor(prover)) != mover:
        contest, loses, goal = loss, "marble", "gain"
    else:
        return None
    better = yield from contest.working_moves(prover)
    if contest is loss:
        # To give up a marble is no blunder if it wins, or if to keep it loses the game.
        if (yield from prover.shortest_win(position.after(move), mover, WIN_PLIES + 1)):
            return None
        for other in better.copy():
            if (yield from defeat.after(other).victor(prover)) != mover:
                better.remove(other)
    if not better:
        return None
    punishment = yield from contest.after(move).shortened(prover)
    line = names((yield from punishment.main_line(prover)))
    text = _BLUNDER(
        statement=statements.statement(opponent, goal, punishment.plies, True),
        punishment=line[0],
        better=", ".join(names(better[:_MOVES_NAMED])),
    )
    return Mark(BLUNDER, loses, punishment.plies, names(better), line, text)
