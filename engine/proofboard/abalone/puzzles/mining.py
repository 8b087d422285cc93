"""Finds puzzles in games. Nothing here is an opinion: each filter is a question to the solver."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple
from zlib import crc32

from proofboard.abalone import movegen
from proofboard.abalone.board import Board
from proofboard.abalone.contest import Contest, names, passed
from proofboard.abalone.players import player
from proofboard.abalone.position import Position
from proofboard.abalone.proving import Prover
from proofboard.abalone.puzzles.labels import canonical, kind_of, label
from proofboard.abalone.puzzles.rules import MAX_SOLUTIONS, contest_of
from proofboard.abalone.record import Record
from proofboard.core.puzzles import Puzzle
from proofboard.core.steps import finish


class _Recipe(NamedTuple):
    goal: str
    plies: int
    threat: str
    share: int


# The five kinds get equal shares.
_RECIPES = (
    _Recipe("win", 7, "", 6),
    _Recipe("win", 5, "", 6),
    _Recipe("win", 3, "", 6),
    _Recipe("gain", 6, "", 2),
    _Recipe("gain", 4, "", 4),
    _Recipe("defend", 5, "win", 1),
    _Recipe("defend", 3, "win", 2),
    _Recipe("defend", 4, "gain", 3),
)
_LONGEST_WIN = 7
_MIN_BITS = 1.0  # with fewer, the first move that a player tries is right all the way
_SELF_PLAYER = "classic:depth=3,noise=60"
_SELF_PLAY_PLIES = 300


def mine(games: Iterable[Record], count: int, per_game: int = 1) -> Iterator[Puzzle]:
    """Up to `count` distinct puzzles. Each game is asked first for the recipe furthest behind."""
    made: Counter[_Recipe] = Counter()
    seen: set[tuple[int, ...]] = set()
    shares = sum(recipe.share for recipe in _RECIPES)
    for record in games:
        prover, taken = Prover(), 0
        for recipe in sorted(_RECIPES, key=lambda recipe: made[recipe] / recipe.share):
            if taken == per_game or made[recipe] >= ceil(count * recipe.share / shares):
                continue
            if puzzle := _best_of(record, recipe, seen, prover):
                made[recipe] += 1
                taken += 1
                yield puzzle
                if made.total() == count:
                    return


def self_play(games: int, seed: int) -> Iterator[Record]:
    for number in range(1, games + 1):
        board = Board("belgian", repetitions=3, max_plies=_SELF_PLAY_PLIES)
        engine = player(_SELF_PLAYER, seed=seed << 32 | number)
        while not board.outcome:
            board.push(engine.choose(board).move)
        yield Record.from_board(
            board, {"Event": f"Self-play {seed}.{number}", "Source": "Proofboard"}
        )


def _best_of(
    record: Record, recipe: _Recipe, seen: set[tuple[int, ...]], prover: Prover
) -> Puzzle | None:
    """The game's puzzle with the fewest solutions; the earliest of those."""
    found = []
    for ply, position in enumerate(record.positions()):
        puzzle = Puzzle(str(position), recipe.goal, recipe.plies, recipe.threat)
        if solutions := _solutions(puzzle, prover):
            found.append((len(solutions), ply, position, puzzle, solutions))
    for _, ply, position, puzzle, solutions in sorted(found):
        labels = finish(label(contest_of(puzzle), prover))
        if (key := canonical(position)) in seen or labels.bits < _MIN_BITS:
            continue
        seen.add(key)
        credits = {"event": "Event", "date": "Date", "collection": "Source"}
        source = {name: record.tags[tag] for name, tag in credits.items() if tag in record.tags}
        return replace(
            puzzle,
            id=f"{crc32(repr(key).encode()):08x}",
            solutions=tuple(sorted(names(solutions))),
            details={
                "kind": kind_of(puzzle),
                "themes": labels.themes,
                "difficulty": labels.difficulty,
                "source": {**source, "ply": ply},
            },
        )
    return None


def _solutions(puzzle: Puzzle, prover: Prover) -> list[int]:
    """The few moves that work, or none if this is not a good puzzle."""
    contest = contest_of(puzzle)
    position = contest.position

    def succeeds(question: Contest) -> bool:
        return finish(question.victor(prover)) == position.turn

    if position.winner or not _is_at_stake(puzzle, position, prover):
        return []
    if puzzle.goal != "defend":
        shorter = range(2, puzzle.plies, 2)
        if any(succeeds(contest.extended(-plies)) for plies in shorter) or not succeeds(contest):
            return []
    solutions = finish(contest.working_moves(prover, enough=MAX_SOLUTIONS + 1))
    if not 0 < len(solutions) <= MAX_SOLUTIONS or len(solutions) == len(position.moves()):
        return []
    if puzzle.goal == "win":
        return solutions
    # A marble that is lost again, or a defence that only delays, would teach the wrong move.
    lasts = all(succeeds(contest.after(move).extended(2)) for move in solutions)
    return (
        solutions if lasts and not succeeds(Contest.attack(position, "win", _LONGEST_WIN)) else []
    )


def _is_at_stake(puzzle: Puzzle, position: Position, prover: Prover) -> bool:
    """A defence needs a threat that stands already, and must not turn on counting a trade."""
    if puzzle.goal != "defend":
        return True
    if puzzle.threat == "gain" and movegen.can_eject(position.own, position.foe):
        return False
    threat = Contest.attack(passed(position), puzzle.threat, puzzle.plies)
    return finish(threat.victor(prover)) != position.turn
