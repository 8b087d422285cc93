"""One search index a language, which finds a word typed with or without its accents."""

import json
import re
from pathlib import Path

from export import ROOT
from export.site.pages import LANGUAGES

_INDEX = "search/search_index.json"
_ACCENTS = ROOT / "site" / "src" / "search" / "accents.js"


def split_index(site: Path) -> None:
    """Replace the index of all pages by one at the root of each language, read without accents."""
    index = json.loads((site / _INDEX).read_text("utf-8"))
    folders = {language: f"{language}/" for language in LANGUAGES[1:]}
    for language in LANGUAGES:
        folder = folders.get(language, "")
        entries = [
            entry | {"location": entry["location"].removeprefix(folder)}
            for entry in index["docs"]
            if folder == next(filter(entry["location"].startswith, folders.values()), "")
        ]
        config = index["config"] | {"lang": [language]}
        path = site / folder / _INDEX
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({"config": config, "docs": entries}), "utf-8")
    (worker,) = site.glob("assets/javascripts/workers/search.*.js")
    worker.write_bytes(_ACCENTS.read_bytes() + worker.read_bytes())


def use_own_index(html: str, language: str) -> str:
    """The theme looks for its index under the `base` of the page's settings."""
    if language == LANGUAGES[0]:
        return html
    return re.sub(r'(id="__config".*?"base": ")([^"]*)', rf"\1\2/{language}/", html, count=1)
