"""One search index a language, which finds a word typed with or without its accents."""

import json
import re
import unicodedata
from pathlib import Path

from export.site.pages import LANGUAGES

_INDEX = "search/search_index.json"
_ACCENTED_WORD = re.compile(r"\b\w*[^\W\x00-\x7f]\w*")


def split_index(site: Path) -> None:
    """Replace the index of all pages by one at the root of each language."""
    index = json.loads((site / _INDEX).read_text("utf-8"))
    folders = {language: f"{language}/" for language in LANGUAGES[1:]}
    for language in LANGUAGES:
        folder = folders.get(language, "")
        entries = [
            entry
            | {
                "location": entry["location"].removeprefix(folder),
                "plain_title": _without_accents(entry["title"]),
                "plain_text": _without_accents(entry["text"]),
            }
            for entry in index["docs"]
            if folder == next(filter(entry["location"].startswith, folders.values()), "")
        ]
        fields = index["config"]["fields"]
        fields = fields | {"plain_title": fields["title"], "plain_text": fields["text"]}
        config = index["config"] | {"lang": [language], "fields": fields}
        path = site / folder / _INDEX
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({"config": config, "docs": entries}), "utf-8")


def use_own_index(html: str, language: str) -> str:
    """The theme looks for its index under the `base` of the page's settings."""
    if language == LANGUAGES[0]:
        return html
    return re.sub(r'(id="__config".*?"base": ")([^"]*)', rf"\1\2/{language}/", html, count=1)


def _without_accents(text: str) -> str:
    words = " ".join(_ACCENTED_WORD.findall(text)).replace("œ", "oe")
    return unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
