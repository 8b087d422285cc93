"""`collection: true` makes the board the Puzzle page, with enough to show any puzzle at once."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import count
from typing import Any

from export.site.boards import Embed
from proofboard.core.view import Menu

_EPOCH = date(1970, 1, 1)


def apply(embed: Embed, value: object) -> None:
    listing = embed.ask("puzzles list", language=embed.language)
    puzzles = sorted(listing.pop("puzzles"), key=lambda puzzle: puzzle["difficulty"])
    # Labels that depend on the position wait for the engine.
    labels = embed.view["labels"]
    entries = []
    for puzzle in puzzles:
        options = {name: puzzle.get(name, usual) for name, usual in embed.config["options"].items()}
        view = embed.ask("state", position=puzzle["position"], **options)
        if view["labels"] != labels:
            labels = [label for label in labels if label in view["labels"]]
        entries.append(_entry(embed, puzzle, view) | ({"options": options} if options else {}))
    menus = [_narrowed(menu, puzzles) for menu in embed.config["menus"]]
    menus = [menu for menu in menus if len(menu["values"]) > 1]
    dailies = rota(lambda day: embed.ask("puzzles show", date=str(day))["id"])
    embed.element = "puzzles"
    embed.view = embed.view | {"pieces": {}, "moves": [], "labels": labels, "description": ""}
    embed.config |= {
        "view": embed.view,
        "collection": listing | {"puzzles": entries, "rota": dailies, "menus": menus},
    }


def _narrowed(menu: Menu, puzzles: list[dict[str, Any]]) -> Menu:
    used = {puzzle.get(menu["name"]) for puzzle in puzzles}
    return menu | {"values": [choice for choice in menu["values"] if choice[0] in used]}


def _entry(embed: Embed, puzzle: dict[str, Any], view: dict[str, Any]) -> dict[str, Any]:
    """No solution goes in the page."""
    places: dict[str, list[str]] = {}
    for place, kind in view["pieces"].items():
        places.setdefault(kind, []).append(place)
    source = puzzle["source"]
    return {name: puzzle[name] for name in ("id", "position", "kind", "themes", "difficulty")} | {
        "task": embed.ask("puzzles show", puzzle=puzzle["id"], language=embed.language)["text"],
        "turn": view["turn"],
        "pieces": {kind: " ".join(cells) for kind, cells in places.items()},
        "source": ", ".join(source[name] for name in ("event", "date") if source.get(name)),
    }


def rota(daily_id: Callable[[date], str]) -> list[str]:
    """The daily puzzles from 1 January 1970, until they come round again."""
    ids: list[str] = []
    for days in count():
        daily = daily_id(_EPOCH + timedelta(days))
        if ids and daily == ids[0]:
            break
        ids.append(daily)
    return ids
