"""The two-player games, by name, as the lab and the service see them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from proofboard import abalone
from proofboard.abalone import players as abalone_players
from proofboard.core.errors import InputError, excerpt
from proofboard.core.game import Board
from proofboard.core.players import Parameter, Player


@dataclass(frozen=True)
class Game:
    name: str
    board: Callable[..., Board]  # (position, **options of the game)
    player: Callable[..., Player]  # (spec, seed=0)
    player_names: tuple[str, ...]
    levels: tuple[str, ...]  # weakest first
    parameters: Callable[[str], Mapping[str, Parameter]]  # what can be tuned in a player


GAMES = {
    "abalone": Game(
        "abalone",
        abalone.Board,
        abalone.player,
        abalone_players.NAMES,
        tuple(abalone_players.LEVELS),
        abalone_players.parameters,
    )
}


def game_named(name: str) -> Game:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        known = ", ".join(GAMES)
        raise InputError(
            f"unknown game '{excerpt(name)}'; the games are: {known}",
            f"jeu inconnu : « {excerpt(name)} » ; les jeux sont : {known}",
        ) from None
