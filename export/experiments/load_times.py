"""How soon are a puzzle and the engine ready on a slow link, and what does a page weigh?"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from export import ROOT
from export.experiment import Experiment, Records
from export.publish.views import Column, Figures, Table
from proofboard.core.text.phrases import Phrase

_MEGABITS = 10
_ROUND_TRIP_MS = 40
_RUNS = 3
_PAGES = {
    "": Phrase("Home", "Accueil"),
    "abalone/puzzles/": Phrase("Abalone puzzles", "Problèmes d’Abalone"),
    "gomoku/puzzles/": Phrase("Gomoku puzzles", "Problèmes de gomoku"),
    "hitman/puzzles/": Phrase("Hitman puzzles", "Problèmes de Hitman"),
}

# A reader who makes a move as soon as one is offered. Times run from the start of the navigation.
_READER = """
window.when = (condition) => new Promise(function check(drawn) {
  const afterFrame = () => setTimeout(() => drawn(performance.now()));
  requestAnimationFrame(() => (condition() ? afterFrame() : check(drawn)));
});
window.reader = (async () => {
  const shown = await when(() => document.querySelector(".pb-attempt") &&
    document.querySelector(".pb-live"));
  const board = document.querySelector(".pb-live").closest("pb-board");
  const [{ grips: [grip], target }] = board.view.moves;
  const tap = (cell) => board.querySelector(`[data-cell="${cell}"]`).click();
  for (const cell of grip) tap(cell);
  const start = performance.now();
  tap(target);
  window.moved = start;
  return { shown, move: (await when(() => board.view.history.length)) - start };
})();"""
_VERDICT = """when(() => document.querySelector(".pb-feedback").dataset.tone)
  .then((now) => now - moved)"""
# A game is imported by its first call, so the engine is not ready until it has answered one.
_ENGINE_READY = """proofboard.call("abalone state", { position: "belgian" })
  .then(() => performance.now())"""


def measure() -> Records:
    """PROOFBOARD_SITE may name a site that is already built."""
    if built := os.environ.get("PROOFBOARD_SITE"):
        return _measure(Path(built).resolve())
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "-d", folder]
        subprocess.run(command, cwd=ROOT, check=True)
        return _measure(Path(folder))


def _measure(site: Path) -> Records:
    from export.browser import OWN_WORKER, chromium, serving
    from export.experiments.shared.slow_link import gzipped, link
    from export.site import assets, offline

    copy = sum(len(gzipped(site / name)) for name in offline.copied(site))  # before any timing
    plain = [path for path in site.rglob("*.html") if not assets.elements(path.read_text("utf-8"))]
    heaviest = max(plain, key=lambda path: len(gzipped(path))).relative_to(site).as_posix()
    sent: list[int] = []
    host = link(_MEGABITS * 1e6, _ROUND_TRIP_MS / 1000, sent)
    with serving(site, host) as address, chromium() as browser:
        with browser.new_page() as page:
            page.goto(address + heaviest, wait_until="networkidle", timeout=0)
        weight = sum(sent)

        def first_visit(path: str) -> Records:
            with browser.new_page() as page:
                page.add_init_script(_READER)
                page.goto(address + path, wait_until="commit")
                times = page.evaluate("reader")
                times |= {"verdict": page.evaluate(_VERDICT)} if not path else {}
            return {name: round(time, 1) for name, time in times.items()}

        def two_pages(keeps_engine: bool) -> Records:
            with browser.new_page() as page:
                if not keeps_engine:
                    page.add_init_script(OWN_WORKER)

                def ready(path: str) -> float:
                    page.goto(address + path, wait_until="commit")
                    page.wait_for_function("window.proofboard")
                    return round(float(page.evaluate(_ENGINE_READY)), 1)

                first = ready("abalone/play/")
                page.wait_for_selector(".pb-offline:not(:empty)", timeout=0)
                return {"first": first, "later": ready("abalone/puzzles/")}

        return {
            "visits": {path: [first_visit(path) for _ in range(_RUNS)] for path in _PAGES},
            "engine": [two_pages(keeps_engine=True) for _ in range(_RUNS)],
            "restarted": [two_pages(keeps_engine=False) for _ in range(_RUNS)],
            "heaviest": {"page": heaviest, "bytes": weight, "among": len(plain)},
            "copy_bytes": copy,
            "chromium": browser.version,
        }


def summarise(records: Records) -> Figures:
    visits = records["visits"]
    every = [visit for runs in visits.values() for visit in runs]
    return {
        "pages": [
            {
                "page": path,
                "shown": median(visit["shown"] for visit in runs),
                "slowest": max(visit["shown"] for visit in runs),
                "move": median(visit["move"] for visit in runs),
            }
            for path, runs in visits.items()
        ],
        "shown": median(visit["shown"] for visit in every),
        "move": median(visit["move"] for visit in every),
        "visits": len(every),
        "runs": _RUNS,
        "verdict": median(visit["verdict"] for visit in visits[""]) / 1000,
        "engine": {
            page: median(run[page] for run in records["engine"]) / 1000
            for page in ("first", "later")
        },
        "restarted": median(run["later"] for run in records["restarted"]) / 1000,
        "weight": records["heaviest"]["bytes"] / 1000,
        "plain_pages": records["heaviest"]["among"],
        "copy": records["copy_bytes"] / 1e6,
        "megabits": _MEGABITS,
        "round_trip": _ROUND_TRIP_MS,
        "chromium": records["chromium"],
    }


_COLUMNS = {
    "shown": Column(Phrase("Ready, median", "Prêt, médiane"), "ms 0"),
    "slowest": Column(Phrase("Ready, at worst", "Prêt, au pire"), "ms 0"),
    "move": Column(Phrase("Move drawn, median", "Coup affiché, médiane"), "ms 0"),
}

EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    views={
        "puzzles": Table(
            [Column(Phrase("Page", "Page"), "text"), *_COLUMNS.values()],
            lambda figures: [
                (_PAGES[row["page"]], *(row[key] for key in _COLUMNS)) for row in figures["pages"]
            ],
        )
    },
)
