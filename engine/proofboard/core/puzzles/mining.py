"""Shares a quota of puzzles out among recipes, whatever the game."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from math import ceil
from typing import Any, TypeVar
from zlib import crc32

from proofboard.core.puzzles import Puzzle
from proofboard.core.puzzles.labels import Labels

_Game = TypeVar("_Game")
_Recipe = TypeVar("_Recipe")
_CREDITS = {"event": "Event", "date": "Date", "collection": "Source"}


def mine(
    games: Iterable[_Game],
    shares: Mapping[_Recipe, int],
    candidates: Callable[[_Game, _Recipe], Iterable[Puzzle]],
    count: int,
    per_game: int,
) -> Iterator[Puzzle]:
    """Up to `count` distinct puzzles. Each game is asked first for the recipe furthest behind."""
    made: Counter[_Recipe] = Counter()
    seen: set[str] = set()
    total = sum(shares.values())
    for game in games:
        taken = 0
        for recipe in sorted(shares, key=lambda recipe: made[recipe] / shares[recipe]):
            if taken == per_game or made[recipe] >= ceil(count * shares[recipe] / total):
                continue
            if puzzle := next((p for p in candidates(game, recipe) if p.id not in seen), None):
                seen.add(puzzle.id)
                made[recipe] += 1
                taken += 1
                yield puzzle
                if made.total() == count:
                    return


def published(
    puzzle: Puzzle, key: Hashable, kind: str, labels: Labels, tags: Mapping[str, str], ply: int
) -> Puzzle:
    """With its id, labels and source. `key` is the same for a position and its mirror images."""
    source: dict[str, Any] = {name: tags[tag] for name, tag in _CREDITS.items() if tag in tags}
    details = {"kind": kind, "themes": labels.themes, "difficulty": labels.difficulty}
    return replace(
        puzzle,
        id=f"{crc32(repr(key).encode()):08x}",
        details={**puzzle.details, **details, "source": {**source, "ply": ply}},
    )
