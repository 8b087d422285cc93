"""Turns Abalone self-play games into labelled positions, seen from the side to move."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from proofboard.abalone.rules import geometry
from proofboard.abalone.rules.move import encode
from proofboard.abalone.rules.notation import parse_move
from proofboard.abalone.rules.position import Position
from proofboard.core.errors import InputError
from proofboard.core.search.scores import plies_to_end
from proofboard.lab.play import GameRecord
from proofboard.lab.selfplay import read_games
from proofboard.learn.calibration import fitted_unit, points_of

SYMMETRIES = np.array(
    [
        [geometry.BIT[image[cell]] for cell in geometry.CELL_OF_BIT]
        for image in geometry.symmetries()
    ]
)


@dataclass(frozen=True)
class Samples:
    """One row for each position."""

    marbles: NDArray[np.uint64]  # two bitboards, the mover's first
    scores: NDArray[np.int64]  # two counts of ejections, the mover's first
    opinion: NDArray[np.float32]  # the search's score, as the points it is worth to the mover
    result: NDArray[np.float32]  # the points that the mover went on to make
    game: NDArray[np.int64]
    is_black: NDArray[np.bool_]  # the mover's colour, which our own nets are not told

    def __len__(self) -> int:
        return len(self.game)

    def __getitem__(self, rows: NDArray[np.int64] | NDArray[np.bool_]) -> "Samples":
        return Samples(*(getattr(self, column.name)[rows] for column in fields(self)))

    def target(self, result_share: float) -> NDArray[np.float32]:
        return (self.opinion + result_share * (self.result - self.opinion)).astype(np.float32)

    def split(self, held_out: float, seed: int) -> tuple["Samples", "Samples"]:
        """Training and validation rows. Positions of one game are too alike to be parted."""
        games = np.random.default_rng(seed).permutation(np.unique(self.game))
        if len(games) < 2:
            raise InputError("training needs quiet positions from two games at least")
        is_held_out = np.isin(self.game, games[: max(1, round(held_out * len(games)))])
        return self[~is_held_out], self[is_held_out]


def planes(marbles: NDArray[np.uint64], symmetry: int = 0) -> NDArray[np.float32]:
    """Pairs of bitboards as zeros and ones, rows x 2 x 61, in one of the twelve symmetries."""
    octets = marbles.astype("<u8").view(np.uint8).reshape(-1, 2, 8)
    bits = np.unpackbits(octets, axis=2, bitorder="little")
    return np.array(bits.take(SYMMETRIES[symmetry], axis=2), np.float32)


def read_samples(paths: Sequence[str | Path]) -> Samples:
    """The quiet positions of self-play files. Each file's scores are calibrated on its results."""
    parts = [samples_of(read_games(path), number << 32) for number, path in enumerate(paths)]
    columns = ([getattr(part, column.name) for part in parts] for column in fields(Samples))
    return Samples(*map(np.concatenate, columns))


def samples_of(
    games: Iterable[GameRecord], first_game: int = 0, only_quiet: bool = True
) -> Samples:
    """A position is quiet if the search neither ejected nor saw the end of the game."""
    numbers = array("q")
    for number, game in enumerate(games, first_game):
        position = Position.parse(game.start)
        for text, score in zip(game.moves, game.scores, strict=True):
            move = parse_move(position, text)
            if not only_quiet or (not move.ejects and plies_to_end(score) is None):
                half_points = int(2 * game.points(position.turn))
                numbers.extend(
                    (*position[:4], score, half_points, number, position.turn == "black")
                )
            position = position.after(encode(move))
    rows = np.frombuffer(numbers, np.int64).reshape(-1, 8)
    result = (rows[:, 5] / 2).astype(np.float32)
    opinion = points_of(rows[:, 4], fitted_unit(rows[:, 4], result))
    marbles = rows[:, :2].astype(np.uint64)
    return Samples(marbles, rows[:, 2:4], opinion, result, rows[:, 6], rows[:, 7] == 1)
