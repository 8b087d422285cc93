"""How a net's moves are searched and drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from proofboard.core.errors import InputError
from proofboard.core.limits import require_range
from proofboard.core.players import parse_number
from proofboard.core.roster import unknown_option

MAX_SIMULATIONS = 100_000  # for one move: a tree this large takes about 250 MB

_RANGES: dict[str, tuple[Any, Any]] = {
    "simulations": (0, MAX_SIMULATIONS),
    "c_puct": (0.0, 100.0),
    "fpu": (0.0, 2.0),
    "batch": (1, 256),
    "reuse": (0, 1),
    "radius": (0, 19),
    "decay": (0.01, 1.0),
    "noise": (0.0, 1.0),
    "alpha": (0.01, 100.0),
    "temperature": (0.0, 100.0),
    "temperature_moves": (0, 400),
    "late_temperature": (0.0, 100.0),
    "top_p": (0.0, 1.0),
    "gumbel": (0, 1),
    "considered": (2, 400),
    "q_scale": (0.0, 100.0),
    "guard": (0, 1),
}
_SWITCHES = {"on": "1", "true": "1", "yes": "1", "off": "0", "false": "0", "no": "0"}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The defaults are for evaluation: they leave nothing to chance."""

    simulations: int = 400  # new ones for each move; with 0, play straight from the policy
    c_puct: float = 1.5
    fpu: float = 0.25  # an untried move is worth its parent, less this times the prior tried
    batch: int = 1  # the leaves of one game in one call of the net
    reuse: bool = True
    radius: int = 0  # how far from a stone a move may be; 0 for anywhere
    decay: float = 1.0  # multiplies a value at each ply on its way up
    noise: float = 0.0  # the share of Dirichlet noise; with `gumbel`, whether to draw its noise
    alpha: float = 0.2
    temperature: float = 0.0  # 0 plays the best move
    temperature_moves: int = 4  # with this many stones down, `late_temperature` takes over
    late_temperature: float = 0.0
    top_p: float = 1.0  # draw among the likeliest moves that add up to this
    gumbel: bool = False
    considered: int = 16  # the moves that sequential halving starts with
    q_scale: float = 0.1  # the weight of values against logits in the improved policy
    guard: bool = False

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            value = getattr(self, name)
            if isinstance(low, int):
                require_range(name, value, low, high)
            elif not isinstance(value, int | float) or not low <= value <= high:
                raise InputError(
                    f"{name} must be a number from {low:g} to {high:g}, not {value}",
                    f"{name} doit être un nombre compris entre {low:g} et {high:g}, et non {value}",
                )

    def with_options(self, who: str, options: Mapping[str, str]) -> Self:
        """Changed as the options of a player's spec say, where `nodes` counts the simulations."""
        known = [name for name in _RANGES if name != "simulations"]
        changes = {}
        for name, text in options.items():
            if name not in known:
                raise unknown_option(who, name, ["seconds", "nodes", "net", *known])
            if isinstance(getattr(self, name), bool):
                text = _SWITCHES.get(text.lower(), text)
            changes[name] = parse_number(name, text, type(_RANGES[name][0]))
        return replace(self, **changes)


NUCLEUS = Settings(simulations=0, top_p=0.6, temperature=1.5, late_temperature=1.0)
