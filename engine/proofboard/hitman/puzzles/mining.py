"""Sifts generated maps for those on which the obvious route misses par."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from zlib import crc32

from proofboard.core.puzzles import Puzzle
from proofboard.core.steps import finish
from proofboard.hitman.generator import generate
from proofboard.hitman.maps import Map
from proofboard.hitman.planning import routes
from proofboard.hitman.planning.planner import plan
from proofboard.hitman.puzzles import labels
from proofboard.hitman.puzzles.audit import first_actions
from proofboard.hitman.world import WITNESS, World

SIZES = ((4, 4), (5, 5), (7, 6), (8, 8), (10, 9))
EACH = 4
_CROWD = {"walls": 0.17, "guards": 0.13, "civilians": 0.09}
_LEAST_MISS = 3


def mine(each: int = EACH, seed: int = 0) -> Iterator[Puzzle]:
    """So many puzzles of each kind in each size, the easiest of a size first."""
    for width, height in SIZES:
        wanted = Counter(dict.fromkeys(labels.THEMES, each))
        found: dict[str, Puzzle] = {}
        for number in count(seed):
            puzzle = puzzle_of(generate(number, width, height, **_CROWD))
            if puzzle and puzzle.id not in found and wanted[puzzle.details["kind"]]:
                wanted[puzzle.details["kind"]] -= 1
                found[puzzle.id] = puzzle
                if not wanted.total():
                    break
        yield from sorted(found.values(), key=lambda one: (one.details["difficulty"], one.plies))


def puzzle_of(map: Map) -> Puzzle | None:
    best = plan(map)
    par = best.penalty
    # A witness whom no plan avoids would dwarf all that the reader can decide.
    if par is None or not best.optimal or par - len(best.actions) >= WITNESS:
        return None
    obvious = routes.shortest(map)
    if obvious is None or obvious < par + _LEAST_MISS:
        return None
    if not (themes := labels.themes_of(map, best)):
        return None
    return Puzzle(
        position=map.line,
        goal="par",
        plies=len(best.actions),
        solutions=finish(first_actions(World(map), par)),
        id=f"{crc32(map.line.encode()):08x}",
        details={
            "par": par,
            "obvious": obvious,
            "kind": themes[0],
            "themes": themes,
            "difficulty": labels.difficulty_of(map, best, themes),
        },
    )
