"""A worker's task: many games side by side, whose leaves share each call of a net."""

from dataclasses import dataclass
from time import thread_time
from typing import Any
from uuid import uuid4

import numpy as np
import torch

from proofboard import gomoku
from proofboard.core.game import Color
from proofboard.core.players import Player
from proofboard.gomoku import zero
from proofboard.lab.openings import random_opening
from proofboard.lab.play import Rules, chance
from proofboard.learn.zero.evaluation import OnnxWeights, Weights

Arrays = dict[str, Any]  # planes, policy and value, with a row for each position

PROCESS = uuid4().hex  # tells a task that ran here from one that ran in a worker


@dataclass(frozen=True)
class Seat:
    weights: Weights | OnnxWeights
    search: zero.Settings


@dataclass(frozen=True, kw_only=True)
class Series:
    """`net` plays itself, or `opponent`: then games go by pairs, one opening with both colours."""

    purpose: str  # seeds every game
    net: Seat
    opponent: Seat | str | None = None  # a net, or a player's spec
    opening_plies: tuple[int, int]
    search_share: float | None = None  # None for games that must not be learnt from


@dataclass(frozen=True)
class Game:
    moves: str  # with the opening's
    plies: int
    winner: Color | None
    net_color: Color
    positions: Arrays  # none if the games must not be learnt from

    @property
    def points(self) -> float:
        return 0.5 if self.winner is None else float(self.winner is self.net_color)


@dataclass(frozen=True)
class Played:
    games: list[Game]
    cpu_seconds: float
    process: str


def play_games(task: tuple[Series, range]) -> Played:
    series, numbers = task
    torch.set_num_threads(1)
    started = thread_time()
    seats = [seat for seat in (series.net, series.opponent) if isinstance(seat, Seat)]
    nets = [seat.weights.evaluator() for seat in seats]
    batches = [zero.Batch(net) for net in nets]
    playing = tables = [_Table(series, seats, number) for number in numbers]
    while playing := [table for table in playing if table.mover is not None]:
        for side, batch in enumerate(batches):
            waiting = {table.searches[side]: table for table in playing if table.mover == side}
            for search in batch.advance(list(waiting)):
                waiting[search].play(search.decide())
    games = [table.game(nets[0].planes) for table in tables]
    return Played(games, thread_time() - started, PROCESS)


def value_targets(result: float, opinions: list[float], search_share: float) -> list[float]:
    """All for Black. Each target is the next one, drawn towards the search's opinion.

    This is TD(lambda): a share of 0 gives the result alone, and of 1 the opinions alone.
    """
    targets = [result]
    for opinion in reversed(opinions):
        targets.append(search_share * opinion + (1 - search_share) * targets[-1])
    return targets[:0:-1]


class _Table:
    """One game. `mover` is the seat whose search must run, and None once the game is over."""

    def __init__(self, series: Series, seats: list[Seat], number: int) -> None:
        self._series = series
        rules = Rules.of("gomoku", size=series.net.weights.design.size)
        pair = number if series.opponent is None else number // 2
        luck = chance(series.purpose, "opening", pair)
        opening = random_opening(rules, [""], series.opening_plies, luck).position
        board = gomoku.Board(opening, **rules.options)
        luck = chance(series.purpose, "moves", number)
        self.searches = [zero.Search(board, seat.search, luck.getrandbits(32)) for seat in seats]
        self._board = self.searches[0].board
        self._player: Player | None = None
        if isinstance(series.opponent, str):
            self._player = gomoku.player(series.opponent, luck.getrandbits(32))
        self._color = Color.WHITE if number % 2 else Color.BLACK
        self._decisions: list[tuple[int, zero.Decision]] = []  # with 1 for Black, -1 for White
        self.mover: int | None = None
        self._pass_turn()

    def play(self, decision: zero.Decision) -> None:
        if self._series.search_share is not None:
            self._decisions.append((1 if self._board.turn is Color.BLACK else -1, decision))
        self._push(decision.move)

    def game(self, planes: int) -> Game:
        board = self._board
        assert board.outcome
        winner = board.outcome.winner
        positions = self._positions(planes, winner)
        return Game(board.position, len(board.moves), winner, self._color, positions)

    def _push(self, move: str) -> None:
        for search in self.searches:
            search.push(move)
        self._pass_turn()

    def _pass_turn(self) -> None:
        if self._board.outcome:
            self.mover = None
        elif self._series.opponent is None or self._board.turn is self._color:
            self.mover = 0
        elif self._player:
            self._push(self._player.choose(self._board.copy()).move)
        else:
            self.mover = 1

    def _positions(self, planes: int, winner: Color | None) -> Arrays:
        signs = [sign for sign, _ in self._decisions]
        decisions = [decision for _, decision in self._decisions]
        size = self._board.size
        result = 0 if winner is None else 1 if winner is Color.BLACK else -1
        opinions = [sign * decision.move_value for sign, decision in self._decisions]
        targets = value_targets(result, opinions, self._series.search_share or 0)
        stones = np.array([decision.planes for decision in decisions], np.uint8)
        policy = np.array([decision.policy for decision in decisions], np.float16)
        return {
            "planes": stones.reshape(-1, 3, size, size)[:, :planes],
            "policy": policy.reshape(-1, size * size),
            "value": np.multiply(signs, targets).astype(np.float32),
        }
