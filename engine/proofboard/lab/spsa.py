"""Simultaneous perturbation stochastic approximation (Spall), with fishtest's schedule."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass

from proofboard.core.players import Parameter

_ALPHA, _GAMMA = 0.602, 0.101


@dataclass(frozen=True)
class Probe:
    """Two sets of values on either side of the current ones, and what a win for `plus` is worth."""

    plus: dict[str, int]
    minus: dict[str, int]
    pull: dict[str, float]


class Spsa:
    """Starts from each parameter's `default`. Its `step` is c_end, and `rate` is r_end."""

    def __init__(self, parameters: Mapping[str, Parameter], pairs: int, rate: float) -> None:
        self._parameters, self._pairs, self._rate = parameters, pairs, rate
        self.values = {name: float(parameter.default) for name, parameter in parameters.items()}

    def gains(self, step: float, k: int) -> tuple[float, float]:
        """The perturbation c_k and the learning rate R_k for the k-th pair, counted from 1."""
        delay = self._pairs // 10
        c_k = step * (self._pairs / k) ** _GAMMA
        a_k = self._rate * step**2 * ((delay + self._pairs) / (delay + k)) ** _ALPHA
        return c_k, a_k / c_k**2

    def probe(self, k: int, luck: random.Random) -> Probe:
        probe = Probe({}, {}, {})
        for name, value in self.values.items():
            c_k, r_k = self.gains(self._parameters[name].step, k)
            shift = c_k * luck.choice((-1, 1))
            probe.plus[name] = math.floor(self._clip(name, value + shift) + luck.random())
            probe.minus[name] = math.floor(self._clip(name, value - shift) + luck.random())
            probe.pull[name] = r_k * shift
        return probe

    def update(self, probe: Probe, lead: float) -> None:
        """`lead` is the wins of `probe.plus` less its losses."""
        for name, pull in probe.pull.items():
            self.values[name] = self._clip(name, self.values[name] + pull * lead)

    def _clip(self, name: str, value: float) -> float:
        parameter = self._parameters[name]
        return min(max(value, parameter.low), parameter.high)
