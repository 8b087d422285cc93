"""Markers, by which a text names a result: `{{ speed.ready | s 1 }}`, `{{ table speed.rates }}`."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from export import experiment
from export.publish import licences
from export.publish.language import Language
from export.publish.provenance import provenance
from export.publish.views import Chart, Table
from export.result import Result

# Code is matched first, so that a page can show a marker without using it.
_CODE_OR_MARKER = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|\{\{(.*?)\}\}", re.DOTALL)
_VIEWS = {"table": Table, "chart": Chart}


class MarkerError(LookupError):
    """A marker names nothing that can be shown."""


def substitute(text: str, render: Callable[[str], str]) -> str:
    def replacement(match: re.Match[str]) -> str:
        if match[1]:
            return match[0]
        try:
            return render(" ".join(match[2].split()))
        except LookupError as error:
            raise MarkerError(f"{match[0]}: {error}") from error

    return _CODE_OR_MARKER.sub(replacement, text)


class Renderer:
    """Renders markers in one language. It reads each result once."""

    def __init__(self, language: str) -> None:
        self._say = Language(language)
        self._result = cache(Result.read)

    def figure(self, marker: str) -> str:
        """`NAME.KEY.KEY | STYLE`, as plain text. The key of a list's item is its index."""
        path, _, style = marker.replace("\\|", "|").partition("|")
        name, *keys = path.strip().split(".")
        value: Any = self._result(name).figures
        for key in keys:
            items = dict(enumerate(value)) if isinstance(value, list) else value
            members = {str(k): v for k, v in items.items()} if isinstance(items, dict) else {}
            if key not in members:
                raise LookupError(f"no figure '{key}' among: {', '.join(members)}")
            value = members[key]
        return self._say(value, style.strip())

    def block(self, marker: str, root: str) -> str | None:
        """The HTML of a marker that stands for a block. `root` leads to the site's root."""
        kind, _, target = marker.partition(" ")
        if kind == "provenance":
            return provenance(self._result(target), root, self._say)
        if kind == "licences":
            return licences.table(target, root, self._say)
        if kind not in _VIEWS:
            return None
        name, _, key = target.partition(".")
        view = experiment.named(name).views.get(key)
        if view is None or not isinstance(view, _VIEWS[kind]):
            raise LookupError(f"{name} has no {kind} '{key}'")
        return view.html(self._result(name).figures, self._say)
