"""Can a beginner win? The lowest levels meet rules of thumb that never look at the reply."""

import random
from collections.abc import Callable
from functools import partial

from export.experiment import Experiment, Records
from export.experiments import _matches, _unnamed
from export.publish.language import Text
from export.publish.views import Column, Figures, Table
from proofboard.abalone import Board, Move, geometry
from proofboard.core.limits import Limits
from proofboard.core.players import Choice, Player
from proofboard.core.steps import Steps

LEVELS = ("level1", "level2")
PAIRS = 50
SEED = 1

Taste = Callable[[Move], tuple[int, ...]]


def _pushing(move: Move) -> tuple[int, ...]:
    return move.ejects, bool(move.pushed)


def _advancing(move: Move) -> tuple[int, ...]:
    inwards = sum(
        geometry.distance(start) - geometry.distance(end)
        for start, end in move.steps
        if end and start in move.marbles
    )
    return *_pushing(move), inwards


# What each one likes in a move, and the share of its moves that it plays at random all the same.
BEGINNERS: dict[str, tuple[Taste, float]] = {
    "pusher": (_pushing, 0),
    "careless": (_advancing, 0.5),
    "advancer": (_advancing, 0),
}


class Beginner(Player):
    def __init__(self, name: str, luck: random.Random) -> None:
        self._taste, self._lapses = BEGINNERS[name]
        self._luck = luck

    def _think(self, board: Board, limits: Limits) -> Steps[Choice]:
        yield None
        moves = sorted(board.legal_moves, key=str)
        self._luck.shuffle(moves)
        move = moves[0] if self._luck.random() < self._lapses else max(moves, key=self._taste)
        return Choice(move, line=(move,))


def _play(name: str, level: str, pairs: int) -> Records:
    luck = random.Random(SEED)
    return _unnamed.play(name, lambda: Beginner(name, luck), level, pairs, Limits(), SEED)


def measure() -> Records:
    return {name: {level: _play(name, level, PAIRS) for level in LEVELS} for name in BEGINNERS}


def summarise(records: Records) -> Figures:
    return {
        name: {level: _matches.figures_of(record) for level, record in matches.items()}
        for name, matches in records.items()
    }


def replay(play: Callable[[str, str, int], Records], records: Records) -> tuple[Records, Records]:
    """The first game of each match."""
    recorded = [record for matches in records.values() for record in matches.values()]
    replayed = [play(record["first"], record["second"], 1) for record in recorded]
    first, again = (
        [_matches.tally_of(record).games[0].moves for record in run] for run in (recorded, replayed)
    )
    return first, again


EXPERIMENT = Experiment(
    kind="long",
    measure=measure,
    summarise=summarise,
    replay=partial(replay, _play),
    players=tuple(f"abalone {level}" for level in LEVELS),
    seed=SEED,
    views={
        "matches": Table(
            [
                Column(Text("Model", "Modèle"), "code"),
                Column(Text("Opponent", "Adversaire"), "code"),
                Column(Text("Score (95 % interval)", "Score (intervalle à 95\u202f%)"), "percent"),
                Column(Text("Won · drawn · lost", "Gagnées · nulles · perdues")),
            ],
            lambda figures: (
                [
                    name,
                    level,
                    _matches.points_of(match),
                    _matches.dotted(match[key] for key in ("wins", "draws", "losses")),
                ]
                for level in LEVELS
                for name, matches in figures.items()
                for match in [matches[level]]
            ),
        )
    },
)
