"""The questions one can ask the solver: wins by continuous fours or threats, within a budget."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from proofboard.core.errors import InputError
from proofboard.core.game import Color
from proofboard.core.limits import Limits, require_range
from proofboard.core.proofs import AbortedError, Asker, Search, Verdict, known_goal
from proofboard.core.steps import Steps, finish
from proofboard.gomoku.board import Board
from proofboard.gomoku.geometry import MAX_SIZE, name_of
from proofboard.gomoku.patterns import PatternBoard
from proofboard.gomoku.position import Position, members
from proofboard.gomoku.quiet import Planner, Win
from proofboard.gomoku.rules import Grid, Rule
from proofboard.gomoku.solver import Solver

GOALS = ("vcf", "vct")  # searched exhaustively
ALL_GOALS = (*GOALS, "win")
MAX_PLIES = MAX_SIZE**2

_SHORTENING_NODES = 300_000  # when no horizon was given


@dataclass(frozen=True)
class Goal:
    """The attacker must make five by fours alone (`vcf`), or by threes and blocks too (`vct`)."""

    attacker: Color
    name: str

    @property
    def with_threes(self) -> bool:
        return self.name != "vcf"


class Prover(Asker):
    """Answers questions from one table and one budget, raising AbortedError once it is spent."""

    def __init__(self, limits: Limits | None = None) -> None:
        super().__init__(limits)
        self._board = PatternBoard()
        self._solver = Solver(self._board)
        self._variant: tuple[Rule, int] | None = None
        self._layers = [(0, 0)]  # the black and the white stones, as each was placed
        self.plan: dict[Position, Win] = {}  # of a `win`, down to where VCTs take over

    @property
    def last_move(self) -> int:
        """The deciding move of the last search."""
        return self._solver.move

    def run(self, search: Search) -> Steps[None]:
        """Spend the budget on another search, up to its answer."""
        return self._answer(search)

    def breathe(self) -> Steps[None]:
        """Pause between short questions, and abort if the whole budget is spent."""
        if self._budget.is_spent(self.nodes):
            raise AbortedError
        yield from self._budget.pause()

    def holds(self, position: Position, goal: Goal, plies: int) -> Steps[bool]:
        """Whether the attacker forces the goal, whichever side is to move."""
        return (yield from self.some_win(position, goal, plies)) is not None

    def some_win(self, position: Position, goal: Goal, plies: int) -> Steps[int | None]:
        """The length of a proof, `plies` at most, that need not be the shortest."""
        if winner := position.winner:
            return 0 if winner == goal.attacker else None
        yield from self._search(position, goal, plies)
        return self._solver.plies if self._solver.is_proved else None

    def shortest_win(self, position: Position, goal: Goal, plies: int) -> Steps[int | None]:
        length = None
        while (
            plies >= 0 and (found := (yield from self.some_win(position, goal, plies))) is not None
        ):
            length, plies = found, found - 2
        return length

    def deciding_move(self, position: Position, goal: Goal, plies: int) -> Steps[int]:
        """A move by which the attacker proves the goal, or the defender refutes it.

        0 if there is none, or if the plies are too few for the defender's move to matter.
        """
        if position.winner:
            return 0
        if goal.name == "win" and (win := self.plan.get(position)) and win.plies <= plies:
            return win.move
        yield from self._search(position, goal, plies)
        return self.last_move

    def _search(self, position: Position, goal: Goal, plies: int) -> Steps[None]:
        self._set_up(position)
        side, attacker = position.turn is Color.WHITE, goal.attacker is Color.WHITE
        self._solver.ask(side, attacker, goal.with_threes, min(plies, MAX_PLIES))
        return self._answer(self._solver)

    def _set_up(self, position: Position) -> None:
        """Bring the pattern board to the position, keeping the stones that it can."""
        board, layers = self._board, self._layers
        if self._variant != (variant := (position.rule, position.size)):
            self._variant = variant
            board.load(Grid(*variant))
            del layers[1:]
        black, white = position[:2] if position.turn is Color.BLACK else position[1::-1]
        while layers[-1][0] & ~black or layers[-1][1] & ~white:
            layers.pop()
        while board.placed >= len(layers):  # an aborted search leaves its line on the board too
            board.undo()
        for point in members(black & ~layers[-1][0]):
            board.place(0, point)
            layers.append((layers[-1][0] | 1 << point, layers[-1][1]))
        for point in members(white & ~layers[-1][1]):
            board.place(1, point)
            layers.append((black, layers[-1][1] | 1 << point))


def solve(
    board: Board,
    goal: str,
    plies: int | None = None,
    *,
    limits: Limits | None = None,
    all_moves: bool = False,
) -> Verdict:
    """Can the side to move force five by continuous fours (`vcf`) or threats (`vct`)?

    `plies` counts up to the five. With it, the search goes on to the shortest win; without it,
    any length will do, and only a little is spent on shortening. `Verdict.shortest` tells which.

    The goal `win` allows quiet moves too. It tries only some, so it is proved or else aborted.
    """
    return finish(solving(board, goal, plies, Prover(limits), all_moves=all_moves, goals=ALL_GOALS))


def solving(
    board: Board,
    goal: str,
    plies: int | None,
    prover: Prover,
    *,
    all_moves: bool = False,
    goals: Sequence[str] = GOALS,
) -> Steps[Verdict]:
    """`solve`, in steps. With the default `goals`, only a spent budget aborts."""
    position = Position.of(board)
    aim = Goal(position.turn, known_goal(goal, goals))
    horizon = position.empty.bit_count()
    if plies is not None:
        horizon = require_range("plies", plies, 1, MAX_PLIES)
    if all_moves and aim.name == "win":
        raise InputError(
            "the goal win tries only some attacks, so it cannot list every move that works",
            "l’objectif win n’essaie que certaines attaques : "
            "il ne peut pas énumérer tous les coups gagnants",
        )
    if winner := position.winner:
        return Verdict(winner == position.turn, False, 0 if winner == position.turn else horizon)
    if aim.name == "win":
        return (yield from _planning(position, horizon, prover))
    try:
        if not (length := (yield from prover.some_win(position, aim, horizon))):
            return Verdict(False, False, horizon, None, (), *prover.cost)
        move, is_shortest = prover.last_move, False
        extra = None if plies else max(prover.nodes, _SHORTENING_NODES)
        with suppress(AbortedError), prover.within(extra):
            while length > 1 and (
                shorter := (yield from prover.some_win(position, aim, length - 2))
            ):
                length, move = shorter, prover.last_move
            is_shortest = True
        moves = []
        for first in position.attacks(aim.with_threes) if all_moves else ():
            if (yield from prover.holds(position.after(first), aim, length - 1)):
                moves.append(name_of(first))
    except AbortedError:
        return Verdict(False, True, horizon, None, (), *prover.cost)
    return Verdict(True, False, length, name_of(move), tuple(moves), *prover.cost, is_shortest)


def _planning(position: Position, horizon: int, prover: Prover) -> Steps[Verdict]:
    planner = Planner(prover, Goal(position.turn, "vct"), Goal(position.turn, "vcf"))
    with suppress(AbortedError):
        if win := (yield from planner.win(position, horizon)):
            return Verdict(True, False, win.plies, name_of(win.move), (), *prover.cost, False)
    return Verdict(False, True, horizon, None, (), *prover.cost)
