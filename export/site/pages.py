"""The two docs folders: what they hold, and in which order it is shown."""

from math import inf
from pathlib import Path
from typing import Any

from mkdocs.utils.meta import get_data

LANGUAGES = ("en", "fr")

# Games come first, in alphabetical order.
_LAST_SECTIONS = ("experiments", "manual")


def sources(root: Path, language: str) -> dict[str, Path]:
    """Every file of a language, by its name within its docs folder."""
    folder = root / f"docs-{language}"
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("[!.]*.*"))}


def untranslated(root: Path) -> list[str]:
    """The files that one language lacks."""
    names = {language: set(sources(root, language)) for language in LANGUAGES}
    every = set.union(*names.values())
    return sorted(f"docs-{key}/{name}" for key in LANGUAGES for name in every - names[key])


def navigation(root: Path) -> list[Any]:
    """One section a folder; within it, pages go by the `order` of their English front matter."""
    orders = {
        name: get_data(path.read_text("utf-8-sig"))[1].get("order", inf)
        for name, path in sources(root, LANGUAGES[0]).items()
        if path.suffix == ".md"
    }
    sections: dict[str, list[str]] = {}
    for name in sorted(orders, key=orders.__getitem__):
        sections.setdefault(name.rpartition("/")[0], []).append(name)
    loose = sections.pop("", [])
    folders = sorted(sections, key=lambda folder: (folder in _LAST_SECTIONS, folder))
    return [*loose, *({folder.capitalize(): sections[folder]} for folder in folders)]
