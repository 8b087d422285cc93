"""A narrower residual net, whose value head chooses the points that it looks at."""

import torch
from torch import Tensor, nn

from proofboard.learn.zero.architectures import Design, Net, architecture
from proofboard.learn.zero.architectures._attention import (
    attend,
    require_whole_heads,
    split_heads,
    tokens_of,
)
from proofboard.learn.zero.architectures._convolution import policy_head, residual_trunk


class CrossAttentionValue(nn.Module):
    """One query, made from the board's mean, attends to every point."""

    def __init__(self, width: int) -> None:
        super().__init__()
        require_whole_heads(width)
        self.query, self.key, self.content = (nn.Linear(width, width) for _ in range(3))
        self.layers = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

    def forward(self, features: Tensor) -> Tensor:
        tokens = tokens_of(features)
        mean = tokens.mean(1, keepdim=True)
        heard = attend(
            *map(split_heads, (self.query(mean), self.key(tokens), self.content(tokens)))
        )
        value: Tensor = self.layers(torch.cat([heard, mean], 2).flatten(1))
        return value


@architecture("cnn_v3", size=15, width=64, depth=5)
class CnnV3(Net):
    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.trunk = residual_trunk(self.planes, design.width, design.depth)
        self.policy = policy_head(design.width)
        self.value = CrossAttentionValue(design.width)
