"""From what the user asked for to the settings and the net that a command starts with."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch

from proofboard.core.errors import InputError
from proofboard.learn.zero import checkpoints
from proofboard.learn.zero.architectures import Design, Net, build
from proofboard.learn.zero.run_folder import RunFolder, State
from proofboard.learn.zero.settings import Settings
from proofboard.learn.zero.settings_files import Changes, changed, values_of


@dataclass(frozen=True)
class Request:
    """A checkpoint's net overrides a preset's, but must not contradict what is `explicit`."""

    preset: Changes = field(default_factory=dict)
    explicit: Changes = field(default_factory=dict)  # from the settings file and the flags
    start: Path | None = None

    def settings_and_net(self) -> tuple[Settings, Net]:
        settings = changed(Settings(), self.preset | self.explicit)
        if self.start:
            net = checkpoints.load(self.start).net
            _require_same(net.design, self.explicit, self.start)
        else:
            torch.manual_seed(settings.run.seed)
            name, *shape = vars(settings.net).values()
            net = build(Design.of(name, *(value or None for value in shape)))
        return changed(settings, _values(net.design)), net

    def state(self, command: str, folder: RunFolder, resume: bool) -> State:
        """With nothing yet to resume, the run starts: a kill may have come before any file."""
        if not (resume and folder.has_run):
            folder.require_empty()
            return State.new(command, *self.settings_and_net())
        state = folder.load()
        if (begun := state.standing.command) != command:
            raise InputError(
                f"{folder.path} is a run of `train {begun}`: "
                f"to go on from its net, give --start {folder.path / 'best.pt'} and another --out"
            )
        design = state.net.design
        _require_same(design, values_of(state.settings) | self.explicit, folder.path)
        # A preset is where a run begins: named again, it must not undo the changes made to it.
        state.settings = changed(state.settings, self.explicit | _values(design))
        return state


def _values(design: Design) -> Changes:
    return {f"net.{name}": value for name, value in asdict(design).items()}


def _require_same(design: Design, asked: Changes, source: Path) -> None:
    for key, actual in _values(design).items():
        wanted = asked.get(key) or actual
        if (Design.of(wanted).architecture if isinstance(wanted, str) else wanted) != actual:
            raise InputError(f"{key} is {actual} in {source}, and cannot become {wanted}")
