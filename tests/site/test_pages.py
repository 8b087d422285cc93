"""The built pages: what they load, how they wake, their search and their accessibility."""

import pytest
from playwright.sync_api import expect

from export import ROOT
from export.site.boards import board_html
from export.site.pages import untranslated
from proofboard.core.errors import InputError

AXE = ROOT / "site" / "node_modules" / "axe-core" / "axe.min.js"
BOXES = "all => all.map(element => element.getBoundingClientRect().toJSON())"


def engine_workers(page):
    return [worker for worker in page.workers if worker.url.endswith("/worker.js")]


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("path", ["abalone/play/", "fr/abalone/rules/"])
def test_boards_show_without_javascript_and_nothing_shifts_when_they_wake(visit, path, width):
    viewport = {"width": width, "height": 800}
    page = visit("404.html", viewport=viewport)
    page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(page.url.replace("404.html", path))
    expect(page.get_by_role("img", name="Abalone.").first).to_be_visible()
    still = page.locator("pb-board, h2").evaluate_all(BOXES)
    page.evaluate("import(document.querySelector('script[type=module]').src + '?now')")
    page.wait_for_selector("[data-cell]")
    assert page.locator("pb-board, h2").evaluate_all(BOXES) == still


def test_the_engine_waits_to_be_needed_and_one_worker_serves_every_board(visit):
    page = visit("abalone/rules/")
    page.wait_for_selector("[data-cell]")
    assert not engine_workers(page)
    for index, cells in enumerate([["c3", "f6"], ["d3", "d5", "e6"]]):
        diagram = page.locator("pb-diagram").nth(index)
        for cell in cells:
            diagram.locator(f"[data-cell={cell}]").click()
        expect(diagram.locator("[aria-live]").first).to_contain_text("north-east")
    assert len(engine_workers(page)) == 1


@pytest.mark.parametrize(
    ("path", "scheme"),
    [
        ("", "light"),
        ("abalone/play/", "light"),
        ("fr/abalone/play/", "dark"),
        ("404.html", "dark"),
        ("abalone/puzzles/", "light"),
        ("fr/abalone/analysis/", "dark"),
        ("gomoku/play/", "dark"),
    ],
)
def test_axe_finds_nothing_serious(visit, path, scheme):
    page = visit(path, color_scheme=scheme)
    page.wait_for_selector("[data-cell], section[lang=fr]")
    page.add_script_tag(path=AXE)
    found = page.evaluate("axe.run()")["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []


def test_search_keeps_to_its_language_and_needs_no_accents(visit, site):
    page = visit("fr/")
    page.locator("input[name=query]").click()
    page.keyboard.type("regles")
    expect(page.locator(".md-search-result__link").first).to_contain_text("règles")
    links = page.locator(".md-search-result__link").evaluate_all("all => all.map(a => a.href)")
    assert links[0].startswith(f"{site}fr/abalone/rules/")
    assert all(link.startswith(f"{site}fr/") for link in links)


def test_a_page_missing_in_either_language_is_named(tmp_path):
    for name in ["docs-en/a.md", "docs-fr/a.md", "docs-en/b.md", "docs-fr/c.md"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert untranslated(tmp_path) == ["docs-en/c.md", "docs-fr/b.md"]


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("colour: red", "unknown key 'colour'"),
        ("position: 5/6 b", "9 rows"),
        ("arrows: e5e6", "no black marble on e5"),
        ("element: nothing", "unknown element"),
        ("caption: a: b", "not valid YAML"),
    ],
)
def test_a_bad_block_names_its_fault(block, cause):
    with pytest.raises(InputError, match=cause):
        board_html(block, "en", "1")
