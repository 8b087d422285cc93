"""Matches for a player that has no name in the engine, and so cannot go to a worker."""

from collections.abc import Callable

from export.experiment import Records
from export.experiments import _matches
from proofboard.core.limits import Limits
from proofboard.core.players import Player
from proofboard.core.steps import finish
from proofboard.lab.match import Conditions, Match, Tally
from proofboard.lab.play import Rules, playing


def play(
    name: str,
    new_player: Callable[[], Player],
    opponent: str,
    pairs: int,
    limits: Limits,
    seed: int,
    game: str = "abalone",
) -> Records:
    rules, tally = Rules.of(game), Tally()
    player = rules.game.player
    match = Match(Conditions(rules=rules, limits=limits, seed=seed), name, opponent, pairs)
    for pairing in match.pairings():
        seats = (new_player(), player(opponent)), (player(opponent), new_player())
        tally.add([finish(playing(rules.board(pairing.opening), *two, limits)) for two in seats])
    return _matches.stored(match, tally)
