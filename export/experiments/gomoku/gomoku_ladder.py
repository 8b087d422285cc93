"""How strong is Gomoku's default player? It meets Rapfi at ever more nodes, then at equal time.

`rapfi` is the command that runs that engine. `checkpoint` is a file in which every rung keeps its
finished pairs, so that the same command goes on after an interruption.
"""

import sys

from export.experiment import Experiment, Records
from export.experiments.shared.matches import dotted, peer_figures, stored
from export.experiments.shared.rapfi import OPENINGS, version_of
from export.publish.language import Language
from export.publish.views import Axes, Chart, Column, Figures, Table
from proofboard.core.limits import Limits
from proofboard.core.text.phrases import Phrase
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions, Match
from proofboard.lab.openings import read_openings
from proofboard.lab.play import Rules
from proofboard.lab.tournament import run_match

SECONDS = 0.3
TARGET = 30_000
# Pairs, by Rapfi's node limit; None is equal time. The rungs that matter most come first.
RUNGS = {TARGET: 50, None: 50, 100_000: 15, 10_000: 10, 3000: 5}
SEED = 0
_EQUAL_TIME = Phrase("equal time", "à temps égal")


def measure(rapfi: str, checkpoint: str) -> Records:
    rules = Rules.of("gomoku")
    openings = read_openings(rules, OPENINGS)
    conditions = Conditions(
        rules=rules, limits=Limits(seconds=SECONDS), openings=openings, seed=SEED
    )
    version = version_of(rapfi)
    rungs = []
    for nodes, pairs in RUNGS.items():
        limit = f"nodes={nodes}" if nodes else f"seconds={SECONDS}"
        match = Match(conditions, "nnue", f"gomocup:{limit}:{rapfi}", pairs)
        # One worker, as a timed game needs a core to itself.
        tally = run_match(match, Runner(workers=1, checkpoint=checkpoint, part=limit))
        print(limit, tally.counts(), file=sys.stderr)
        rungs.append(stored(match, tally) | {"second": f"rapfi:{limit}", "rung": nodes})
    return {"version": version, "rungs": rungs}


def summarise(records: Records) -> Figures:
    ordered = sorted(records["rungs"], key=lambda record: record["rung"] or sys.maxsize)
    rungs = {each["rung"]: peer_figures(each) | {"rung": each["rung"]} for each in ordered}
    ours = [(rung["nodes"][0], rung["think_seconds"][0]) for rung in rungs.values()]
    return {
        "version": records["version"],
        "seconds": ordered[0]["limits"]["seconds"],
        "rungs": list(rungs.values()),
        "target": rungs[TARGET],
        "equal_time": rungs[None],
        "games": sum(rung["games"] for rung in rungs.values()),
        "forfeits": sum(sum(rung["forfeits"]) for rung in rungs.values()),
        "rate": sum(nodes for nodes, _ in ours) / sum(seconds for _, seconds in ours),
    }


def _rows(figures: Figures) -> list[list[object]]:
    return [
        [
            rung["rung"] or _EQUAL_TIME,
            rung["score"],
            dotted([rung["wins"], rung["draws"], rung["losses"]]),
            dotted(rung["pairs"]),
        ]
        for rung in figures["rungs"]
    ]


def _draw(axes: Axes, figures: Figures, say: Language) -> None:
    rungs = figures["rungs"]
    scores = [rung["score"] for rung in rungs]
    margins = [[abs(score[end] - score["value"]) for score in scores] for end in ("low", "high")]
    axes.axhline(0.5, color="gray", linestyle=":")
    values = [score["value"] for score in scores]
    axes.errorbar(range(len(rungs)), values, margins, fmt="o-", capsize=3)
    labels = [say(rung["rung"] or _EQUAL_TIME, "compact") for rung in rungs]
    axes.set_xticks(range(len(rungs)), [*labels[:-1], "\n".join(labels[-1].rsplit(" ", 1))])
    shares = (0, 0.25, 0.5, 0.75, 1)
    axes.set_yticks(shares, [say(share, "percent") for share in shares])
    axes.set_xlabel(say(Phrase("Rapfi’s nodes a move", "Nœuds par coup accordés à Rapfi")))


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    players=("gomoku nnue",),
    seed=SEED,
    inputs=("rapfi", "checkpoint"),
    views={
        "scores": Chart(
            Phrase(
                "The score of nnue at each rung, with its 95 % interval.",
                "Le score de nnue à chaque échelon, et son intervalle à 95\u202f%.",
            ),
            _draw,
        ),
        "rungs": Table(
            [
                Column(Phrase("Rapfi’s nodes", "Nœuds de Rapfi")),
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
