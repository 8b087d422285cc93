"""`claim: {goal: win, plies: 3}` is proved, and written under the board."""

from html import escape
from typing import Any

from export.site.boards import Embed
from export.site.proving import proved


def apply(embed: Embed, value: Any) -> None:
    answer = proved(embed, value)
    embed.notes.append(f'<span class="pb-proved">{escape(answer["text"][embed.language])}</span>')
    if value.get("move"):
        embed.config["proof"] = embed.legal_move(answer["move"])
