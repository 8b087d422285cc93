"""MkDocs hooks: pages get their markers rendered, and the front end gets each result's figures."""

import json
import logging
import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import meta, write_file

from export import result
from export.publish.markers import MarkerError, Renderer, substitute

log = logging.getLogger("mkdocs.plugins.results")

_blocks: list[str] = []  # of the page being built; Markdown would mangle their HTML
_SLOT = re.compile(r"(<p>)?RESULT-BLOCK-(\d+)(?(1)</p>)")


@event_priority(50)  # before the boards, which may be given a measured position
def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    renderer = Renderer(config.theme["language"])
    _blocks.clear()

    def render(marker: str) -> str:
        if marker == "experiments":
            return substitute(_index(page, files), renderer.figure)
        if (block := renderer.block(marker)) is None:
            return renderer.figure(marker)
        _blocks.append(block)
        return f"RESULT-BLOCK-{len(_blocks) - 1}"

    try:
        return substitute(markdown, render)
    except MarkerError as error:
        log.warning("%s: %s", page.file.src_uri, error)  # fails a strict build
        return markdown


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    return _SLOT.sub(lambda slot: _blocks[int(slot[2])], html)


def on_post_build(config: MkDocsConfig) -> None:
    for path in result.FOLDER.glob("*.json"):
        found = result.Result.read(path.stem)
        fields = {"version": result.VERSION, "stale": found.is_stale, "figures": found.figures}
        target = Path(config.site_dir, "assets", "results", path.name)
        write_file(json.dumps(fields, separators=(",", ":")).encode(), str(target))


def _index(page: Page, files: Files) -> str:
    """The pages beside this one, each with the `answer` of its front matter."""
    folder = posixpath.dirname(page.file.src_uri)
    entries = []
    for file in files.documentation_pages():
        if posixpath.dirname(file.src_uri) == folder and file.src_uri != page.file.src_uri:
            body, front = meta.get_data(file.content_string)
            title = re.search(r"^# (.+)", body, re.MULTILINE)
            if "answer" not in front or not title:
                raise LookupError(f"{file.src_uri} needs a title, and `answer` in its front matter")
            link = f"[{title[1]}]({posixpath.basename(file.src_uri)})"
            entries.append((front.get("order", 0), f"- **{link}**<br>{front['answer'].strip()}\n"))
    return "\n".join(entry for _, entry in sorted(entries))
