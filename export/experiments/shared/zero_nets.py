"""For experiments on Gomoku's nets: matches kept in a `work` folder, and the speed of a net."""

import hashlib
import json
import math
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from pathlib import Path
from time import process_time
from typing import Any

from export.experiment import Records
from export.experiments.shared.matches import dotted, figures_of, stored
from export.experiments.shared.rapfi import OPENINGS
from export.publish.views import Column, Figures, Table
from proofboard.core.text.files import read_lines, read_text
from proofboard.core.text.phrases import Phrase
from proofboard.gomoku.zero.loading import SHIPPED, load_net
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions, Match
from proofboard.lab.openings import read_openings
from proofboard.lab.play import Rules
from proofboard.lab.ratings import ratings
from proofboard.lab.tournament import run_match

SEED = 0
PAIRS = 50

_SCORE = Column(Phrase("Score (95 % interval)", "Score (intervalle à 95\u202f%)"), "percent")
OPPONENT = Column(Phrase("Opponent", "Adversaire"), "code")
GUARD = Column(Phrase("VCF guard", "Garde-fou VCF"))
SIMULATIONS = Column(Phrase("Simulations", "Simulations"))
_TIMED_SECONDS = 1.0


def played(work: Path, first: str, second: str, size: int = 15, pairs: int = PAIRS) -> Records:
    """A match from balanced openings. Its record names no folder of this computer."""
    rules = Rules.of("gomoku", size=size)
    openings = read_openings(rules, OPENINGS) if size == 15 else ()
    match = Match(Conditions(rules=rules, openings=openings, seed=SEED), first, second, pairs)
    names = [spec.replace(f"{work}{os.sep}", "") for spec in (first, second)]
    part = f"{names} on {size}"
    workers = os.cpu_count() or 1
    tally = run_match(match, Runner(workers=workers, checkpoint=work / "matches.lab", part=part))
    print(part, tally.counts(), file=sys.stderr)
    return stored(match, tally) | {"first": names[0], "second": names[1]}


def self_played(folder: Path, preset: str, core_minutes: int, *options: str) -> Records:
    """The settings and the log of `proofboard train zero`, on one core and by its clock."""
    if not (folder / "best.onnx").exists():
        changes = ["run.clock=cpu", f"run.minutes={core_minutes}", "run.precision=bfloat16"]
        fresh = ["--preset", preset, *(f"--set={change}" for change in changes), *options]
        command = [sys.executable, "-m", "proofboard", "train", "zero", "--workers=1"]
        how = ["--resume"] if folder.exists() else fresh
        one_thread = os.environ | {"OMP_NUM_THREADS": "1"}
        subprocess.run([*command, f"--out={folder}", *how], check=True, env=one_thread)
    return {
        "settings": tomllib.loads(read_text(folder / "settings.toml")),
        "log": [json.loads(line) for line in read_lines(folder / "log.jsonl")],
    }


def totals_of(run: Records, iteration: float = math.inf) -> Figures:
    """What a run had done and spent by the end of an iteration."""
    log = [line for line in run["log"] if line["iteration"] <= iteration]
    play = [line for line in log if line["phase"] == "play"]
    return {
        "iterations": len(play),
        "games": sum(line["games"] for line in play),
        "positions": sum(line["positions"] for line in play),
        "minutes": sum(line["cpu_seconds"] for line in log) / 60,
    }


def ship(file: Path, size: int) -> Records:
    shutil.copy(file, SHIPPED[size])
    return {"kilobytes": file.stat().st_size / 1000, "sha256": digest(file)}


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def exported(work: Path, checkpoint: Path, name: str, *, quantised: bool = True) -> Path:
    """NAME.onnx in `work`, made from the checkpoint if it is not there yet."""
    from proofboard.learn.zero import checkpoints, onnx_export

    if not (path := work / f"{name}.onnx").exists():
        onnx_export.write_onnx(checkpoints.load(checkpoint).net, path, quantised=quantised)
    return path


def evaluation_rate(path: Path, batch: int) -> float:
    """Positions a second in ONNX Runtime, by the processor's clock."""
    from proofboard.learn.zero.onnx_export import sample_positions

    net = load_net(path)
    planes: Any = sample_positions(net.size, net.planes, batch).planes.float().numpy()
    return batch * calls_a_second(lambda: net.evaluate(planes))


def calls_a_second(work: Callable[[], object]) -> float:
    work()
    calls, started = 0, process_time()
    while (seconds := process_time() - started) < _TIMED_SECONDS:
        work()
        calls += 1
    return calls / seconds


def result_of(record: Records) -> Figures:
    """A match's result. Its games shared the processor, so their clocks are left out."""
    match = figures_of(record)
    counts = ("first", "second", "games", "wins", "draws", "losses", "pairs", "elo", "limits")
    return {key: match[key] for key in (*counts, "score")}


def _elo_by_player(matches: Iterable[Figures]) -> dict[str, Figures]:
    """Strongest first, around a mean of zero."""
    table = ratings({(match["first"], match["second"]): match["pairs"] for match in matches})
    return {
        row.player: {"value": row.elo, "low": row.elo_low, "high": row.elo_high, "open": row.open}
        for row in table
    }


def score_table(
    titles: Sequence[Column], rows: Callable[[Figures], Iterable[tuple[Sequence[object], Figures]]]
) -> Table:
    """Each row is some cells of its own, then the result of a match."""
    counts = [
        Column(Phrase("Won · drawn · lost", "Gagnées · nulles · perdues")),
        Column(Phrase("Pairs, 0 to 2 points", "Paires, de 0 à 2 points")),
    ]

    def row(cells: Sequence[object], match: Figures) -> list[object]:
        results = [match["wins"], match["draws"], match["losses"]]
        return [*cells, match["score"], *map(dotted, (results, match["pairs"]))]

    return Table([*titles, _SCORE, *counts], lambda figures: (row(*each) for each in rows(figures)))


def ratings_table(title: Column, name: Callable[[Figures, str], object]) -> Table:
    """The figures' two sets of ratings side by side, in the order of those with search."""
    columns = [
        title,
        Column(Phrase("Elo with search", "Elo avec recherche"), "signed"),
        Column(Phrase("Elo in nucleus play", "Elo par tirage"), "signed"),
    ]
    return Table(
        columns,
        lambda figures: [
            [name(figures, player), elo, figures["elo"]["nucleus"][player]]
            for player, elo in figures["elo"]["search"].items()
        ],
    )


def round_robins(work: Path, nets: Sequence[str], simulations: int, size: int = 15) -> Records:
    """Every net meets every other twice over: with a search, then in nucleus play."""
    ways = {
        "search": f"zero:guard=0,batch=2,nodes={simulations},net=",
        "nucleus": "zero-nucleus:net=",
    }
    return {"simulations": simulations} | {
        way: [
            played(work, f"{spec}{work / first}.onnx", f"{spec}{work / second}.onnx", size)
            | {"first": first, "second": second}
            for first, second in combinations(nets, 2)
        ]
        for way, spec in ways.items()
    }


def round_robin_figures(records: Records) -> Figures:
    matches = {way: list(map(result_of, records[way])) for way in ("search", "nucleus")}
    elo = {way: _elo_by_player(played) for way, played in matches.items()}
    same = [
        len({table[one]["value"] > table[other]["value"] for table in elo.values()}) == 1
        for one, other in combinations(elo["search"], 2)
    ]
    return {
        "simulations": records["simulations"],
        "games": matches["search"][0]["games"],
        "matches": matches,
        "elo": elo,
        "agreement": {"same": sum(same), "couples": len(same)},
    }
