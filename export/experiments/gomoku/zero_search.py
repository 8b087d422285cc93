"""Ways to search with the shipped 15x15 net: nucleus play, value decay, Gumbel, and batches.

`work` is a folder from which an interrupted run goes on.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

from export.experiment import Experiment, Records
from export.experiments.shared import zero_nets
from export.experiments.shared.rapfi import OPENINGS
from export.publish.views import Column, Figures, Table
from proofboard import gomoku
from proofboard.core.text.phrases import Phrase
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
_BATCH = Column(Phrase("Leaves a batch", "Feuilles par lot"))


def measure(work: str) -> Records:
    def match(first: str, second: str, setting: float) -> Records:
        return zero_nets.played(Path(work), first, second) | {"setting": setting}

    plain = _puct(SIMULATIONS)
    return {
        "net": zero_nets.digest(SHIPPED[15]),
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

    from export.experiments.gomoku.zero_fifteen import PUPIL
    from proofboard.learn.zero.architectures import Design, build
    from proofboard.learn.zero.onnx_export import sample_positions

    torch.set_num_threads(1)
    net = build(Design.of(PUPIL.architecture, width=PUPIL.width, depth=PUPIL.depth)).eval()
    planes = sample_positions(15, net.planes, max(BATCHES)).on("cpu").planes
    with torch.inference_mode():
        return {
            size: size * zero_nets.calls_a_second(partial(net, planes[:size])) for size in BATCHES
        }


def summarise(records: Records) -> Figures:
    times, pytorch = records["milliseconds"], records["pytorch"]
    matches = {
        name: [
            zero_nets.result_of(match) | {"setting": match["setting"]} for match in records[name]
        ]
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


_MOVE = Phrase("Time a move", "Temps par coup")
EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=zero_nets.SEED,
    inputs=("work",),
    views={
        "nucleus": zero_nets.score_table(
            [zero_nets.SIMULATIONS, Column(_MOVE, "ms 1")], _rows("nucleus", "milliseconds")
        ),
        "decay": zero_nets.score_table([Column(Phrase("Decay", "Atténuation"))], _rows("decay")),
        "gumbel": zero_nets.score_table([zero_nets.SIMULATIONS], _rows("gumbel")),
        "narrow": zero_nets.score_table([zero_nets.SIMULATIONS], _rows("narrow")),
        "batch": zero_nets.score_table([_BATCH], _rows("batch")),
        "batching": Table(
            [
                _BATCH,
                Column(_MOVE, "ms"),
                Column(Phrase("Speed of the search", "Vitesse de la recherche"), "times 2"),
                Column(Phrase("Speed in PyTorch", "Vitesse sous PyTorch"), "times 2"),
            ],
            lambda figures: [
                [int(batch), row["milliseconds"], row["search"], row["pytorch"]]
                for batch, row in figures["batching"].items()
            ],
        ),
    },
)
