"""One step of gradient descent, whatever the positions come from."""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import huber_loss

from proofboard.core.errors import InputError
from proofboard.learn.zero.architectures import Net
from proofboard.learn.zero.positions import Positions

_OCCUPIED = -1e4  # the logit given to a point that holds a stone
_FINAL_RATE = 0.02  # as a share of the peak


@dataclass(frozen=True, kw_only=True)
class Descent:
    weight_decay: float = 1e-4
    gradient_clip: float = 1.0
    huber_delta: float = 0.5
    value_weight: float = 1.0
    advantage_clip: float = 0.0  # the most that an advantage multiplies a weight by; 0 for none
    bfloat16: bool = False


@dataclass(frozen=True)
class Fit:
    """How well a net matches some positions. Accuracy is that of its first choice of move."""

    policy_loss: float
    value_loss: float
    accuracy: float


class Fitter:
    """AdamW on a net, which it moves to the device."""

    def __init__(self, net: Net, descent: Descent, device: torch.device | str = "cpu") -> None:
        self.net, self._descent, self._device = net, descent, torch.device(device)
        net.to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        # Norms and biases, the only vectors, set scales and offsets: decay would only bend them.
        matrices = [weights for weights in net.parameters() if weights.ndim > 1]
        vectors = [weights for weights in net.parameters() if weights.ndim <= 1]
        groups: list[dict[str, Any]] = [
            {"params": matrices},
            {"params": vectors, "weight_decay": 0},
        ]
        self.optimiser = torch.optim.AdamW(groups, weight_decay=descent.weight_decay, fused=True)

    def step(self, batch: Positions, rate: float) -> Fit:
        self.net.train()
        loss, fit = self._loss(batch)
        if not loss.isfinite():
            raise InputError("the loss is no longer a number: lower the learning rate")
        self.optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), self._descent.gradient_clip)
        for group in self.optimiser.param_groups:
            group["lr"] = rate
        self.optimiser.step()
        return fit

    @torch.no_grad()
    def judge(self, positions: Positions, batch: int = 128) -> Fit:
        self.net.eval()
        parts = [positions[first : first + batch] for first in range(0, len(positions), batch)]
        return mean_fit([self._loss(part)[1] for part in parts], [len(part) for part in parts])

    def _loss(self, positions: Positions) -> tuple[Tensor, Fit]:
        batch, descent = positions.on(self._device), self._descent
        with torch.autocast(self._device.type, torch.bfloat16, enabled=descent.bfloat16):
            logits, value = self.net(batch.planes)
        logits, value = free_logits(logits, batch.planes), value.float()
        surprise = -(batch.policy * logits.log_softmax(1)).sum(1)
        weights = advantage_weights(batch.value - value.detach(), descent.advantage_clip)
        value_loss = huber_loss(value, batch.value, delta=descent.huber_delta)
        accuracy = (logits.argmax(1) == batch.policy.argmax(1)).float().mean()
        fit = Fit(surprise.mean().item(), value_loss.item(), accuracy.item())
        return (weights * surprise).mean() + descent.value_weight * value_loss, fit


def free_logits(logits: Tensor, planes: Tensor) -> Tensor:
    """A search never asks about an occupied point, so the net need not learn to shun them."""
    return logits.float().masked_fill(planes[:, :2].sum(1).flatten(1) > 0, _OCCUPIED)


def advantage_weights(advantage: Tensor, clip: float) -> Tensor:
    """Moves that turned out better than the net expected count more. The mean weight is one."""
    if not clip:
        return torch.ones_like(advantage)
    weights = advantage.exp().clamp(max=clip)
    return weights / weights.mean()


def scheduled_rate(peak: float, progress: float, warm_up: float) -> float:
    """A straight climb, then half a cosine. `progress` and `warm_up` are shares of the run."""
    if progress < warm_up:
        return peak * progress / warm_up
    cooled = min((progress - warm_up) / (1 - warm_up), 1.0) if warm_up < 1 else 0.0
    return peak * (_FINAL_RATE + (1 - _FINAL_RATE) * (1 + math.cos(math.pi * cooled)) / 2)


def mean_fit(fits: list[Fit], weights: list[int] | None = None) -> Fit:
    columns = zip(*(vars(fit).values() for fit in fits), strict=True)
    return Fit(*(fmean(column, weights) for column in columns))
