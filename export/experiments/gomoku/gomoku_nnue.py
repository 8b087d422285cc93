"""What does Gomoku gain from its net? And would the net gain from more of its own games?

`games` is a folder of checkpoints and nets, from which an interrupted run goes on.
"""

import hashlib
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from export import ROOT
from export.experiment import Experiment, Records
from export.experiments.shared import teachers
from export.experiments.shared.matches import dotted, figures_of, rated, stored
from export.publish.views import Column, Figures, Table
from proofboard.core.limits import Limits
from proofboard.core.text.phrases import Phrase
from proofboard.gomoku.nnue.network import Network
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions, Match
from proofboard.lab.play import Rules
from proofboard.lab.selfplay import run_selfplay
from proofboard.lab.tournament import run_match


@dataclass(frozen=True)
class Generation:
    """The last net plays these games. The next one learns from them, and from all before."""

    nodes: int
    games: int


# A copy of the shipped net, so that the generations can be made again if another is shipped.
ANCESTOR = ROOT / "export" / "data" / "gomoku-ancestor.nnue"
GENERATIONS = (Generation(4000, 8000), Generation(6000, 6000))
EPOCHS = 6
SEED = 0
# Pairs against `classic`: at equal nodes under each rule and size, then at equal time.
_BOARDS = (("freestyle", 15, 100), ("standard", 15, 50), ("renju", 15, 50), ("freestyle", 20, 50))
_NODES, _TIME, _TIMED_PAIRS = Limits(nodes=5000), Limits(seconds=0.02), 100
_GAIN_PAIRS = 400


def measure(games: str) -> Records:
    folder, freestyle, net, generations = Path(games), Rules.of("gomoku"), ANCESTOR, []
    folder.mkdir(parents=True, exist_ok=True)
    for number, generation in enumerate(GENERATIONS, 1):
        play(folder, number, net)
        net = folder / f"{number}.nnue"
        training = train(folder, number, net)
        match = _match(f"nnue:net={net}", f"nnue:net={ANCESTOR}", freestyle, _GAIN_PAIRS, _NODES)
        match |= {"first": f"generation {number}", "second": "ancestor"}
        generations.append(asdict(generation) | training | {"match": match})
    return {
        "generations": generations,
        "sha256": hashlib.sha256(ANCESTOR.read_bytes()).hexdigest(),
        "timed": _match("nnue", "classic", freestyle, _TIMED_PAIRS, _TIME),
        "matches": [
            _match("nnue", "classic", Rules.of("gomoku", rule=rule, size=size), pairs, _NODES)
            for rule, size, pairs in _BOARDS
        ],
    }


def play(folder: Path, number: int, teacher: Path) -> None:
    generation = GENERATIONS[number - 1]
    seed = SEED + number  # the matches' openings are those of `SEED`
    runner = Runner(workers=os.cpu_count() or 1, checkpoint=folder / f"{number}.games")
    run_selfplay(teachers.nnue(generation.nodes, generation.games, seed, teacher), runner)


def train(folder: Path, number: int, net: Path) -> Records:
    """From the ancestor each time, so that no game counts for more than another."""
    from proofboard.learn import gomoku_samples, gomoku_training  # the site needs no PyTorch

    files = [folder / f"{earlier}.games" for earlier in range(1, number + 1)]
    samples, start = gomoku_samples.read_samples(files), Network.from_bytes(ANCESTOR.read_bytes())
    losses: list[gomoku_training.Epoch] = []
    model = gomoku_training.train(samples, EPOCHS, SEED, losses.append, start)
    net.write_bytes(model.quantised().to_bytes())
    return {"positions": len(samples.values), "epochs": list(map(asdict, losses))}


def _match(first: str, second: str, rules: Rules, pairs: int, limits: Limits) -> Records:
    match = Match(Conditions(rules=rules, limits=limits), first, second, pairs)
    # One worker, as a timed game needs a core to itself.
    return stored(match, run_match(match, Runner(workers=1)))


def summarise(records: Records) -> Figures:
    timed, last = figures_of(records["timed"]), records["generations"][-1]
    matches = [figures_of(match) | match["rules"]["options"] for match in records["matches"]]
    generations = [
        {"nodes": each["nodes"], "games": each["games"], "match": figures_of(each["match"])}
        for each in records["generations"]
    ]
    return {
        "generations": generations,
        "gain": generations[-1]["match"],
        "games": sum(generation["games"] for generation in generations),
        "positions": last["positions"],
        "epochs": len(last["epochs"]) - 1,
        "before": last["epochs"][0],
        "after": last["epochs"][-1],
        "timed": timed,
        "speed": timed["nodes_per_second"][0] / timed["nodes_per_second"][1],
        "matches": matches,
        "ratings": rated("gomoku", [timed]),
    }


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    players=("gomoku classic", "gomoku nnue"),
    seed=SEED,
    inputs=("games",),
    views={
        "generations": Table(
            [
                Column(Phrase("Generation", "Génération")),
                Column(Phrase("Games", "Parties")),
                Column(Phrase("Nodes a move", "Nœuds par coup")),
                Column(Phrase("Elo over the shipped net", "Elo face au réseau livré"), "signed"),
            ],
            lambda figures: (
                [number, each["games"], each["nodes"], each["match"]["elo"]]
                for number, each in enumerate(figures["generations"], 1)
            ),
        ),
        "matches": Table(
            [
                Column(Phrase("Rule", "Règle"), "code"),
                Column(Phrase("Size", "Taille")),
                Column(Phrase("Elo (95 % interval)", "Elo (intervalle à 95\u202f%)"), "signed"),
                Column(Phrase("Pairs, 0 to 2 points", "Paires, de 0 à 2 points")),
            ],
            lambda figures: (
                [match["rule"], match["size"], match["elo"], dotted(match["pairs"])]
                for match in figures["matches"]
            ),
        ),
    },
)
