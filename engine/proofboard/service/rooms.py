"""Each game keeps the same modules under the same names: `proving`, `review`, `puzzles.rules`."""

import inspect
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from proofboard.core.errors import InputError
from proofboard.games import game_named


def room(game: str, name: str) -> ModuleType:
    return import_module(f"proofboard.{game_named(game).name}.{name}")


def options_for(game: str, function: Callable[..., Any], **options: Any) -> dict[str, Any]:
    """The options that were given, provided that this game's function takes them."""
    given = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() - inspect.signature(function).parameters.keys():
        raise InputError(
            f"{name} does not apply to {game}", f"l’option {name} ne s’applique pas à {game}"
        )
    return given
