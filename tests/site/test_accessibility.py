"""Every page, on a phone and in both schemes, and what stands in for colour in a chart."""

import re

from playwright.sync_api import expect

from axe import expect_accessible, findings
from export import experiment
from export.publish import drawing
from export.publish.language import Language
from export.publish.views import Chart
from export.result import Result

PHONE = {"viewport": {"width": 360, "height": 740}}
ARTICLE = re.compile(r"(<article[^>]*>)(.*)(</article>)", re.DOTALL)
# The inside of a still drawing is one image to a screen reader, and most of a page's weight.
DRAWING = re.compile(r'(<svg [^>]*role="img"[^>]*>)(?:(?!<svg).)*?(</svg>)', re.DOTALL)
NO_PAINT = "<style>pb-board > svg > * { display: none }</style>"
# No engine, and no address through which one board could disturb another.
ISOLATION = """
window.Worker = class extends EventTarget { postMessage() {} terminate() {} };
history.replaceState = history.pushState = () => {};
"""
# What axe makes of an element depends on its kind, attributes and ancestors, and not on its words.
# So a block, a row or a cell goes if all that is in it has a like in what comes before.
KEEP_ONE_OF_EACH_KIND = """() => {
    for (const art of document.querySelectorAll("pb-board > [aria-hidden]")) art.replaceChildren();
    const kinds = new Map(), first = new Map();
    for (const element of document.querySelectorAll("article *:not(svg *)")) {
        const attributes = [...element.attributes].map(({ name, value }) => {
            const matters = /^(class|role|type|tabindex|data-(tone|kind))$/.test(name);
            return name + (matters || /^(true|false)$/.test(value) ? value : Boolean(value));
        });
        const kind = [kinds.get(element.parentElement), element.localName, attributes,
            Boolean(element.textContent.trim()), element.scrollWidth > element.clientWidth].join();
        if (!first.has(kind)) first.set(kind, element);
        kinds.set(element, kinds.get(first.get(kind)) ?? kinds.size);
    }
    const kept = [...first.values()];
    const repeated = "article > *, article :is(tr, li, option, [data-cell], .pb-tiles > a)";
    for (const element of document.querySelectorAll(repeated)) {
        if (!kept.some(sample => element.contains(sample))) element.remove();
    }
}"""


def test_every_page_fits_a_phone_and_axe_finds_nothing_serious(visit, site, site_folder):
    """A visit to each would take minutes, so they are set end to end in the frame of one."""
    pages = sorted(site_folder.rglob("index.html"))
    contents = [ARTICLE.search(path.read_text("utf-8"))[2] for path in pages]
    assert len(contents) > 120
    frame = (site_folder / "fr/abalone/rules/index.html").read_text("utf-8")
    content = DRAWING.sub(r"\1\2", "".join(contents)) + NO_PAINT
    whole = ARTICLE.sub(lambda article: article[1] + content + article[3], frame)
    page = visit("404.html", **PHONE)
    page.add_init_script(ISOLATION)
    address = f"{site}fr/abalone/rules/"
    page.route(address, lambda route: route.fulfill(body=whole, content_type="text/html"))
    page.goto(address, timeout=600_000)
    expect(page.locator("[data-page-element]:not(:defined)")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate(KEEP_ONE_OF_EACH_KIND)
    expect_accessible(page, "html")


def test_the_wide_frame_and_the_search_results_have_no_serious_finding(visit):
    page = visit("fr/experiments/depth/")
    expect_accessible(page, "html")
    page.locator("input[name=query]").click()
    page.keyboard.type("Belgique marguerite")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    expect_accessible(page, ".md-search")


def test_a_fault_in_one_scheme_alone_is_found(visit):
    page = visit("experiments/depth/")
    page.locator("h1").evaluate("title => { title.style.color = '#222' }")
    assert [found.partition(":")[0] for found in findings(page, "h1")] == ["color-contrast, slate"]


def look(series):
    """All that tells a series from another, but its colour."""
    part = series[0] if isinstance(series, tuple) else series
    if hasattr(part, "get_hatch"):
        return part.get_hatch() or None
    return part.get_marker(), part.get_linestyle()


def test_no_two_series_of_a_chart_differ_by_colour_alone():
    say, compared = Language("en"), 0
    for name in experiment.names():
        for view in experiment.named(name).views.values():
            if isinstance(view, Chart):
                figures = Result.read(name).figures
                figure = drawing.plot(lambda axes, v=view, f=figures: v.draw(axes, f, say), 3)
                for axes in figure.axes:
                    looks = [look(series) for series in axes.get_legend_handles_labels()[0]]
                    assert len(set(looks)) == len(looks), name
                    compared += len(looks) > 1
    assert compared >= 10
