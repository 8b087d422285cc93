"""Does Abalone's `default` beat Cotix/Abalone, a bitboard engine in C++, on a tenth of its time?

`cotix` is a command that makes it speak the lab's protocol. `checkpoint` is a file that keeps the
finished pairs, so that the same command goes on after an interruption.
"""

from export.experiment import Experiment, Records
from export.experiments.shared.matches import peer_figures, peer_table, seconds_allowed, stored
from export.publish.views import Figures
from proofboard.core.limits import Limits
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions, Match
from proofboard.lab.play import Rules
from proofboard.lab.tournament import run_match

COMMIT = "c9fc568"
SECONDS, ITS_SECONDS = 0.02, 0.2
PAIRS = 50
SEED = 0


def measure(cotix: str, checkpoint: str) -> Records:
    conditions = Conditions(rules=Rules.of("abalone"), limits=Limits(seconds=SECONDS), seed=SEED)
    match = Match(conditions, "default", f"exec:seconds={ITS_SECONDS}:{cotix}", PAIRS)
    tally = run_match(match, Runner(checkpoint=checkpoint))
    second = f"cotix:seconds={ITS_SECONDS}"
    return {"commit": COMMIT, "match": stored(match, tally) | {"second": second}}


def summarise(records: Records) -> Figures:
    match = peer_figures(records["match"])
    return match | {
        "commit": records["commit"],
        "its_seconds": seconds_allowed(records["match"])[1],
        "forfeits": sum(match["forfeits"]),
    }


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    players=("abalone default",),
    seed=SEED,
    inputs=("cotix", "checkpoint"),
    views={"match": peer_table(lambda figures: [figures])},
)
