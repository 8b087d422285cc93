"""The search, and the page for an address that leads nowhere."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from axe import expect_accessible
from export import ROOT

LINKS = "all => all.map(link => link.href)"


def results(page, query):
    """The addresses found, without the words to highlight."""
    field, links = page.locator("input[name=query]"), page.locator(".md-search-result__link")
    field.click()
    field.clear()
    field.press("End")
    expect(links).to_have_count(0)
    field.fill(query)
    field.press("End")
    expect(links.first).to_be_visible()
    expect(page.locator(".md-search-result__terms")).to_have_count(0)  # no word is "missing"
    return [link.partition("?")[0] for link in links.evaluate_all(LINKS)]


@pytest.mark.parametrize(
    ("folder", "best", "spellings"),
    [
        ("fr/", "rules/", ["règles", "regles", "RÉGLES", "re\u0300gles"]),
        ("", "evaluation-puzzles/", ["evaluation", "évaluation"]),
    ],
)
def test_search_ignores_accents_and_keeps_to_its_language(visit, site, folder, best, spellings):
    page = visit(f"{folder}experiments/depth/")
    found, *others = (results(page, spelling)[:5] for spelling in spellings)
    assert all(other == found for other in others)
    assert any(address.endswith(best) for address in found)
    everywhere = results(page, "Abalone")
    assert {address.startswith(f"{site}fr/") for address in everywhere} == {bool(folder)}
    if folder:
        results(page, "elagage")  # as in "l’élagage"
        page.locator(".md-search-result__link", has=page.locator("mark")).first.click()
        expect(page.locator("mark[data-md-highlight]").first).to_have_text(
            "élagage", ignore_case=True
        )


def test_the_page_not_found_leads_home_in_both_languages_from_any_depth(visit, site, tmp_path):
    for name in ("docs/en/index.md", "docs/fr/index.md", "theme/404.html"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    shutil.copy(ROOT / "site/overrides/404.html", tmp_path / "theme")
    (tmp_path / "mkdocs.yml").write_text(f"""
site_name: Proofboard
site_url: {site}
theme: {{name: material, custom_dir: theme}}
plugins:
  - i18n:
      docs_structure: folder
      languages: [{{locale: en, name: English, default: true}}, {{locale: fr, name: French}}]
""")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=tmp_path, check=True)
    page = visit("404.html", viewport={"width": 360, "height": 740})
    page.route("**/nowhere/", lambda route: route.fulfill(path=tmp_path / "site/404.html"))
    for path in ("nowhere/", "fr/abalone/far/nowhere/"):
        page.goto(site + path)
        assert page.get_by_role("link").evaluate_all(LINKS) == [site, f"{site}fr/"]
    expect(page.locator("[lang=fr]")).to_contain_text("Aucune page")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        expect_accessible(page, "html")
