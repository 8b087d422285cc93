"""Chromium and a local server, for the tests and experiments that run in a browser."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from export import wasm
from export.site import assets
from export.wasm.tools import folder_of

_UNWANTED_FEATURES = (
    # Each new window would spend a second of processor time on its address bar's menus.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # This list replaces Playwright's, which keeps the browser off the network and steady.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "HttpsUpgrades", "PaintHolding"),
    *("HttpsFirstBalancedModeAutoEnable", "DestroyProfileOnBrowserClose"),
)
# Playwright can neither watch nor intercept a shared worker. After this script, each page starts
# an engine of its own, as it does in Firefox and Safari.
OWN_WORKER = "delete window.SharedWorker"
_BARE_PAGE = """<!doctype html><html lang="en"><title>Engine</title><link rel="icon" href="data:,">
<script type="module">import { engine } from "./assets/%s"; window.engine = engine;</script>"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page may be left while it loads
            super().handle()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a connection that finds the queue full waits a whole second


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[f"--disable-features={','.join(_UNWANTED_FEATURES)}"],
        )


@contextmanager
def serving(folder: Path, handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    """Serves a folder on this machine, and gives its address."""
    with _Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def engine_page(handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    """The address of a bare page that holds the site's engine client, as `window.engine`."""
    with folder_of({}) as folder:
        assets.publish_engine(wasm.build(), folder / "assets")
        client = assets.bundle(folder / "assets")["src/engine/client.ts"][0]
        (folder / "index.html").write_text(_BARE_PAGE % client, "utf-8")
        with serving(folder, handler) as address:
            yield address


def call_in(page: Page, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """`proofboard.service.call`, in a page."""
    answer: dict[str, Any] = page.evaluate("call => proofboard.call(...call)", [name, arguments])
    return answer
