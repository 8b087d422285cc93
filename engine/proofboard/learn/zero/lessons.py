"""A searcher's games as positions to imitate, split by game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from proofboard.core.errors import InputError
from proofboard.core.game import Color
from proofboard.gomoku.rules.geometry import coordinates
from proofboard.gomoku.rules.notation import parse_point, split_moves
from proofboard.lab.play import GameRecord, chance
from proofboard.lab.selfplay import read_games, rules_of
from proofboard.learn.calibration import fitted_unit, points_of
from proofboard.learn.zero.positions import Positions
from proofboard.learn.zero.settings import USUAL_UNIT


@dataclass(frozen=True)
class Lessons:
    """Neighbouring positions are near copies, so a game is wholly on one side."""

    training: Positions
    validation: Positions


def board_size(paths: Sequence[Path]) -> int:
    """The size that the games of all these files were played on."""
    sizes = {rules_of(path, "gomoku").options["size"] for path in paths}
    if len(sizes) != 1:
        raise InputError(f"the games must be of one board size, not of {sorted(sizes)}")
    return int(sizes.pop())


def read_lessons(
    paths: Sequence[Path],
    planes: int,
    validation_share: float,
    result_share: float,
    score_unit: float = USUAL_UNIT,
) -> Lessons:
    """The value to learn is the searcher's opinion, mixed with `result_share` of the result."""
    size = board_size(paths)
    training: list[Positions] = []
    validation: list[Positions] = []
    for game, unit in _games(paths, score_unit):
        # By its opening, so that a game played twice cannot be on both sides.
        held_out = chance("split", game.start).random() < validation_share
        positions = positions_of(game, size, planes, result_share, unit)
        (validation if held_out else training).append(positions)
    if not (training and validation):
        raise InputError(
            "too few different games to set some aside for validation: collect more of them"
        )
    held = Positions.joined(validation)
    mixed = torch.randperm(len(held), generator=torch.Generator().manual_seed(0))
    return Lessons(Positions.joined(training), held[mixed])


def positions_of(
    game: GameRecord, size: int, planes: int, result_share: float, unit: float = USUAL_UNIT
) -> Positions:
    """The position before each move that the searcher chose, with that move and its value."""
    opening = split_moves(game.start)
    places = (coordinates(parse_point(move, size)) for move in (*opening, *game.moves))
    points = [row * size + column for column, row in places]
    played = np.eye(size * size, dtype=np.uint8)[points]  # [ply, point]
    plies = np.arange(len(points))
    age = plies[len(opening) :, None] - plies  # of each stone, in each position
    views = [(age > 0) & (age % 2 == 0), (age > 0) & (age % 2 == 1), age == 1][:planes]
    stones = np.stack([view.astype(np.uint8) @ played for view in views], 1)
    opinions = points_of(np.array(game.scores), unit)
    values = 2 * (result_share * _results(game) + (1 - result_share) * opinions) - 1
    return Positions(
        torch.from_numpy(stones.reshape(-1, planes, size, size)),
        torch.from_numpy(played[len(opening) :]),
        torch.from_numpy(values).float(),
    )


def _results(game: GameRecord) -> NDArray[np.float32]:
    """The points that the mover went on to make, at each of the game's moves."""
    plies = len(split_moves(game.start)) + np.arange(len(game.moves))
    black = game.points(Color.BLACK)
    return np.where(plies % 2, 1 - black, black).astype(np.float32)


def _games(paths: Sequence[Path], unit: float) -> Iterator[tuple[GameRecord, float]]:
    """Each with the unit of its scores. A `unit` of 0 is fitted to each file."""
    for path in paths:
        if not (games := list(read_games(path))):
            continue
        if any("/" in game.start for game in games):
            raise InputError("games to imitate must start from a list of moves, not from a set-up")
        its_unit = unit or _fitted_unit(games)
        yield from ((game, its_unit) for game in games)


def _fitted_unit(games: Sequence[GameRecord]) -> float:
    scores = np.concatenate([game.scores for game in games])
    return fitted_unit(scores, np.concatenate([_results(game) for game in games]))
