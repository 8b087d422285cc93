"""How every kind of run begins and ends."""

from proofboard.learn.zero.fitting import Descent, Fitter
from proofboard.learn.zero.onnx_export import write_onnx
from proofboard.learn.zero.plots import draw_plots
from proofboard.learn.zero.run_folder import Record, RunFolder, State


def fitter_of(state: State, weight_decay: float, device: str) -> Fitter:
    """With the moments that its optimiser had reached."""
    fit = state.settings.fit
    descent = Descent(
        weight_decay=weight_decay,
        gradient_clip=fit.gradient_clip,
        huber_delta=fit.huber,
        value_weight=fit.value_weight,
        advantage_clip=fit.advantage_clip,
        bfloat16=state.settings.run.precision == "bfloat16",
    )
    fitter = Fitter(state.net, descent, device)
    fitter.optimiser.load_state_dict(fitter.optimiser.state_dict() | {"state": state.moments})
    return fitter


def conclude(folder: RunFolder, state: State) -> Record:
    """Draw the plots, export the best net and sum up."""
    standing = state.standing
    draw_plots(standing.log, folder.path)
    write_onnx(state.best, folder.file("best.onnx"))
    return {
        "phase": "done",
        "checkpoint": str(folder.path / "best.pt"),
        "onnx": str(folder.path / "best.onnx"),
        "seconds": standing.seconds,
        "cpu_seconds": standing.cpu_seconds,
        "iterations": standing.iteration - 1,
        "best_iteration": standing.best_iteration,
    }
