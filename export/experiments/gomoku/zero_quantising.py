"""What rounding the shipped 15x15 net to whole numbers costs, and what it saves.

`work` is the folder in which `zero_fifteen` left its checkpoint.
"""

from pathlib import Path
from typing import Any

from export.experiment import Experiment, Records
from export.experiments.shared import zero_nets
from export.publish.views import Column, Figures, Table
from proofboard.core.text.phrases import Phrase
from proofboard.gomoku.zero.loading import load_net

POSITIONS = 2000
SIMULATIONS = 64
_BATCH = 8
_UNSEEN = 1  # a seed other than that of the positions which set the ranges
_FORMS = {
    "float": Phrase("32-bit floats", "flottants de 32 bits"),
    "whole": Phrase("whole numbers", "entiers"),
}


def measure(work: str) -> Records:
    import torch

    from proofboard.learn.zero import checkpoints
    from proofboard.learn.zero.fitting import free_logits
    from proofboard.learn.zero.onnx_export import sample_positions

    folder = Path(work)
    checkpoint = folder / "fifteen.pt"
    files = {
        "float": zero_nets.exported(folder, checkpoint, "fifteen", quantised=False),
        "whole": zero_nets.exported(folder, checkpoint, "fifteen-whole"),
    }
    net = checkpoints.load(checkpoint).net
    planes = sample_positions(net.design.size, net.planes, POSITIONS, _UNSEEN).planes.float()
    with torch.no_grad():
        logits, value = net(planes)
    rows: Any = planes.numpy()
    policy, forms = free_logits(logits, planes).softmax(1), {}
    for form, file in files.items():
        its_logits, its_value = map(torch.tensor, load_net(file).evaluate(rows))
        its_policy = free_logits(its_logits, planes).softmax(1)
        forms[form] = {
            "kilobytes": file.stat().st_size / 1000,
            "rate": zero_nets.evaluation_rate(file, _BATCH),
            "same_move": (its_policy.argmax(1) == policy.argmax(1)).float().mean().item(),
            "policy_moved": (its_policy - policy).abs().sum(1).mean().item() / 2,
            "value_error": (its_value - value).abs().mean().item(),
        }
    whole, exact = (
        f"zero:net={files[form]},guard=0,nodes={SIMULATIONS}" for form in ("whole", "float")
    )
    return {
        "positions": POSITIONS,
        "simulations": SIMULATIONS,
        "forms": forms,
        "match": zero_nets.played(folder, whole, exact),
    }


def summarise(records: Records) -> Figures:
    exact, whole = records["forms"]["float"], records["forms"]["whole"]
    return {
        **records,
        "match": zero_nets.result_of(records["match"]),
        "batch": _BATCH,
        "smaller": exact["kilobytes"] / whole["kilobytes"],
        "faster": whole["rate"] / exact["rate"],
    }


EXPERIMENT = Experiment(
    kind="archived",
    measure=measure,
    summarise=summarise,
    seed=zero_nets.SEED,
    inputs=("work",),
    views={
        "forms": Table(
            [
                Column(Phrase("ONNX file in", "Fichier ONNX en"), "text"),
                Column(Phrase("Size", "Taille"), "kB"),
                Column(Phrase("Positions a second", "Positions par seconde"), "number"),
                Column(Phrase("Same first choice", "Même premier choix"), "percent 1"),
                Column(Phrase("Policy moved", "Politique déplacée"), "percent 1"),
                Column(Phrase("Value error", "Écart de valeur"), "number 3"),
            ],
            lambda figures: [
                [_FORMS[name], *form.values()] for name, form in figures["forms"].items()
            ],
        ),
        "match": zero_nets.score_table(
            [zero_nets.SIMULATIONS], lambda figures: [([figures["simulations"]], figures["match"])]
        ),
    },
)
