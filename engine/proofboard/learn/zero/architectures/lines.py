"""A small net that reads along the four lines through each point, where Gomoku's threats lie.

A 3 x 3 filter must learn a shape once for each direction, and see it through several layers. Here
one filter, nine points long, serves all four directions, so the net learns from far fewer games.
"""

import torch
from torch import Tensor, nn

from proofboard.learn.zero.architectures import Design, Net, architecture
from proofboard.learn.zero.architectures._convolution import PooledValue

_REACH = 4  # the farthest point that can be in the same five
_SHOWN = 8  # the features that a point shows to the others on its lines


class LineFilter(nn.Module):
    """Sums what one filter finds on each line. Points off the board have the value `outside`."""

    def __init__(self, inputs: int, outputs: int, outside: float = 0.0) -> None:
        super().__init__()
        self.filter = nn.Conv2d(inputs, outputs, (1, 2 * _REACH + 1))
        self.outside = outside

    def forward(self, features: Tensor) -> Tensor:
        # With the padded rows laid end to end, a line is the points that are one same step apart.
        size = features.shape[-1]
        row, margin = size + _REACH, _REACH + 1
        points = features.movedim(1, -1)  # training is faster with the features last
        padded = nn.functional.pad(points, [0, 0, 0, _REACH, margin, margin], value=self.outside)
        strip, first, end = padded.flatten(1, 2), margin * row, (margin + size) * row
        across, falling, upright, rising = (
            self._along(strip[:, None, first - _REACH * step : end + _REACH * step], step)
            for step in (1, row - 1, row, row + 1)
        )
        found = (across + falling + upright + rising).movedim(1, -1)
        board = found.reshape(-1, size, row, self.filter.out_channels)[:, :, :size]
        return board.contiguous().movedim(-1, 1)

    def _along(self, strip: Tensor, step: int) -> Tensor:
        weight, bias = self.filter.weight, self.filter.bias
        return nn.functional.conv2d(strip.movedim(-1, 1), weight, bias, dilation=(1, step)).relu_()


def pointwise(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 1, bias=False), nn.BatchNorm2d(outputs))


class LineBlock(nn.Module):
    """Each point shows a few features, reads those of its lines, and combines what it has read."""

    def __init__(self, width: int) -> None:
        super().__init__()
        found = max(3 * width // 4, 1)
        self.read = nn.Sequential(pointwise(width, _SHOWN), LineFilter(_SHOWN, found))
        self.combine = nn.Sequential(pointwise(found, width), nn.ReLU(), pointwise(width, width))

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.combine(self.read(features)))


@architecture("lines", size=15, width=32, depth=3)
class Lines(Net):
    def __init__(self, design: Design) -> None:
        super().__init__(design)
        width = design.width
        self.trunk = nn.Sequential(
            # The edge looks like a stone of both colours, as it blocks both.
            LineFilter(self.planes, width, outside=1.0),
            *(pointwise(width, width), nn.ReLU(), pointwise(width, width), nn.ReLU()),
            *(LineBlock(width) for _ in range(design.depth)),
        )
        self.policy = nn.Sequential(pointwise(width, width), nn.ReLU(), nn.Conv2d(width, 1, 1))
        self.value = PooledValue(width, hidden=64)
