"""`survey: PLAYER` shows a net's policy and search as a heat map. The build makes the first."""

from export.site.boards import Embed


def apply(embed: Embed, value: object) -> None:
    place = {"position": embed.view["start"], "moves": embed.view["history"]}
    found = embed.ask("survey", player=str(value), **place)
    embed.element = "survey"
    embed.config["surveyor"] = str(value)
    embed.config["findings"] = {key: found[key] for key in ("policy", "frames")}
