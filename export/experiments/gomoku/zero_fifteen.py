"""The shipped 15x15 net: it imitates `nnue`, then meets `rule` and Rapfi.

`work` is a folder from which an interrupted run goes on. `rapfi` is the command that runs Rapfi.
"""

from pathlib import Path

from export.experiment import Experiment, Records
from export.experiments.shared import imitation, teachers, zero_nets
from export.experiments.shared.matches import rated
from export.publish.views import Figures
from proofboard.gomoku.zero.settings import Settings

TEACHER_NODES, TEACHER_GAMES = 2000, 5100
PUPIL = imitation.Pupil(architecture="lines", core_minutes=22, rate=0.008, batch=32)
RAPFI_NODES = 3000


def teacher_games(work: Path) -> Records:
    games = teachers.nnue(TEACHER_NODES, TEACHER_GAMES, imitation.SEED)
    return imitation.teacher_games(work, games)


def measure(work: str, rapfi: str) -> Records:
    folder = Path(work)
    teacher = teacher_games(folder)
    course = imitation.taught(folder, "fifteen", PUPIL)
    # So small a net is no lighter for being quantised.
    net = zero_nets.exported(folder, folder / "fifteen.pt", "fifteen", quantised=False)

    def against(name: str, opponent: str, guard: int) -> Records:
        match = zero_nets.played(folder, f"zero:net={net},guard={guard}", opponent)
        return match | {"second": name}

    peer = f"gomocup:nodes={RAPFI_NODES}:{rapfi}"
    return {
        "teacher": teacher,
        "imitation": course,
        "shipped": zero_nets.ship(net, 15),
        "simulations": Settings().simulations,
        "rapfi_nodes": RAPFI_NODES,
        "nucleus": zero_nets.played(folder, f"zero-nucleus:net={net}", "rule"),
        "matches": {
            "rule": {"guarded": against("rule", "rule", 1)},
            "rapfi": {"bare": against("rapfi", peer, 0), "guarded": against("rapfi", peer, 1)},
        },
    }


def summarise(records: Records) -> Figures:
    course = records["imitation"]
    last = course["checks"][-1]
    against = {
        name: {way: zero_nets.result_of(match) for way, match in matches.items()}
        for name, matches in records["matches"].items()
    }
    nucleus = zero_nets.result_of(records["nucleus"]) | {"first": "zero-nucleus"}
    return {
        **{key: records[key] for key in ("teacher", "shipped", "simulations", "rapfi_nodes")},
        "design": course["design"],
        "parameters": course["parameters"],
        "course": course["course"],
        "imitation": course["final"]
        | {"minutes": last["core_seconds"] / 60, "samples": last["samples"]},
        "against": against,
        "nucleus": nucleus,
        "ratings": rated("gomoku", [against["rule"]["guarded"] | {"first": "zero"}, nucleus]),
    }


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=zero_nets.SEED,
    inputs=("work", "rapfi"),
    views={
        "matches": zero_nets.score_table(
            [zero_nets.OPPONENT, zero_nets.GUARD],
            lambda figures: [
                ([name, way == "guarded"], match)
                for name, matches in figures["against"].items()
                for way, match in matches.items()
            ],
        )
    },
)
