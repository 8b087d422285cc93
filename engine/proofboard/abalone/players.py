"""Abalone's players, by name."""

from collections.abc import Mapping

from proofboard.abalone.nnue.evaluator import NnueEvaluator
from proofboard.abalone.nnue.network import Network
from proofboard.abalone.rules.board import Board, positions_of
from proofboard.abalone.rules.move import Move, decode, encode
from proofboard.abalone.search import settings
from proofboard.abalone.search.alphabeta import Search
from proofboard.abalone.search.evaluation import ClassicEvaluator, Evaluator
from proofboard.core.limits import Limits
from proofboard.core.players import Parameter, Player, RandomPlayer
from proofboard.core.rated import RATED, rated_player
from proofboard.core.roster import Roster, read_options
from proofboard.core.search.lines import MultiLineDeepening
from proofboard.core.search.scores import plies_to_end
from proofboard.core.search.weights_file import load_net

# Only the top level reads a clock, so the others are equally strong on any device.
LEVELS = {
    "level1": "classic:depth=1,noise=10000",
    "level2": "classic:depth=2,noise=4000",
    "level3": "classic:depth=3,noise=2000",
    "level4": "classic:depth=3,noise=250",
    "level5": "classic:nodes=3000,noise=90",
    "level6": "nnue:nodes=1200,noise=25",
    "level7": "nnue:nodes=13000,noise=5",
    "level8": "nnue",
}
LADDER = {
    0: "random",
    400: LEVELS["level1"],
    690: "classic:depth=2,noise=7000",
    820: LEVELS["level2"],
    1130: "classic:depth=3,noise=3600",
    1490: LEVELS["level3"],
    1820: "classic:depth=3,noise=900",
    2260: LEVELS["level4"],
    2530: "classic:nodes=1800,noise=150",
    2870: LEVELS["level5"],
    2880: "nnue:nodes=400,noise=80",
    3450: "nnue:nodes=700,noise=45",
    3740: LEVELS["level6"],
    4090: "nnue:nodes=3500,noise=12",
    4480: LEVELS["level7"],
    5000: "nnue:nodes=2000000,noise=1",
}
# Whether a net values positions, in place of the classic evaluation, and whether it orders moves.
_NET_ROLES = {
    "classic": (False, False),
    "nnue": (True, False),
    "nnue-order": (False, True),
    "nnue-both": (True, True),
}
# Fitted by the experiment `chances`.
CHANCE_SCALES = {"classic": 2276, "nnue": 231}
NAMES = ("default", *_NET_ROLES, "plain", "random", *LEVELS)
_PRESETS = {"default": "nnue:siege_weight=120", "plain": "classic:selective=0", **LEVELS}
_ROSTER = Roster((*NAMES, RATED), _PRESETS)


def player(spec: str = "default", seed: int = 0) -> Player:
    """A new player: a name, then perhaps limits and options, as in `classic:nodes=5000,edge=-9`."""
    asked = _ROSTER.resolve(spec)
    if asked.name == RATED:
        return rated_player(asked, LADDER, player, seed)
    if asked.name == "random":
        read_options(asked.name, asked.options, {})
        return RandomPlayer(seed)
    net_values, net_orders = _NET_ROLES[asked.name]
    options = dict(asked.options)
    path = options.pop("net", None) if net_values or net_orders else None
    values = read_options(asked.name, options, parameters(asked.name) | settings.OPTIONS, "abalone")
    evaluator = NnueEvaluator(load_net(Network, path)) if net_values else ClassicEvaluator(values)
    guide = NnueEvaluator(load_net(Network, path)) if net_orders else None
    return searcher(evaluator, guide, values, asked.limits, seed)


def searcher(
    evaluator: Evaluator,
    guide: Evaluator | None,
    values: Mapping[str, int],
    limits: Limits,
    seed: int = 0,
) -> Player:
    unrefined = settings.UNREFINED
    values = {**unrefined, **values} if values["selective"] else {**values, **unrefined}
    return Searcher(Search(evaluator, guide, values, seed % 2**64), limits)


def parameters(name: str) -> dict[str, Parameter]:
    """What can be tuned in a player."""
    roles = _NET_ROLES.get(_ROSTER.resolve(name).name)
    if roles is None:
        return {}
    return settings.NET_PRUNING if roles[0] else settings.WEIGHTS | settings.PRUNING


def chance_scale(spec: str) -> int | None:
    """The score at which this player's odds of winning are e to 1, if that has been measured."""
    roles = _NET_ROLES.get(_ROSTER.resolve(spec).name)
    return roles and CHANCE_SCALES["nnue" if roles[0] else "classic"]


class Searcher(MultiLineDeepening[Search]):
    _move = staticmethod(decode)

    def _number(self, move: Move) -> int:
        return encode(move)

    def _set_root(self, board: Board) -> None:
        self._search.set_root(positions_of(board))

    def _is_settled(self, depth: int) -> bool:
        # Pruning can hide a quicker end, or an escape, at the depth that first sees one.
        end = plies_to_end(self._search.score)
        return end is not None and 2 * end <= depth + 1
