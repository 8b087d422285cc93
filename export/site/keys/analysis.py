"""`analysis: {extension: apgn, notation: aba-pro}` makes the board the Analysis page.

`extension` names exported files, and `notation` is that of a pasted game that states none.
"""

from export.site.boards import Embed
from proofboard.core.errors import InputError


def apply(embed: Embed, value: object) -> None:
    if not (isinstance(value, dict) and "extension" in value):
        raise InputError("analysis reads like {extension: apgn, notation: aba-pro}")
    embed.element = "analysis"
    embed.config |= {
        "files": value,
        "layouts": embed.ask("players", language=embed.language)["layouts"],
        "unit": embed.ask("review", position=embed.view["position"])["scale"],
    }
