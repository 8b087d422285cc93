"""`nets: true` gives Gomoku's Lab page more nets to play, and its Analysis page a heat map."""

from export.site.boards import Embed
from export.wasm.nets import raced_nets
from proofboard.gomoku.zero.loading import SHIPPED


def apply(embed: Embed, value: object) -> None:
    embed.config["nets"] = {"sizes": list(SHIPPED), "raced": [net.name for net in raced_nets()]}
