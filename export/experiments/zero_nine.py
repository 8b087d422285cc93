"""The shipped 9x9 net: the `laptop` preset from zero, its Elo over time, and a plain MCTS.

`work` is a folder from which an interrupted run goes on.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from export.experiment import Experiment, Records
from export.experiments import _zero
from export.publish.language import Language, Text
from export.publish.views import Chart, Column, Figures

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SIZE = 9
CORE_MINUTES = 20
SNAPSHOTS = (0, 2, 5, 10, CORE_MINUTES)  # the kept nets nearest to these minutes
SIMULATIONS = 32
BUDGETS = {"zero": 400, "mcts": 1000}  # simulations a move, when those two meet


def measure(work: str) -> Records:
    folder = Path(work)
    run = _zero.self_played(folder / "nine", "laptop", CORE_MINUTES)
    kept = {int(path.stem): path for path in (folder / "nine" / "bests").glob("*.pt")}
    minutes = {iteration: _zero.totals_of(run, iteration)["minutes"] for iteration in kept}
    chosen = {min(kept, key=lambda each: abs(minutes[each] - due)) for due in SNAPSHOTS}
    nets = {f"nine-{iteration}": iteration for iteration in sorted(chosen)}
    *_, last = (_zero.exported(folder, kept[nets[name]], name) for name in nets)
    zero = f"zero:net={last},nodes={BUDGETS['zero']}"
    return {
        "run": run,
        "snapshots": nets,
        "shipped": _zero.ship(last, SIZE),
        "mcts": [
            _zero.played(folder, f"{zero},guard={guard}", f"mcts:nodes={BUDGETS['mcts']}", SIZE)
            for guard in (0, 1)
        ],
        "round_robins": _zero.round_robins(folder, list(nets)[::-1], SIMULATIONS, SIZE),
    }


def summarise(records: Records) -> Figures:
    run = records["run"]
    bare, guarded = map(_zero.figures_of, records["mcts"])
    robins = _zero.round_robin_figures(records["round_robins"])
    snapshots = {name: _zero.totals_of(run, at) for name, at in records["snapshots"].items()}
    first, *_, last = snapshots
    return robins | {
        "settings": run["settings"],
        "totals": _zero.totals_of(run),
        "shipped": records["shipped"],
        "snapshots": snapshots,
        "start": {
            way: next(each for each in matches if (each["first"], each["second"]) == (last, first))
            for way, matches in robins["matches"].items()
        },
        "budgets": BUDGETS,
        "bare": bare,
        "guarded": guarded,
    }


def _draw(axes: "Axes", figures: Figures, say: Language) -> None:
    minutes = [snapshot["minutes"] for snapshot in figures["snapshots"].values()]
    ways = {
        "search": (Text("with search", "avec recherche"), "o-"),
        "nucleus": (Text("nucleus play", "tirage dans le noyau"), "s--"),
    }
    for way, (label, style) in ways.items():
        ratings = [figures["elo"][way][name] for name in figures["snapshots"]]
        values = [rating["value"] for rating in ratings]
        margins = [rating["high"] - rating["value"] for rating in ratings]
        axes.errorbar(minutes, values, margins, fmt=style, capsize=3, label=say(label))
    axes.set_xlabel(say(Text("Minutes of one core", "Minutes d’un cœur")))
    axes.set_ylabel("Elo")
    axes.legend()


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=_zero.SEED,
    inputs=("work",),
    views={
        "curve": Chart(
            Text(
                "The net’s Elo as it trains, around a mean of zero, with 95 % intervals.",
                "L’Elo du réseau au fil de l’entraînement, centré sur zéro, avec les intervalles "
                "à 95\u202f%.",
            ),
            _draw,
        ),
        "ratings": _zero.ratings_table(
            Column(Text("Games played", "Parties jouées"), "number"),
            lambda figures, name: figures["snapshots"][name]["games"],
        ),
        "mcts": _zero.score_table(
            [_zero.GUARD],
            lambda figures: [([False], figures["bare"]), ([True], figures["guarded"])],
        ),
    },
)
