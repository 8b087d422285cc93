"""What the solver can say of a position without being asked a question."""

from dataclasses import dataclass

from proofboard.abalone import statements
from proofboard.abalone.contest import Contest, names, passed
from proofboard.abalone.position import WINNING_SCORE, Position
from proofboard.abalone.proving import Goal, Prover
from proofboard.core import phrases
from proofboard.core.game import Color
from proofboard.core.phrases import Phrase
from proofboard.core.steps import Steps

_THREAT_PLIES = 4
_WHATEVER = Phrase("whatever {side} plays, {statement}", "quoi que joue {side}, {statement}")
_THREAT = Phrase(
    "Threat: if {side} could pass, {statement}.",
    "Menace : si {side} passait son tour, {statement}.",
)


@dataclass(frozen=True)
class Annotation:
    """`side` forces a "win" or a "gain", or would do so if it were to move: a "threat"."""

    kind: str
    side: Color
    plies: int
    marbles: int | None  # None when the game is at stake
    move: str | None
    line: list[str]
    text: Phrase


def annotations(position: Position, plies: int, prover: Prover) -> Steps[list[Annotation]]:
    """Wins within `plies`, an odd number, and gains that still stand a ply short of it."""
    mover = position.turn
    for side in (mover, mover.other):
        if forced := (yield from _win(position, side, plies, prover)):
            return [(yield from _annotation(forced, prover))]
    for side in (mover, mover.other):
        if forced := (yield from _gain(position, side, plies - 1, prover)):
            found = [(yield from _annotation(forced, prover))]
            break
    else:
        found = []
    turned, horizon = passed(position), min(plies, _THREAT_PLIES)
    threat = yield from _win(turned, turned.turn, horizon, prover)
    if not threat and not (found and found[0].side != mover):
        threat = yield from _gain(turned, turned.turn, horizon - horizon % 2, prover)
    if threat:
        marbles, clause = _stakes(threat)
        text = _THREAT(side=phrases.side(mover), statement=clause)
        found.append(Annotation("threat", turned.turn, threat.plies, marbles, None, [], text))
    return found


def _win(position: Position, side: Color, plies: int, prover: Prover) -> Steps[Contest | None]:
    length = yield from prover.shortest_win(position, side, plies)
    return Contest(position, Goal(side, None), length) if length else None


def _gain(position: Position, side: Color, plies: int, prover: Prover) -> Steps[Contest | None]:
    """The largest gain that stands at the horizon, dated from when it stands for good.

    Every horizon ends on a reply of the other side, so that a trade is no gain.
    """
    lead = position.score(side) - position.score(side.other)
    horizons = range(plies - (side != position.turn), 1, -2)
    found = None
    for marbles in range(1, WINNING_SCORE):
        goal, earlier = Goal(side, lead + marbles), found
        for horizon in horizons:
            if not (yield from prover.holds(position, goal, horizon)):
                break
            found = Contest(position, goal, horizon)
        if found is earlier:
            break
    return found


def _stakes(contest: Contest) -> tuple[int | None, Phrase]:
    side, lead, position = contest.goal.attacker, contest.goal.lead, contest.position
    if lead is None:
        return None, statements.statement(side, "win", contest.plies, True)
    marbles = lead - position.score(side) + position.score(side.other)
    return marbles, statements.statement(side, "gain", contest.plies, True, marbles)


def _annotation(contest: Contest, prover: Prover) -> Steps[Annotation]:
    side, mover = contest.goal.attacker, contest.position.turn
    marbles, clause = _stakes(contest)
    line = names((yield from contest.main_line(prover)))
    move = line[0] if side == mover else None
    if not move:
        clause = _WHATEVER(side=phrases.side(mover), statement=clause)
    kind = "win" if marbles is None else "gain"
    return Annotation(
        kind, side, contest.plies, marbles, move, line, statements.proof(clause, move)
    )
