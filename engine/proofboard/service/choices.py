"""An argument that must be one of a few."""

from collections.abc import Collection
from typing import TypeVar

from proofboard.core.errors import InputError, excerpt

_Key = TypeVar("_Key", str, int)


def one_of(name: str, key: _Key | None, table: Collection[_Key]) -> _Key | None:
    if key is not None and key not in table:
        shown, known = excerpt(str(key)), ", ".join(map(str, table))
        raise InputError(
            f"unknown {name} '{shown}'; choose from: {known}",
            f"valeur inconnue pour {name} : « {shown} » ; au choix : {known}",
        )
    return key
