"""The shipped 15x15 net: imitation, then self-play, then matches against `rule` and Rapfi.

`work` is a folder from which an interrupted run goes on. `rapfi` is the command that runs Rapfi.
"""

from pathlib import Path

from export.experiment import Experiment, Records
from export.experiments import _imitation, _ratings, _zero
from export.publish.views import Figures
from proofboard.gomoku.zero.settings import Settings

WIDTH, DEPTH = 32, 5
IMITATION_MINUTES = 16
SELF_PLAY_MINUTES = 12
RAPFI_NODES = 100
_STAGE_SIMULATIONS = 100


def measure(work: str, rapfi: str) -> Records:
    folder = Path(work)
    course = _imitation.taught(folder, "imitated", "cnn_v2", IMITATION_MINUTES, WIDTH, DEPTH)
    start = folder / "imitated.pt"
    run = _zero.self_played(folder / "fifteen", "finetune", SELF_PLAY_MINUTES, f"--start={start}")
    net = _zero.exported(folder, folder / "fifteen" / "best.pt", "fifteen")
    stages = (
        f"zero:net={file},guard=0,nodes={_STAGE_SIMULATIONS}"
        for file in (net, _zero.exported(folder, start, "imitated"))
    )
    opponents = {"rule": "rule", "rapfi": f"gomocup:nodes={RAPFI_NODES}:{rapfi}"}
    return {
        "teacher": _imitation.teacher_games(folder),
        "imitation": course,
        "run": run,
        "shipped": _zero.ship(net, 15),
        "simulations": {"matches": Settings().simulations, "stages": _STAGE_SIMULATIONS},
        "rapfi_nodes": RAPFI_NODES,
        "stages": _zero.played(folder, next(stages), next(stages)),
        "nucleus": _zero.played(folder, f"zero-nucleus:net={net}", "rule"),
        "matches": {
            name: [
                _zero.played(folder, f"zero:net={net},guard={guard}", spec) | {"second": name}
                for guard in (0, 1)
            ]
            for name, spec in opponents.items()
        },
    }


def summarise(records: Records) -> Figures:
    course = records["imitation"]
    against = {
        name: dict(zip(("bare", "guarded"), map(_zero.figures_of, matches), strict=True))
        for name, matches in records["matches"].items()
    }
    nucleus = _zero.figures_of(records["nucleus"]) | {"first": "zero-nucleus"}
    return {
        **{key: records[key] for key in ("teacher", "shipped", "simulations", "rapfi_nodes")},
        "design": course["design"],
        "parameters": course["parameters"],
        "imitation": course["final"] | {"minutes": course["checks"][-1]["core_seconds"] / 60},
        "self_play": _zero.totals_of(records["run"]),
        "settings": records["run"]["settings"],
        "stages": _zero.figures_of(records["stages"]),
        "against": against,
        "nucleus": nucleus,
        "ratings": _ratings.rated(
            "gomoku", [against["rule"]["guarded"] | {"first": "zero"}, nucleus]
        ),
    }


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=_zero.SEED,
    inputs=("work", "rapfi"),
    views={
        "matches": _zero.score_table(
            [_zero.OPPONENT, _zero.GUARD],
            lambda figures: [
                ([name, way == "guarded"], match)
                for name, matches in figures["against"].items()
                for way, match in matches.items()
            ],
        )
    },
)
