"""`arrows: MOVE MOVE…` points out legal moves."""

from export.site.boards import Embed


def apply(embed: Embed, value: object) -> None:
    embed.config["arrows"] += [embed.legal_move(text) for text in str(value).split()]
