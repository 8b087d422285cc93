"""The built pages: what they load, and how they wake."""

import pytest
from playwright.sync_api import expect

from export.site.boards import board_html
from export.site.pages import untranslated
from proofboard.core.errors import InputError


def engine_workers(page):
    return [worker for worker in page.workers if worker.url.endswith("/worker.js")]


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
