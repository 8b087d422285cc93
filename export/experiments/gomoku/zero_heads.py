"""Does a net with attention judge better with a cross-attention value head, or with a pooled one?

`work` is a folder from which an interrupted run goes on. That of `zero_fifteen` will do, as the
teacher's games are the same.
"""

from pathlib import Path

from export.experiment import Experiment, Records
from export.experiments.gomoku.zero_fifteen import teacher_games
from export.experiments.shared import imitation, zero_nets
from export.publish.views import Figures

# Each architecture with the cross-attention head, and its twin with the pooled one.
TWINS = {"transformer_v2": "transformer", "hybrid_v2": "hybrid_v1"}
WIDTH, DEPTH = 32, 2
CORE_MINUTES = 3
SIMULATIONS = 32
_RATE, _BATCH = 0.004, 32


def measure(work: str) -> Records:
    folder, nets, matches = Path(work), {}, []
    teacher = teacher_games(folder)

    def player(name: str) -> str:
        pupil = imitation.Pupil(
            architecture=name,
            width=WIDTH,
            depth=DEPTH,
            core_minutes=CORE_MINUTES,
            rate=_RATE,
            batch=_BATCH,
        )
        nets[name] = imitation.taught(folder, name, pupil)
        file = zero_nets.exported(folder, folder / f"{name}.pt", name, quantised=False)
        return f"zero:guard=0,batch=2,nodes={SIMULATIONS},net={file}"

    for attending, pooled in TWINS.items():
        match = zero_nets.played(folder, player(attending), player(pooled))
        matches.append(match | {"first": attending, "second": pooled})
    return {"teacher": teacher, "simulations": SIMULATIONS, "nets": nets, "matches": matches}


def summarise(records: Records) -> Figures:
    some = next(iter(records["nets"].values()))
    return {
        "teacher": records["teacher"],
        "simulations": records["simulations"],
        "design": {key: some["design"][key] for key in ("width", "depth")},
        "core_minutes": some["course"]["core_minutes"],
        "nets": {
            name: net["final"] | {"samples": net["checks"][-1]["samples"]}
            for name, net in records["nets"].items()
        },
        "matches": {match["first"]: zero_nets.result_of(match) for match in records["matches"]},
    }


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=imitation.SEED,
    inputs=("work",),
    views={
        "learning": imitation.LEARNING,
        "matches": zero_nets.score_table(
            [imitation.ARCHITECTURE, zero_nets.OPPONENT],
            lambda figures: [
                ([match["first"], match["second"]], match) for match in figures["matches"].values()
            ],
        ),
    },
)
