"""Each game's part in showing a board."""

from typing import Any, Protocol

from proofboard.abalone import view as abalone_view
from proofboard.core.errors import InputError, excerpt
from proofboard.core.view import View
from proofboard.games import game_named

LANGUAGES = ("en", "fr")


class Viewer(Protocol):
    def board_view(self, board: Any, language: str) -> View: ...
    def layouts(self, language: str) -> list[dict[str, str]]: ...


_VIEWERS: dict[str, Viewer] = {"abalone": abalone_view}


def viewer(game: str) -> Viewer:
    return _VIEWERS[game_named(game).name]


def known_language(language: str) -> str:
    if language not in LANGUAGES:
        raise InputError(
            f"unknown language '{excerpt(language)}': use en or fr",
            f"langue inconnue : « {excerpt(language)} » ; utilisez en ou fr",
        )
    return language
