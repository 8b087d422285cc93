"""A wide residual net with a pooled value head."""

from proofboard.learn.zero.architectures import Design, Net, architecture
from proofboard.learn.zero.architectures._convolution import (
    PooledValue,
    policy_head,
    residual_trunk,
)


@architecture("cnn_v2", "cnn", size=15, width=128, depth=4)
class CnnV2(Net):
    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.trunk = residual_trunk(self.planes, design.width, design.depth)
        self.policy = policy_head(design.width)
        self.value = PooledValue(design.width, hidden=64)
