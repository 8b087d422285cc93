"""Ways to search with the shipped 15x15 net: nucleus play, value decay, Gumbel, and batches.

`work` is a folder from which an interrupted run goes on.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

from export.experiment import Experiment, Records
from export.experiments import _zero
from export.experiments.gomoku_ladder import OPENINGS
from export.publish.language import Text
from export.publish.views import Column, Figures, Table
from proofboard import gomoku
from proofboard.gomoku.zero import Settings
from proofboard.gomoku.zero.loading import SHIPPED
from proofboard.lab.openings import read_openings
from proofboard.lab.play import Rules

BUDGETS = (4, 16, 64)
DECAYS = (0.99, 0.95, 0.9)
SIMULATIONS = 64
BATCHES = (1, 2, 4, 8, 16, 32)
_PLAYED_BATCHES = (4, 16)
_TIMED_SIMULATIONS = 400
_NARROW = 4  # root moves that Gumbel search starts with
_TIMED_POSITIONS = 20
_BATCH = Column(Text("Leaves a batch", "Feuilles par lot"))


def measure(work: str) -> Records:
    def match(first: str, second: str, setting: float) -> Records:
        return _zero.played(Path(work), first, second) | {"setting": setting}

    plain = _puct(SIMULATIONS)
    return {
        "net": _zero.digest(SHIPPED[15]),
        "simulations": SIMULATIONS,
        "nucleus": [match(_puct(nodes), "zero-nucleus", nodes) for nodes in BUDGETS],
        "decay": [match(f"{plain},decay={decay}", plain, decay) for decay in DECAYS],
        "gumbel": [match(f"{_puct(nodes)},gumbel=1", _puct(nodes), nodes) for nodes in BUDGETS],
        "narrow": [
            match(f"{_puct(nodes)},gumbel=1,considered={_NARROW}", _puct(nodes), nodes)
            for nodes in BUDGETS[1:]
        ],
        "considered": {"usual": Settings().considered, "narrow": _NARROW},
        "batch": [match(_puct(SIMULATIONS, batch), plain, batch) for batch in _PLAYED_BATCHES],
        "milliseconds": {
            "nucleus": _milliseconds_a_move("zero-nucleus"),
            "budgets": [_milliseconds_a_move(_puct(nodes)) for nodes in BUDGETS],
            "batches": {
                batch: _milliseconds_a_move(_puct(_TIMED_SIMULATIONS, batch)) for batch in BATCHES
            },
        },
        "pytorch": _pytorch_rates(),
    }


def _puct(simulations: int, batch: int = 1) -> str:
    return f"zero:guard=0,nodes={simulations},batch={batch}"


def _milliseconds_a_move(spec: str) -> float:
    rules = Rules.of("gomoku")
    boards = list(map(rules.board, read_openings(rules, OPENINGS)[:_TIMED_POSITIONS]))
    player = gomoku.player(spec)
    player.choose(boards[-1])  # opens the net
    started = process_time()
    for board in boards:
        player.choose(board)
    return 1000 * (process_time() - started) / len(boards)


def _pytorch_rates() -> dict[int, float]:
    """A net of the shipped one's design, as self-play in PyTorch evaluates it."""
    import torch

    from export.experiments.zero_fifteen import DEPTH, WIDTH
    from proofboard.learn.zero.architectures import Design, build
    from proofboard.learn.zero.onnx_export import sample_positions

    torch.set_num_threads(1)
    net = build(Design.of("cnn_v2", width=WIDTH, depth=DEPTH)).eval()
    planes = sample_positions(15, net.planes, max(BATCHES)).on("cpu").planes
    with torch.inference_mode():
        return {size: size * _zero.calls_a_second(partial(net, planes[:size])) for size in BATCHES}


def summarise(records: Records) -> Figures:
    times, pytorch = records["milliseconds"], records["pytorch"]
    matches = {
        name: [_zero.figures_of(match) | {"setting": match["setting"]} for match in records[name]]
        for name in ("nucleus", "decay", "gumbel", "narrow", "batch")
    }
    for match, milliseconds in zip(matches["nucleus"], times["budgets"], strict=True):
        match |= {"milliseconds": milliseconds, "slower": milliseconds / times["nucleus"]}
    return matches | {
        "net": records["net"],
        "considered": records["considered"],
        "simulations": records["simulations"],
        "timed_simulations": _TIMED_SIMULATIONS,
        "nucleus_milliseconds": times["nucleus"],
        "batching": {
            batch: {
                "search": times["batches"]["1"] / milliseconds,
                "pytorch": pytorch[batch] / pytorch["1"],
                "milliseconds": milliseconds,
            }
            for batch, milliseconds in times["batches"].items()
        },
    }


def _rows(name: str, *keys: str) -> Callable[[Figures], list[tuple[list[object], Figures]]]:
    return lambda figures: [
        ([match[key] for key in ("setting", *keys)], match) for match in figures[name]
    ]


_MOVE = Text("Time a move", "Temps par coup")
EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=_zero.SEED,
    inputs=("work",),
    views={
        "nucleus": _zero.score_table(
            [_zero.SIMULATIONS, Column(_MOVE, "ms 1")], _rows("nucleus", "milliseconds")
        ),
        "decay": _zero.score_table([Column(Text("Decay", "Atténuation"))], _rows("decay")),
        "gumbel": _zero.score_table([_zero.SIMULATIONS], _rows("gumbel")),
        "narrow": _zero.score_table([_zero.SIMULATIONS], _rows("narrow")),
        "batch": _zero.score_table([_BATCH], _rows("batch")),
        "batching": Table(
            [
                _BATCH,
                Column(_MOVE, "ms"),
                Column(Text("Speed of the search", "Vitesse de la recherche"), "times 2"),
                Column(Text("Speed in PyTorch", "Vitesse sous PyTorch"), "times 2"),
            ],
            lambda figures: [
                [int(batch), row["milliseconds"], row["search"], row["pytorch"]]
                for batch, row in figures["batching"].items()
            ],
        ),
    },
)
