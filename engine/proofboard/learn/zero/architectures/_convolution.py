"""The convolutional parts that architectures share."""

import torch
from torch import Tensor, nn

_HEAD_WIDTH = 32


def convolution(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs)
    )


class ResidualBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = convolution(width, width), convolution(width, width)

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.second(torch.relu(self.first(features))))


def residual_trunk(planes: int, width: int, depth: int) -> nn.Sequential:
    blocks = (ResidualBlock(width) for _ in range(depth))
    return nn.Sequential(convolution(planes, width), nn.ReLU(), *blocks)


def policy_head(width: int) -> nn.Sequential:
    """The same weights judge every point, so what is learnt in one corner serves in all."""
    return nn.Sequential(convolution(width, _HEAD_WIDTH), nn.ReLU(), nn.Conv2d(_HEAD_WIDTH, 1, 1))


class PooledValue(nn.Module):
    """Reads each feature's mean and its maximum: a single threat anywhere can decide a game."""

    def __init__(self, width: int, hidden: int = _HEAD_WIDTH) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(2 * width, hidden), nn.ReLU(), nn.Linear(hidden, 1))

    def forward(self, features: Tensor) -> Tensor:
        points = features.movedim(1, -1).flatten(1, 2)  # so the gradient keeps the trunk's layout
        value: Tensor = self.layers(torch.cat([points.mean(1), points.amax(1)], 1))
        return value
