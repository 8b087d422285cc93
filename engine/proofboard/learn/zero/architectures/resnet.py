"""A plain residual net for small boards, which sees the stones alone."""

from torch import nn

from proofboard.learn.zero.architectures import Design, Net, architecture
from proofboard.learn.zero.architectures._convolution import PooledValue, residual_trunk


@architecture("resnet", size=9, width=64, depth=6)
class ResNet(Net):
    planes = 2

    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.trunk = residual_trunk(self.planes, design.width, design.depth)
        self.policy = nn.Conv2d(design.width, 1, 1)
        self.value = PooledValue(design.width, hidden=64)
