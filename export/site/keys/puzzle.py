"""`puzzle: ID` or `puzzle: {goal: win, plies: 3}` makes the board a puzzle, once it is proved."""

from typing import cast

from export.site.boards import Embed
from export.site.proving import proved
from proofboard.core.errors import InputError
from proofboard.core.view import View

_TERMS = ("goal", "plies", "threat")


def apply(embed: Embed, value: object) -> None:
    if isinstance(value, dict):
        if strays := value.keys() - _TERMS:
            raise InputError(f"a puzzle takes {', '.join(_TERMS)}, not '{strays.pop()}'")
        puzzle: object = value | embed.config["options"] | {"position": embed.view["position"]}
    elif isinstance(value, str):
        puzzle = value
    else:
        raise InputError("a puzzle is an id in quotes, or reads like {goal: win, plies: 3}")
    shown = embed.ask("puzzles show", puzzle=puzzle, language=embed.language)
    embed.config["options"] = {name: shown[name] for name in embed.config["options"]}
    embed.view = cast(View, embed.ask("state", position=shown["position"], language=embed.language))
    proved(embed, {term: shown[term] for term in _TERMS if term in shown})
    embed.element, embed.task = "puzzle", shown["text"]
    embed.config |= {"view": embed.view, "puzzle": puzzle, "task": shown["text"]}
