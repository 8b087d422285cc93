"""Fits the weights of Gomoku's `classic` to its own games.

The value is a logistic regression on how the game went on; the promise of a move is a softmax
regression on the move that the search chose. Both problems are convex, so there is no seed.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from math import exp
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from proofboard.core.errors import InputError
from proofboard.core.game import Color
from proofboard.core.scores import plies_to_end
from proofboard.gomoku import Board, Rule, evaluation, movegen, terms
from proofboard.gomoku.board import grid_of
from proofboard.gomoku.geometry import POINT_NAMED, points
from proofboard.gomoku.patterns import PatternBoard
from proofboard.gomoku.settings import MAX_WEIGHT
from proofboard.lab.play import GameRecord

_VALUE_SCALE = 200
_PROMISE_SCALE = 100
_HINDSIGHT = 0.7  # the share of a position's target that comes from the next one's
_DECAY = 2e-5  # keeps the weights of rare terms near zero
_CHOICES = 50_000  # the most moves that the promise is fitted to
_BLENDS = 22050
_ONE_ASSET, _MAKES_FOUR, _UNSTOPPABLE, _MAKES_FIVE = 2, 7, 10, 11


@dataclass(frozen=True)
class Fit:
    weights: dict[str, int]
    positions: int
    choices: int
    value_loss: float
    promise_loss: float


@dataclass
class _Samples:
    counts: list[NDArray[Any]] = field(default_factory=list)  # of each term of the value
    targets: list[float] = field(default_factory=list)
    # For each candidate: its two blends and its two places. The move played comes first.
    candidates: list[NDArray[Any]] = field(default_factory=list)


def fit(games: Iterable[GameRecord], rule: Rule, size: int) -> Fit:
    blend_terms = np.zeros((_BLENDS, len(terms.POINT_TERMS)), np.float32)
    for blend in range(_BLENDS):
        for term in evaluation.terms_of(blend):
            blend_terms[blend, term] += 1
    samples, patterns = _Samples(), PatternBoard()
    for game in games:
        _add_game(samples, game, Board(game.start, rule=rule, size=size), patterns, blend_terms)
    if not samples.targets or not samples.candidates:
        raise InputError("these games hold no position to learn from")
    value, value_loss = _fit_value(samples)
    promise, promise_loss = _fit_promise(samples, torch.from_numpy(blend_terms))
    fitted = zip(terms.VALUE + terms.PROMISE, value + promise, strict=True)
    weights = {name: max(-MAX_WEIGHT, min(round(weight), MAX_WEIGHT)) for name, weight in fitted}
    return Fit(weights, len(samples.targets), len(samples.candidates), value_loss, promise_loss)


def _add_game(
    samples: _Samples,
    game: GameRecord,
    start: Board,
    board: PatternBoard,
    blend_terms: NDArray[Any],
) -> None:
    board.load(grid_of(start))
    side, everywhere = int(start.turn is Color.WHITE), list(points(start.size))
    stones = [0, 0, *(POINT_NAMED[move] for move in start.moves)]
    for move, score, target in zip(game.moves, game.scores, _targets(game, start), strict=True):
        point = POINT_NAMED[move]
        is_over = plies_to_end(score) is not None
        if _is_evaluated(board, side):
            # Continuous fours are found by the search, whatever the evaluation says.
            if not (is_over and score > 0 and board.threat(side, point) >= _MAKES_FOUR):
                samples.counts.append(_counts(board, side, everywhere, blend_terms))
                samples.targets.append(target)
            if len(samples.candidates) < _CHOICES and not (is_over and score < 0):
                listed = [point, *(p for p in movegen.candidates(board, side) if p != point)]
                blends = [evaluation.blends_of(board, who, listed) for who in (side, 1 - side)]
                places = [[evaluation.place_of(p, last) for p in listed] for last in stones[-2:]]
                samples.candidates.append(np.array(blends + places, np.int32))
        board.place(side, point)
        stones.append(point)
        side = 1 - side


def _targets(game: GameRecord, start: Board) -> list[float]:
    """For each position, the mover's chance: its search's opinion, corrected by later ones."""
    chance = game.points(start.turn.other if len(game.moves) % 2 else start.turn)
    targets = []
    for score in reversed(game.scores):
        opinion = 1 / (1 + exp(-score / _VALUE_SCALE))
        chance = (1 - _HINDSIGHT) * opinion + _HINDSIGHT * (1 - chance)
        targets.append(chance)
    return targets[::-1]


def _is_evaluated(board: PatternBoard, side: int) -> bool:
    return not board.count(side, _UNSTOPPABLE) and not board.count(1 - side, _MAKES_FIVE)


def _counts(
    board: PatternBoard, side: int, everywhere: list[int], blend_terms: NDArray[Any]
) -> NDArray[Any]:
    """What multiplies each weight of `terms.VALUE`."""
    sums, threats = [], []
    for who, sign in ((side, 1), (1 - side, -1)):
        sums.append(blend_terms[evaluation.blends_of(board, who, everywhere)].sum(0) * sign / 8)
        at_least = [board.count(who, threat) for threat in range(_ONE_ASSET, _MAKES_FIVE + 1)]
        threats += [sign * (weaker > stronger) for weaker, stronger in pairwise(at_least)]
    return np.concatenate([*sums, threats, [1]], dtype=np.float32)


def _fit_value(samples: _Samples) -> tuple[list[float], float]:
    counts = torch.from_numpy(np.stack(samples.counts)).double()
    targets = torch.tensor(samples.targets).double()
    # The two sides' counts move together, which would slow the descent: take the axes apart.
    moments = counts.T @ counts / len(counts) + 0.01 * torch.eye(counts.shape[1])
    axes = torch.linalg.inv(torch.linalg.cholesky(moments)).T

    def loss(weights: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(counts @ weights, targets)

    weights, reached = _minimise(loss, axes)
    return (weights * _VALUE_SCALE).tolist(), reached


def _fit_promise(samples: _Samples, blend_terms: Tensor) -> tuple[list[float], float]:
    sizes = torch.tensor([listed.shape[1] for listed in samples.candidates])
    own, foe, from_own, from_foe = torch.from_numpy(np.concatenate(samples.candidates, axis=1))
    choice, played = torch.repeat_interleave(sizes), sizes.cumsum(0) - sizes
    parts = [len(names) for names in (terms.MAKES, terms.BLOCKS, terms.FROM_OWN, terms.FROM_FOE)]

    def loss(weights: Tensor) -> Tensor:
        makes, blocks, own_places, foe_places = torch.split(weights, parts)
        nowhere = torch.zeros(1)
        logits = (
            (blend_terms @ makes).index_select(0, own)
            + (blend_terms @ blocks).index_select(0, foe)
            + torch.cat([nowhere, own_places]).index_select(0, from_own)
            + torch.cat([nowhere, foe_places]).index_select(0, from_foe)
        )
        odds = torch.zeros(len(sizes)).index_add(0, choice, logits.clamp(max=60).exp())
        return torch.mean(odds.log() - logits[played])

    weights, reached = _minimise(loss, torch.eye(sum(parts)))
    return (weights * _PROMISE_SCALE).tolist(), reached


def _minimise(loss: Callable[[Tensor], Tensor], axes: Tensor) -> tuple[Tensor, float]:
    """The weights `axes @ place` with the least loss, and that loss."""
    place = torch.zeros(len(axes), dtype=axes.dtype, requires_grad=True)
    descent = torch.optim.LBFGS([place], max_iter=150, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        weights = axes @ place
        total = loss(weights) + _DECAY * weights.square().sum()
        (place.grad,) = torch.autograd.grad(total, place)
        return total.detach()

    descent.step(step)  # type: ignore[no-untyped-call]
    weights = (axes @ place).detach()
    return weights, float(loss(weights))
