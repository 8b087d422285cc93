"""Abalone's players, by name."""

from collections.abc import Mapping

from proofboard.abalone import settings
from proofboard.abalone.board import Board, positions_of
from proofboard.abalone.evaluation import ClassicEvaluator
from proofboard.abalone.move import decode
from proofboard.abalone.nets import net_evaluator
from proofboard.abalone.search import Search, plies_to_end
from proofboard.core.errors import InputError, excerpt
from proofboard.core.limits import MAX_DEPTH, Limits, require_range
from proofboard.core.players import (
    Choice,
    Parameter,
    Player,
    PlayerSpec,
    RandomPlayer,
    parse_number,
)
from proofboard.core.steps import Budget, Steps

# Only the top level reads a clock, so the others are equally strong on any device.
LEVELS = {
    "level1": "classic:depth=1,noise=5000",
    "level2": "classic:depth=1,noise=700",
    "level3": "classic:depth=2,noise=350",
    "level4": "classic:depth=3,noise=180",
    "level5": "classic:nodes=5000,noise=60",
    "level6": "classic:nodes=50000,noise=20",
    "level7": "classic:nodes=500000,noise=5",
    "level8": "classic",
}
_ALIASES = {"default": "classic", "plain": "classic:selective=0", **LEVELS}
# Whether a net values positions, in place of the classic evaluation, and whether it orders moves.
_NET_ROLES = {
    "classic": (False, False),
    "nnue": (True, False),
    "nnue-order": (False, True),
    "nnue-both": (True, True),
}
_SLICES_BETWEEN_NEWS = 128  # wording a choice costs about as much as a slice
NAMES = ("default", *_NET_ROLES, "plain", "random", *LEVELS)


def player(spec: str = "default", seed: int = 0) -> Player:
    """A new player: a name, then perhaps limits and options, as in `classic:nodes=5000,edge=-9`."""
    asked = _resolve(spec)
    if asked.name == "random":
        _read_options(asked.name, asked.options, {})
        return RandomPlayer(seed)
    net_values, net_orders = _NET_ROLES[asked.name]
    options = dict(asked.options)
    path = options.pop("net", None) if net_values or net_orders else None
    values = _read_options(asked.name, options, parameters(asked.name) | settings.OPTIONS)
    evaluator = net_evaluator(path) if net_values else ClassicEvaluator(values)
    guide = net_evaluator(path) if net_orders else None
    return Searcher(Search(evaluator, guide, values, seed % 2**64), asked.limits)


def parameters(name: str) -> dict[str, Parameter]:
    """What can be tuned in a player."""
    roles = _NET_ROLES.get(_resolve(name).name)
    if roles is None:
        return {}
    return settings.NET_PRUNING if roles[0] else settings.WEIGHTS | settings.PRUNING


class Searcher(Player):
    """Searches ever deeper until a limit is met. It keeps its table from move to move."""

    def __init__(self, search: Search, limits: Limits) -> None:
        self._search = search
        self.limits = limits

    def _think(self, board: Board, limits: Limits) -> Steps[Choice]:
        search, budget = self._search, Budget(limits)
        search.set_root(positions_of(board))
        for depth in range(1, (limits.depth or MAX_DEPTH) + 1):
            search.begin(depth)
            slices = 0
            while not search.advance(budget.slice_end(search.nodes)):
                if budget.is_spent(search.nodes):
                    return self._choice(depth - 1, budget)
                has_news = slices % _SLICES_BETWEEN_NEWS == 0
                yield from budget.pause(self._choice(depth - 1, budget) if has_news else None)
                slices += 1
            end = plies_to_end(search.score)
            # Pruning can hide a quicker end, or an escape, at the depth that first sees one.
            if (end is not None and 2 * end <= depth + 1) or budget.is_spent(search.nodes):
                break
        return self._choice(depth, budget)

    def _choice(self, depth: int, budget: Budget) -> Choice:
        search = self._search
        line = tuple(map(decode, search.best_line()))
        return Choice(line[0], search.score, depth, search.nodes, budget.seconds, line)


def _resolve(text: str) -> PlayerSpec:
    asked = PlayerSpec.parse(text)
    if asked.name not in NAMES:
        names = ", ".join(NAMES)
        raise InputError(
            f"unknown player '{excerpt(asked.name)}'; the players are: {names}",
            f"joueur inconnu : « {excerpt(asked.name)} » ; les joueurs sont : {names}",
        )
    if asked.name not in _ALIASES:
        return asked
    meant = PlayerSpec.parse(_ALIASES[asked.name])
    return PlayerSpec(meant.name, asked.limits or meant.limits, {**meant.options, **asked.options})


def _read_options(
    who: str, given: Mapping[str, str], known: Mapping[str, Parameter]
) -> dict[str, int]:
    values = {name: option.default for name, option in known.items()}
    for name, text in given.items():
        if name not in known:
            names = ", ".join(["seconds", "nodes", "depth", *known])
            raise InputError(
                f"{who} has no option '{excerpt(name)}'; it has: {names}",
                f"{who} n’a pas d’option « {excerpt(name)} » ; ses options : {names}",
            )
        option = known[name]
        values[name] = require_range(name, parse_number(name, text), option.low, option.high)
    return values
