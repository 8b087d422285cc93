"""The engine that a tab keeps from page to page, in a shared worker."""

from contextlib import ExitStack
from time import monotonic

import pytest

from export.browser import QuietHandler, call_in, engine_page
from proofboard.gomoku.zero.loading import SHIPPED

PERFT = ("abalone perft", {"position": "belgian", "depth": 2})
START_A_LONG_SEARCH = """() => new Promise((searching) => {
    window.search = engine.call("abalone best", {position: "belgian", seconds: 600},
        {onProgress: searching}) })"""
OFFER_A_NET = """(bytes) => {
    engine.files["own.onnx"] = URL.createObjectURL(new Blob([new Uint8Array(bytes)])) }"""


class Reader:
    """A new browser profile, and a server that counts how often Python starts."""

    def __init__(self, browser, stack):
        self.starts, self.is_failing = 0, False
        reader = self

        class Handler(QuietHandler):
            def send_head(self):
                if self.path.endswith("stdlib.zip"):
                    reader.starts += 1
                    if reader.is_failing:
                        return self.send_error(503)
                return super().send_head()

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        self.address = stack.enter_context(engine_page(Handler))
        self.context = stack.enter_context(browser.new_context())
        self._browser = browser.new_browser_cdp_session()

    def open(self):
        page = self.context.new_page()
        page.goto(self.address)
        return page

    def engines(self):
        targets = self._browser.send("Target.getTargets")["targetInfos"]
        ours = [target for target in targets if target["url"].startswith(self.address)]
        return [target["targetId"] for target in ours if target["type"] == "shared_worker"]

    def kill(self, engine):
        self._browser.send("Target.closeTarget", {"targetId": engine})


@pytest.fixture
def reader(browser):
    if int(browser.version.partition(".")[0]) < 148:
        pytest.skip("before Chromium 148, no worker outlives its page")
    with ExitStack() as stack:
        yield Reader(browser, stack)


def answers(page):
    return call_in(page, *PERFT)["nodes"] == 2692


def wait_until(page, condition):
    deadline = monotonic() + 20  # an engine that nobody closes lingers for longer
    while not condition():
        assert monotonic() < deadline
        page.wait_for_timeout(50)


def test_python_starts_once_in_a_tab_and_again_in_another(reader):
    page = reader.open()
    page.evaluate(START_A_LONG_SEARCH)
    for leave in (lambda: page.goto(reader.address + "?next"), page.reload, page.go_back):
        leave()
        assert answers(page)
    assert reader.starts == 1
    assert answers(reader.open())
    assert reader.starts == 2


def test_a_page_that_leaves_drops_its_calls_and_makes_them_again_if_it_returns(reader):
    page = reader.open()
    page.evaluate("engine.start()")
    nodes = page.evaluate("""async () => {
        let left = false;
        const onProgress = () => left ||= dispatchEvent(new Event("pagehide"));
        const request = {position: "belgian", nodes: 2_000_000};
        return (await engine.call("abalone best", request, {onProgress})).nodes }""")
    assert (nodes, reader.starts) == (2_000_000, 2)
    wait_until(page, lambda: len(reader.engines()) == 1)


def test_an_engine_that_failed_to_load_is_closed_and_not_kept(reader):
    page = reader.open()
    reader.is_failing = True
    assert page.evaluate("engine.start().catch((error) => error.kind)") == "load"
    wait_until(page, lambda: not reader.engines())
    reader.is_failing = False
    page.reload()
    assert answers(page)


def test_an_engine_that_is_killed_in_silence_is_replaced(reader):
    reader.context.clock.install()
    page = reader.open()
    assert answers(page)
    reader.kill(*reader.engines())
    wait_until(page, lambda: not reader.engines())
    page.evaluate("call => { window.answer = engine.call(...call) }", PERFT)
    page.clock.run_for(17_000)
    assert page.evaluate("answer")["nodes"] == 2692


def test_it_reads_a_net_that_a_later_page_holds(reader):
    page = reader.open()
    assert answers(page)
    page.reload()
    page.evaluate(OFFER_A_NET, list(SHIPPED[9].read_bytes()))
    request = {"position": "e5d4", "size": 9, "player": "zero:net=own.onnx", "nodes": 4}
    assert call_in(page, "gomoku best", request)["nodes"] == 4
    assert reader.starts == 1


def test_a_frame_or_a_page_with_no_storage_has_a_worker_of_its_own(reader):
    page = reader.open()
    with page.expect_event("framenavigated") as navigation:
        page.evaluate("document.body.innerHTML = '<iframe src=?framed></iframe>'")
    navigation.value.wait_for_function("window.engine")
    assert answers(navigation.value)
    page.evaluate("Object.defineProperty(window, 'sessionStorage', {get() { throw Error() }}), 0")
    assert answers(page)
    assert (len(page.workers), reader.engines()) == (2, [])
