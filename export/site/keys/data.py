"""`data: OPERATION` gives the element an operation's answer before the engine has loaded."""

from export.site.boards import Embed
from proofboard.service import call


def apply(embed: Embed, value: object) -> None:
    embed.config[str(value)] = call(f"{embed.game} {value}", {"language": embed.language})
