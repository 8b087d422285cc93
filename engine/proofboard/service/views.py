"""Each game's part in showing a board."""

from collections.abc import Mapping
from typing import Any, Protocol, cast

from proofboard.core.errors import InputError, excerpt
from proofboard.core.game import Color
from proofboard.core.view import Menu, View
from proofboard.service.rooms import room

LANGUAGES = ("en", "fr")


class Viewer(Protocol):
    def board_view(self, board: Any, language: str) -> View: ...
    def layouts(self, language: str) -> list[dict[str, str]]: ...
    def menus(self, language: str) -> list[Menu]: ...
    def composed(
        self, pieces: Mapping[str, Color], turn: Color, score: Mapping[Color, int]
    ) -> str: ...


def viewer(game: str) -> Viewer:
    return cast(Viewer, room(game, "view"))


def known_language(language: str) -> str:
    if language not in LANGUAGES:
        raise InputError(
            f"unknown language '{excerpt(language)}': use en or fr",
            f"langue inconnue : « {excerpt(language)} » ; utilisez en ou fr",
        )
    return language
