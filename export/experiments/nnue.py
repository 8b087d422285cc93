"""Does the net earn its place? Its three players meet tuned `classic` at equal time."""

from export.experiment import Experiment, Records
from export.experiments import _matches
from export.experiments._ratings import rated
from export.publish.views import Figures
from proofboard.core.limits import Limits
from proofboard.lab.match import Tally
from proofboard.lab.statistics import Sprt

PAIRS = {"nnue": 200, "nnue-order": 25, "nnue-both": 25}
SECONDS = 0.02
SPRT = Sprt(0, 20)
SEED = 4  # no generation was tested on these openings


def measure() -> Records:
    limits = Limits(seconds=SECONDS)
    return {
        name: _matches.play(name, "classic", pairs, limits, SEED) for name, pairs in PAIRS.items()
    }


def summarise(records: Records) -> Figures:
    matches = {name: _matches.figures_of(record) for name, record in records.items()}
    ours, classic = matches["nnue"]["nodes_per_second"]
    return {
        "matches": matches,
        "ratings": rated("abalone", matches.values()),
        "milliseconds": 1000 * SECONDS,
        "rate_share": ours / classic,
        "sprt": _sprt(records["nnue"]),
    }


def _sprt(record: Records) -> Figures:
    """The test as it stood when it first had a verdict, the pairs taken in order."""
    games, tally = _matches.tally_of(record).games, Tally(SPRT)
    for at in range(0, len(games), 2):
        if not tally.is_decided:
            tally.add(games[at : at + 2])
    return tally.counts()


EXPERIMENT = Experiment(
    kind="long",
    measure=measure,
    summarise=summarise,
    replay=lambda records: _matches.replay(*records.values()),
    players=tuple(f"abalone {name}" for name in ("classic", *PAIRS)),
    seed=SEED,
    views={"matches": _matches.match_table(lambda figures: figures["matches"].values())},
)
