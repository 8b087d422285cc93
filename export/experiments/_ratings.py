"""The measured results that the site shows beside each player, whichever experiment made them."""

from collections.abc import Iterable

from export.publish.views import Figures

_SHOWN = ("first", "second", "wins", "draws", "losses", "elo", "limits")


def rated(game: str, matches: Iterable[Figures]) -> list[Figures]:
    """What an experiment puts under `ratings` in its figures, for matches of shipped players.

    A match speaks for both of its players. The first one listed for a player is its headline.
    """
    return [{"game": game} | {key: match[key] for key in _SHOWN} for match in matches]
