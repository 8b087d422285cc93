"""The built site, served under a sub-path, and a Chromium that tolerates no error on it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from export import ROOT
from export.browser import OWN_WORKER, chromium, serving
from export.site import offline

# Many waits include loading the engine, on a machine that may be busy.
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The folder that PROOFBOARD_SITE names, or else a fresh build."""
    if built := os.environ.get("PROOFBOARD_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet", "-d", folder]
    subprocess.run(command, cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="session")
def small_site(site_folder, tmp_path_factory):
    """The site with only a few of its pages, which a browser copies far sooner."""
    folder = tmp_path_factory.mktemp("small") / "site"
    shutil.copytree(site_folder, folder, ignore=shutil.ignore_patterns("index.html", "results"))
    for name in ("*/play", "fr/hitman/play", "[ah]*/rules", "gomoku/statistics", "manual/install"):
        for page in site_folder.glob(f"{name}/index.html"):
            shutil.copy(page, folder / page.relative_to(site_folder))
    offline.finish(folder)
    return folder


@pytest.fixture(scope="session")
def site(site_folder, tmp_path_factory):
    """The address of the English home page, ending with a slash."""
    root = tmp_path_factory.mktemp("host")
    (root / "wiki").symlink_to(site_folder)
    with serving(root) as address:
        yield f"{address.rstrip('/')}/wiki/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, site):
    """`visit("fr/abalone/play/", **context options)` opens a page.

    The test fails on a request to another host, or on a console error that does not hold the text
    `expected`. No offline copy is made, unless it is given `service_workers="allow"`.
    """
    contexts, faults = [], []

    def open_page(path="", expected=None, **options):
        def on_console(message):
            if message.type == "error" and not (expected and expected in message.text):
                faults.append(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if not request.url.startswith((site, "data:", "blob:")):
                faults.append(f"outside request: {request.url}")

        context = browser.new_context(**{"service_workers": "block"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(OWN_WORKER)
        contexts.append(context)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.goto(site + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
