"""Does Gomoku's lead over Rapfi hold when the clock is long, or when Rapfi has ten times as much?

`rapfi` is the command that runs that engine. `work` is a folder that keeps the finished pairs, so
that a later run goes on after an interruption, or makes the matches longer. `long_pairs` are
played on the long clock, and `short_pairs` under each rule on the short one. `workers` games are
played at once; each needs a core to itself.
"""

import sys
from pathlib import Path

from export.experiment import Experiment, Records
from export.experiments.shared.matches import dotted, peer_figures, seconds_allowed, stored
from export.experiments.shared.rapfi import OPENINGS, version_of
from export.publish.views import Column, Figures, Table
from proofboard.core.limits import Limits
from proofboard.core.text.phrases import Phrase
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions, Match
from proofboard.lab.openings import read_openings
from proofboard.lab.play import Rules
from proofboard.lab.tournament import run_match

# The rule, our seconds a move, and Rapfi's.
CLOCKS = {
    "long": ("freestyle", 1.5, 1.5),
    "freestyle": ("freestyle", 0.1, 1),
    "standard": ("standard", 0.1, 1),
    "renju": ("renju", 0.1, 1),
}
SEED = 0


def measure(rapfi: str, work: str, long_pairs: str, short_pairs: str, workers: str) -> Records:
    version = version_of(rapfi)
    matches = {}
    for name, (rule, ours, theirs) in CLOCKS.items():
        rules = Rules.of("gomoku", rule=rule)
        openings = read_openings(rules, OPENINGS)
        limits = Limits(seconds=ours)
        conditions = Conditions(rules=rules, limits=limits, openings=openings, seed=SEED)
        pairs = int(long_pairs if name == "long" else short_pairs)
        match = Match(conditions, "nnue", f"gomocup:seconds={theirs}:{rapfi}", pairs)
        tally = run_match(match, Runner(workers=int(workers), checkpoint=Path(work, name)))
        print(name, tally.counts(), file=sys.stderr)
        matches[name] = stored(match, tally) | {"second": f"rapfi:seconds={theirs}"}
    return {"version": version, "matches": matches}


def summarise(records: Records) -> Figures:
    matches: Figures = {
        name: peer_figures(record)
        | {
            "rule": record["rules"]["options"]["rule"],
            "allowed": seconds_allowed(record),
        }
        for name, record in records["matches"].items()
    }
    return matches | {
        "version": records["version"],
        "games": sum(match["games"] for match in matches.values()),
        "forfeits": sum(sum(match["forfeits"]) for match in matches.values()),
    }


def _rows(figures: Figures) -> list[list[object]]:
    return [
        [
            match["rule"],
            *match["allowed"],
            match["score"],
            dotted([match["wins"], match["draws"], match["losses"]]),
            dotted(match["pairs"]),
        ]
        for match in (figures[name] for name in CLOCKS)
    ]


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    players=("gomoku nnue",),
    seed=SEED,
    inputs=("rapfi", "work", "long_pairs", "short_pairs", "workers"),
    views={
        "matches": Table(
            [
                Column(Phrase("Rule", "Règle"), "code"),
                Column(Phrase("Our time", "Notre temps"), "s 1"),
                Column(Phrase("Rapfi’s", "Celui de Rapfi"), "s 1"),
                Column(
                    Phrase("Score (95 % interval)", "Score (intervalle à 95\u202f%)"), "percent"
                ),
                Column(Phrase("Won · drawn · lost", "Gagnées · nulles · perdues")),
                Column(Phrase("Pairs, 0 to 2 points", "Paires, de 0 à 2 points")),
            ],
            _rows,
        ),
    },
)
