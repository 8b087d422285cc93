"""`opponent: PLAYER` has the engine answer the reader's moves."""

from export.site.boards import Embed
from proofboard.games import game_named


def apply(embed: Embed, value: object) -> None:
    game_named(embed.game).player(str(value))  # a wrong name fails the build, not the reader
    embed.config["opponent"] = str(value)
