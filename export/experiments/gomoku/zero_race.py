"""Four architectures learn the same games for the same processor time, then play each other.

`work` is a folder from which an interrupted run goes on. The nets go to export/data/nets.
"""

import shutil
from functools import partial
from pathlib import Path

from export import ROOT
from export.experiment import Experiment, Records
from export.experiments.shared import imitation, teachers, zero_nets
from export.publish.language import Language
from export.publish.views import Axes, Chart, Column, Figures, Table
from proofboard.core.text.phrases import Phrase
from proofboard.lab.statistics import score_interval

ARCHITECTURES = ("cnn_v2", "cnn_v3", "transformer", "hybrid_v1")
CORE_MINUTES = 30
SIMULATIONS = 16
TEACHER_NODES, TEACHER_GAMES = 4000, 9000
_BATCH = 8


def measure(work: str) -> Records:
    folder, nets = Path(work), {}
    games = teachers.classic(TEACHER_NODES, TEACHER_GAMES, imitation.SEED)
    teacher = imitation.teacher_games(folder, games)
    for name in ARCHITECTURES:
        rate = 0.002 if name == "transformer" else 0.004
        pupil = imitation.Pupil(
            architecture=name,
            core_minutes=CORE_MINUTES,
            rate=rate,
            batch=64,
            bfloat16=True,
            score_unit=200,
        )
        course = imitation.taught(folder, name, pupil)
        file = zero_nets.exported(folder, folder / f"{name}.pt", name)
        shutil.copy(file, ROOT / "export" / "data" / "nets")
        speed = zero_nets.evaluation_rate(file, _BATCH)
        nets[name] = course | {"bytes": file.stat().st_size, "evaluation_rate": speed}
        nets[name]["sha256"] = zero_nets.digest(file)
    return {
        "teacher": teacher,
        "nets": nets,
        "round_robins": zero_nets.round_robins(folder, ARCHITECTURES, SIMULATIONS),
    }


def summarise(records: Records) -> Figures:
    nets = {name: _net(record) for name, record in records["nets"].items()}
    first = records["nets"][ARCHITECTURES[0]]
    return {
        "teacher": records["teacher"],
        "core_minutes": first["course"]["core_minutes"],
        "validation_positions": first["positions"][1],
        "batch": _BATCH,
        "nets": nets,
        **zero_nets.round_robin_figures(records["round_robins"]),
    }


def _net(record: Records) -> Figures:
    last, accuracy = record["checks"][-1], record["final"]["accuracy"]
    low, high = score_interval(accuracy * record["positions"][1], record["positions"][1])
    return {
        "width": record["design"]["width"],
        "depth": record["design"]["depth"],
        "parameters": record["parameters"],
        "sha256": record["sha256"],
        "rate": record["course"]["rate"],
        "kilobytes": record["bytes"] / 1000,
        "minutes": last["core_seconds"] / 60,
        "samples": last["samples"],
        "training_rate": last["samples"] / last["core_seconds"],
        "evaluation_rate": record["evaluation_rate"],
        "accuracy": {"value": accuracy, "low": low, "high": high},
        "value_loss": record["final"]["value_loss"],
        "curve": [
            [check["core_seconds"] / 60, check["validation"]["accuracy"]]
            for check in record["checks"]
        ],
    }


def _draw(axes: Axes, figures: Figures, say: Language) -> None:
    for (name, net), marker in zip(figures["nets"].items(), "os^D", strict=True):
        axes.plot(*zip(*net["curve"], strict=True), marker=marker, markersize=3, label=name)
    shares = (0.2, 0.3, 0.4, 0.5)
    axes.set_yticks(shares, [say(share, "percent") for share in shares])
    axes.set_xlabel(say(Phrase("Minutes of one core", "Minutes d’un cœur")))
    axes.legend()


def _rows_of_costs(figures: Figures) -> list[list[object]]:
    keys = ("parameters", "kilobytes", "training_rate", "evaluation_rate")
    return [[name, *(net[key] for key in keys)] for name, net in figures["nets"].items()]


def _rows_of_matches(way: str, figures: Figures) -> list[tuple[list[object], Figures]]:
    return [([match["first"], match["second"]], match) for match in figures["matches"][way]]


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=imitation.SEED,
    inputs=("work",),
    views={
        "curves": Chart(
            Phrase(
                "How often each net’s first choice is the teacher’s move, as training goes on.",
                "La part des positions où le réseau choisit le coup du professeur, au fil de "
                "l’entraînement.",
            ),
            _draw,
        ),
        "costs": Table(
            [
                imitation.ARCHITECTURE,
                Column(Phrase("Parameters", "Paramètres"), "number"),
                Column(Phrase("File", "Fichier"), "kB"),
                Column(Phrase("Learnt a second", "Apprises par seconde"), "number"),
                Column(Phrase("Evaluated a second", "Évaluées par seconde"), "number"),
            ],
            _rows_of_costs,
        ),
        "learning": imitation.LEARNING,
        "ratings": zero_nets.ratings_table(imitation.ARCHITECTURE, lambda _, name: name),
        **{
            way: zero_nets.score_table(
                [imitation.ARCHITECTURE, zero_nets.OPPONENT],
                partial(_rows_of_matches, way),
            )
            for way in ("search", "nucleus")
        },
    },
)
