"""A goal being fought over: who gets their way, with which moves, and how to resist longest.

Ties are broken by the kind of move and then by its name, never by the order of the search.
"""

from dataclasses import dataclass, replace

from proofboard.abalone.move import decode
from proofboard.abalone.position import Position
from proofboard.abalone.proving import Goal, Prover
from proofboard.core.game import Color
from proofboard.core.steps import Steps

EJECTION, PUSH, QUIET = range(3)


def quietness(move: int) -> int:
    """EJECTION, PUSH or QUIET: the order in which a player looks at moves."""
    return EJECTION if decode(move).ejects else PUSH if decode(move).pushed else QUIET


def by_force(move: int) -> tuple[int, str]:
    return quietness(move), str(decode(move))


def names(moves: list[int]) -> list[str]:
    return [str(decode(move)) for move in moves]


@dataclass(frozen=True)
class Contest:
    """`plies` are those left. A gain that `awaits_move` is counted from after the next one."""

    position: Position
    goal: Goal
    plies: int
    awaits_move: bool = False

    @classmethod
    def attack(cls, position: Position, goal: str, plies: int, marbles: int = 1) -> "Contest":
        """The side to move seeks a `win` or a `gain`."""
        aim = Goal.win(position) if goal == "win" else Goal.gain(position, marbles)
        return cls(position, aim, plies)

    @classmethod
    def defence(cls, position: Position, threat: str, plies: int) -> "Contest":
        """The side to move must leave the other no `win` or `gain` in the `plies` that follow."""
        aim = cls.attack(passed(position), threat, plies).goal
        return cls(position, aim, plies + 1, awaits_move=threat == "gain")

    @property
    def is_over(self) -> bool:
        return self.plies <= 0 or not self.position.moves()

    @property
    def is_for_the_game(self) -> bool:
        return self.goal.lead is None

    def after(self, move: int) -> "Contest":
        position = self.position.after(move)
        goal = Goal.gain(position) if self.awaits_move else self.goal
        return Contest(position, goal, self.plies - 1)

    def extended(self, plies: int) -> "Contest":
        return replace(self, plies=self.plies + plies)

    def victor(self, prover: Prover) -> Steps[Color]:
        """The side that gets its way."""
        attacker = self.goal.attacker
        if self.awaits_move:
            holds = not (yield from self.working_moves(prover, enough=1))
        else:
            holds = yield from prover.holds(self.position, self.goal, self.plies)
        return attacker if holds else attacker.other

    def working_moves(self, prover: Prover, enough: int | None = None) -> Steps[list[int]]:
        """The moves with which the side to move gets its way, the most forcing first."""
        working = []
        for move in self.position.moves() if self.plies else ():
            if (yield from self.after(move).victor(prover)) == self.position.turn:
                working.append(move)
                if len(working) == enough:
                    break
        yield None
        return sorted(working, key=by_force)

    def shortened(self, prover: Prover) -> Steps["Contest"]:
        """A forced win with no more plies than it takes; anything else as it is."""
        if not self.is_for_the_game:
            return self
        length = yield from prover.shortest_win(self.position, self.goal.attacker, self.plies)
        return self if length is None else replace(self, plies=length)

    def best_move(self, prover: Prover) -> Steps[int]:
        """The quickest way to succeed, or else the most stubborn way to fail."""
        if (yield from self.victor(prover)) != self.position.turn:
            return (yield from self.resistance(prover))[0][0]
        quickest = yield from self.shortened(prover)
        return (yield from quickest.working_moves(prover))[0]

    def resistance(self, prover: Prover) -> Steps[list[tuple[int, int]]]:
        """The moves of a side that fails, with the plies then needed, the most stubborn first.

        That one loses latest and, among those, leaves the fewest answers that work.
        """
        ranked = []
        for move in self.position.moves():
            rest = yield from self.after(move).shortened(prover)
            answers = yield from rest.working_moves(prover)
            ranked.append((-rest.plies, len(answers), by_force(move), move))
        return [(move, -plies) for plies, _, _, move in sorted(ranked)]

    def main_line(self, prover: Prover) -> Steps[list[int]]:
        """Both sides' best moves, to the end of the game or of the horizon."""
        contest, line = self, []
        while not contest.is_over:
            line.append((yield from contest.best_move(prover)))
            contest = contest.after(line[-1])
        return line


def passed(position: Position) -> Position:
    """The same marbles with the other side to move, to see what it threatens."""
    own, foe, own_score, foe_score, turn = position
    return Position(foe, own, foe_score, own_score, turn.other)
