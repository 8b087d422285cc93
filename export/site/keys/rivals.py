"""`rivals: PLAYER PLAYER` names the players of the match that the Lab page proposes."""

from export.site.boards import Embed
from proofboard.core.errors import InputError
from proofboard.games import game_named


def apply(embed: Embed, value: object) -> None:
    names = str(value).split()
    if len(names) != 2 or not set(names) <= set(game_named(embed.game).player_names):
        raise InputError(f"rivals must name two players of {embed.game}")
    embed.config["rivals"] = names
