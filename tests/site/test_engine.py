"""The engine's worker and client, on a bare page."""

import contextlib

import pytest
from playwright.sync_api import Error

from export import ROOT
from export.browser import OWN_WORKER, call_in, engine_page
from export.experiments.speed import SEARCHERS, bench
from export.interpreted import call_interpreted
from proofboard.core.errors import InputError
from proofboard.service import call

BENCH = (ROOT / "export/data/abalone-bench.txt").read_text().splitlines()
PERFT = ("abalone perft", {"position": "belgian", "depth": 2})

FAILURE_OF = """call => proofboard.call(...call).then(
    () => null, ({kind, message, type}) => ({kind, message, type, status: engine.status}))"""

# Resolves once the search has reported some progress.
START_A_LONG_SEARCH = """() => new Promise((searching) => {
    window.control = new AbortController();
    window.search = engine.call("abalone best", {position: "belgian", seconds: 600},
        {signal: control.signal, onProgress: searching}).catch((error) => error);
})"""

RECORD_MESSAGES = """
    window.asked = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
        if (message.path[0] !== "ping") asked.push(message.path.join());
        post.call(this, message, transfer);
    };"""


@pytest.fixture(scope="module")
def address():
    with engine_page() as address:
        yield address


@pytest.fixture(scope="module")
def running(browser, address):
    with browser.new_page() as page:
        page.add_init_script(OWN_WORKER)
        page.add_init_script(RECORD_MESSAGES)
        page.goto(address)
        page.evaluate("engine.start()")
        yield page


@pytest.fixture
def fresh(browser, address):
    with browser.new_page() as page:
        page.add_init_script(OWN_WORKER)
        page.goto(address)
        yield page


def without_time(answer):
    return {key: value for key, value in answer.items() if key != "seconds"}


def test_interpreted_native_and_browser_runs_agree(running):
    searchers = (*SEARCHERS.values(), "abalone plain", "abalone level3")
    calls = [one for name in searchers for one in bench(name, nodes=5000, seed=2**40)[:3]]
    calls += [
        ("abalone solve", {"position": position, "goal": goal, "plies": 4, "nodes": 20000})
        for goal in ("gain", "win")
        for position in BENCH[:4]
    ]
    calls.append(("abalone perft", {"position": BENCH[0], "depth": 3}))
    build, *interpreted = call_interpreted([("info", {}), *calls])
    assert not build["compiled"]
    assert call_in(running, "info", {})["compiled"]
    native = [without_time(call(*request)) for request in calls]
    assert [without_time(answer) for answer in interpreted] == native
    assert [without_time(call_in(running, *request)) for request in calls] == native


def test_long_searches_that_take_turns_agree_with_native_ones(running):
    calls = [bench(name, nodes=500_000)[0] for name in (*SEARCHERS.values(), "abalone plain")]
    answers = running.evaluate("all => Promise.all(all.map((c) => proofboard.call(...c)))", calls)
    assert list(map(without_time, answers)) == [without_time(call(*c)) for c in calls]


def test_a_short_call_passes_a_long_one_and_abort_stops_it(running):
    assert running.evaluate(START_A_LONG_SEARCH)["nodes"] > 0
    assert call_in(running, *PERFT)["nodes"] == 2692
    reason = "async () => { asked.length = 0; control.abort(); return (await search).name }"
    assert running.evaluate(reason) == "AbortError"
    call_in(running, "info", {})
    assert running.evaluate("asked") == ["drop", "step", "drop"]  # no slice but that of `info`


@pytest.mark.parametrize("language", ["en", "fr"])
def test_bad_input_is_explained_in_the_language_of_the_page(running, language):
    request = ("abalone best", {"position": "belgian", "moves": "a1a1"})
    with pytest.raises(InputError) as native:
        call(*request)
    running.evaluate("language => document.documentElement.lang = language", language)
    assert running.evaluate(FAILURE_OF, request) == {
        "kind": "input",
        "message": native.value.text(language),
        "type": native.type.__name__,
        "status": {"state": "ready"},
    }


def test_a_failed_load_is_reported_and_can_be_tried_again(fresh):
    assert fresh.evaluate("engine.status") == {"state": "idle"}
    assert not fresh.workers
    faults = {
        "worker.js": lambda route: route.abort(),
        "pyodide.asm.js": lambda route: route.abort(),
        "pyodide.asm.wasm": lambda route: route.fulfill(body="<p>", content_type="text/html"),
        "stdlib.zip": lambda route: route.fulfill(status=503),
    }
    for file, fault in faults.items():
        fresh.context.route(f"**/{file}*", fault)
        status = fresh.evaluate(FAILURE_OF, PERFT)["status"]
        assert status == {"state": "failed", "reason": "load"}, file
        fresh.context.unroute_all()

    fresh.evaluate("() => { window.seen = []; engine.watch((status) => seen.push(status)) }")
    assert call_in(fresh, *PERFT)["nodes"] == 2692
    _failed, *loading, last = fresh.evaluate("seen")
    fractions = [status["fraction"] for status in loading]
    assert fractions == sorted(fractions)
    assert fractions[0] == 0 < fractions[1] < fractions[-1] == 1
    assert last == {"state": "ready"}


def test_a_browser_without_webassembly_is_told_so(fresh):
    fresh.evaluate("delete window.WebAssembly")
    assert fresh.evaluate(FAILURE_OF, PERFT)["kind"] == "unsupported"


def test_a_call_outlives_one_crash_but_not_two(fresh):
    def crash(worker):
        with contextlib.suppress(Error):  # it may be gone before it has answered
            worker.evaluate("setTimeout(() => { throw new Error('crash') })")

    fresh.evaluate(START_A_LONG_SEARCH)
    with fresh.expect_worker() as second:
        crash(fresh.workers[0])
    assert call_in(fresh, *PERFT)["nodes"] == 2692
    crash(second.value)
    assert fresh.evaluate("search.then((error) => error.kind)") == "crash"
    assert fresh.evaluate("engine.status") == {"state": "failed", "reason": "crash"}
