"""The offline copy, with the server really stopped, and updates, with a second build deployed."""

import json
import shutil
from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from export.browser import OWN_WORKER, QuietHandler, call_in, serving
from export.site import assets, offline
from proofboard.service import call

ZERO = ("gomoku best", {"position": "h8i9", "player": "zero", "nodes": 4})
DEDUCE = ("hitman state", {"map": "course", "phase": 1, "deduce": True})
GAMES = {
    "abalone/play/#v=1&position=belgian&opponent=human": ("[data-cell=a1]", "[data-cell=d4]"),
    "gomoku/play/#v=1&opponent=human": ("[data-cell=h8]",),
    "hitman/play/#v=1&map=course&phase=2": (".pb-steering button >> nth=0",),
}
KEPT = """async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({url}) => url) }"""
UPDATE = """async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    while (worker && !["activated", "redundant"].includes(worker.state))
        await new Promise((changed) => { worker.onstatechange = changed });
    return worker?.state }"""


class Host:
    """A server of its own, under a sub-path, and a browser that has never been there."""

    def __init__(self, browser, root, build):
        self.asked = asked = []

        class Handler(QuietHandler):
            def log_request(self, *_):
                asked.append(self.path)

        self._link, self._server = root / "wiki", ExitStack()
        self.deploy(build)
        self.site = self._server.enter_context(serving(root, Handler)) + "wiki/"
        self.context = browser.new_context(reduced_motion="reduce")
        self.context.set_default_timeout(120_000)

    def deploy(self, build):
        self._link.unlink(missing_ok=True)
        self._link.symlink_to(build)

    def open(self, path):
        page = self.context.new_page()
        page.goto(self.site + path)
        return page

    def stop(self):
        """Nothing is left to the browser's own cache either."""
        self._server.close()
        self.context.new_cdp_session(self.context.pages[0]).send("Network.clearBrowserCache")


@pytest.fixture
def host(browser, small_site, tmp_path):
    host = Host(browser, tmp_path, small_site)
    yield host
    host.stop()
    host.context.close()


@pytest.fixture(scope="module")
def second_build(small_site, tmp_path_factory):
    """A page, the engine, a lazy archive and a net have changed, and with them the scripts."""
    folder = tmp_path_factory.mktemp("second")
    site, engine = folder / "site", folder / "engine"
    shutil.copytree(small_site, site, ignore=lambda at, _: ["engine"] * at.endswith("assets"))
    manifest = json.loads((small_site / "assets/engine/manifest.json").read_bytes())
    for name, file in manifest["files"].items():
        content = (small_site / "assets/engine" / file["hash"] / name).read_bytes()
        if name in ("proofboard.zip", "lazy/hitman.zip", "lazy/nets/zero15.onnx"):
            content += b"\x32\x01!"  # a zip ignores it, and a net takes it for its description
            file["hash"] = file["hash"][::-1]
        (engine / name).parent.mkdir(parents=True, exist_ok=True)
        (engine / name).write_bytes(content)
    (engine / "manifest.json").write_text(json.dumps(manifest))
    assets.publish_engine(engine, site / "assets")
    page = site / "manual/install/index.html"
    page.write_text(page.read_text("utf-8").replace("</h1>", ", second edition</h1>"), "utf-8")
    offline.finish(site)
    return site


def hashed_files(build):
    found = (path for folder in ("code", "engine") for path in build.glob(f"assets/{folder}/**/*"))
    return {path.relative_to(build).as_posix() for path in found if path.is_file()}


def wait_for_copy(page):
    expect(page.locator(".pb-offline")).not_to_be_empty()


def position(page):
    return page.locator(".pb-cells").get_attribute("aria-label")


@pytest.mark.parametrize("folder", ["", "fr/"])
def test_the_site_is_installable_in_the_language_of_the_page(visit, site, folder):
    page = visit(f"{folder}manual/install/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not found["errors"]
    manifest = found["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (site + folder, site)
    assert manifest["display"] == "kStandalone"
    width = (
        "async url => (await createImageBitmap(await (await fetch(url)).blob())).width"  # it draws
    )
    icons = json.loads(found["data"])["icons"]
    widths = {page.evaluate(width, urljoin(found["url"], icon["src"])) for icon in icons}
    assert widths == {192, 512}


def test_one_visit_to_a_board_is_enough_to_use_the_whole_site_offline(host, site_folder):
    host.deploy(site_folder)
    page = host.open("gomoku/play/")
    move = call_in(page, *ZERO)["move"]
    wait_for_copy(page)
    assert len([url for url in host.asked if url.endswith(".onnx")]) == 1
    host.stop()

    pages = {
        path.relative_to(site_folder).as_posix(): path.stat().st_size
        for path in site_folder.rglob("*.html")
    }
    size = "all => Promise.all(all.map(async (url) => (await (await fetch(url)).blob()).size))"
    assert page.evaluate(size, [host.site + name for name in pages]) == list(pages.values())

    puzzle = call("abalone puzzles list", {"kind": "win2"})["puzzles"][0]
    page.goto(f"{host.site}fr/abalone/puzzles#v=1&puzzle={puzzle['id']}")  # with no slash
    page.fill("[name=move]", puzzle["solutions"][0])
    page.keyboard.press("Enter")
    page.wait_for_selector(".pb-feedback[data-tone=correct]")
    assert call_in(page, *ZERO)["move"] == move
    assert call_in(page, *DEDUCE)["cells"] == call(*DEDUCE)["cells"]

    page.goto(host.site + "gomoku/workshop/")
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_function("document.querySelector('pb-board').view.history.length > 3")

    page.goto(host.site + "fr/abalone/puzzles/")
    page.locator("input[name=query]").click()
    page.keyboard.type("regles")
    page.locator(".md-search-result__link").first.click()
    expect(page.locator("h1")).to_contain_text("règles")
    assert page.goto(host.site + "nowhere/").status == 404


def test_tabs_keep_their_build_and_their_games_through_an_update(host, small_site, second_build):
    old, new = hashed_files(small_site), hashed_files(second_build)
    tabs, asked = [], []
    for address, targets in GAMES.items():
        tabs.append(tab := host.open(address))
        tab.wait_for_selector(".pb-live")
        for target in targets:
            tab.click(target)
        tab.wait_for_url(lambda url: "moves=" in url or "actions=" in url)
        expect(tab.locator("pb-board [aria-live]").first).not_to_be_empty()
    abalone, gomoku, _ = tabs
    call_in(gomoku, *ZERO)
    gomoku.get_by_role("button", name="Resign").click()
    gomoku.get_by_role("button", name="Yes, resign").click()
    wait_for_copy(abalone)
    positions = list(map(position, tabs))
    host.context.on("request", lambda request: asked.append(request.url.removeprefix(host.site)))

    host.deploy(second_build)
    abalone.evaluate(UPDATE)
    host.stop()

    # The server and the service worker are of the new build, but this tab still finds its own.
    asked.clear()
    assert call_in(abalone, *DEDUCE)["cells"] == call(*DEDUCE)["cells"]
    assert call_in(abalone, *ZERO)["nodes"] == 4
    assert not set(asked) & new - old
    assert list(map(position, tabs)) == positions

    asked.clear()
    for tab, before in zip(tabs, positions, strict=True):
        tab.reload()
        expect(tab.locator(".pb-cells")).to_have_attribute("aria-label", before)
    assert call_in(gomoku, *ZERO)["nodes"] == 4  # the net's new version came with the update
    assert set(asked) & new - old
    assert not set(asked) & old - new
    abalone.get_by_role("button", name="Resign").click()
    abalone.get_by_role("button", name="Yes, resign").click()
    expect(abalone.locator(".pb-standing")).to_contain_text("This game is saved")

    # The old build goes with the last tab that might need it.
    assert {host.site + name for name in old - new} & set(abalone.evaluate(KEPT))
    for tab in tabs[1:]:
        tab.close()
    abalone.goto(host.site + "gomoku/statistics/")
    expect(abalone.locator(".pb-games a")).to_have_count(1)
    wait_for_copy(abalone)
    assert not {host.site + name for name in old - new} & set(abalone.evaluate(KEPT))
    abalone.goto(host.site + "manual/install/")
    expect(abalone.locator("h1")).to_contain_text("second edition")


def test_only_a_board_fetches_a_copy_and_only_a_whole_one_is_used(
    host, small_site, second_build, tmp_path
):
    page = host.open("manual/install/")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    page.goto(host.site + "abalone/rules/")
    wait_for_copy(page)
    # A browser may evict the copy and leave the service worker.
    page.evaluate("async () => { for (const name of await caches.keys()) caches.delete(name) }")
    page.reload()
    wait_for_copy(page)

    page.goto(host.site + "manual/install/")
    host.deploy(second_build)
    host.asked.clear()
    page.reload()
    expect(page.locator("h1")).to_contain_text("second edition")
    assert page.evaluate(UPDATE) != "activated"
    assert "/wiki/sw.js" in host.asked
    assert not [url for url in host.asked if "/engine/" in url]

    # A deployment that is half done: one page is still the old one.
    half = shutil.copytree(second_build, tmp_path / "half")
    shutil.copy(small_site / "hitman/rules/index.html", half / "hitman/rules")
    host.deploy(half)
    page.goto(host.site + "abalone/rules/")
    assert page.evaluate(UPDATE) != "activated"
    assert "/wiki/hitman/rules/" in host.asked
    host.stop()
    page.goto(host.site + "manual/install/")
    expect(page.locator("h1")).not_to_contain_text("second edition")


def test_a_tab_with_no_copy_is_told_of_an_update_and_keeps_its_move(host, second_build):
    held = []
    host.context.add_init_script("delete Navigator.prototype.serviceWorker")
    host.context.add_init_script(OWN_WORKER)
    host.context.route("**/worker.js", lambda route: held.append(route), times=1)
    page = host.open("gomoku/play/")
    page.click("[data-cell=h8].pb-live")
    host.deploy(second_build)
    held[0].continue_()
    expect(page.locator("pb-engine-status")).to_contain_text("The site has been updated")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("pb-move-list button")).to_have_count(2)
    expect(page.locator("[data-piece=h8]")).to_be_attached()
