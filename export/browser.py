"""Chromium and a local server, for the tests and experiments that run in a browser."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from export import ROOT, wasm
from export.wasm.tools import folder_of, run

_BARE_PAGE = """<!doctype html><html lang="en"><title>Engine</title><link rel="icon" href="data:,">
<script type="module">import { engine } from "./client.js"; window.engine = engine;</script>"""


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Serves a folder on this machine, and gives its address."""
    handler = partial(_QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def engine_page() -> Iterator[str]:
    """The address of a bare page that holds the site's engine client, as `window.engine`."""
    source = ROOT / "site" / "src" / "engine"
    with folder_of({"index.html": _BARE_PAGE.encode()}) as folder:
        shutil.copytree(wasm.build(), folder / "engine")
        esbuild = ROOT / "site" / "node_modules" / ".bin" / "esbuild"
        entries = (source / "client.ts", source / "worker.ts")
        run(esbuild, *entries, "--bundle", "--format=esm", "--outdir=.", cwd=folder)
        with serving(folder) as address:
            yield address


def call_in(page: Page, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """`proofboard.service.call`, in a page."""
    answer: dict[str, Any] = page.evaluate("call => proofboard.call(...call)", [name, arguments])
    return answer
