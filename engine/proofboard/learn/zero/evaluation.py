"""A PyTorch net, made quick to evaluate and handed to the search."""

import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from proofboard.core.errors import InputError, excerpt
from proofboard.gomoku import zero
from proofboard.learn.zero.architectures import Design, Net, build


@dataclass(frozen=True)
class Weights:
    """A net as it travels to a worker. Tensors would go by shared memory, so these are arrays."""

    design: Design
    arrays: dict[str, Any]
    device: str
    bfloat16: bool

    @classmethod
    def of(cls, net: Net, device: str = "cpu", bfloat16: bool = False) -> "Weights":
        arrays = {name: tensor.cpu().numpy().copy() for name, tensor in net.state_dict().items()}
        return cls(net.design, arrays, device, bfloat16)

    def evaluator(self) -> zero.Net:
        """A cluster's worker that has no GPU plays on its processor."""
        net = build(self.design)
        net.load_state_dict({name: torch.tensor(array) for name, array in self.arrays.items()})
        return evaluator(net, self.device if torch.cuda.is_available() else "cpu", self.bfloat16)


@dataclass(frozen=True)
class OnnxWeights:
    """The same for ONNX Runtime, whose 8-bit nets are the quickest on a processor."""

    design: Design
    model: bytes

    def evaluator(self) -> zero.Net:
        return zero.load_net(self.model)


def evaluator(net: Net, device: str = "cpu", bfloat16: bool = False) -> zero.Net:
    """It works on a copy, so the net may go on learning."""
    kind = torch.bfloat16 if bfloat16 else torch.float32
    quick = _folded(net).to(device, kind, memory_format=torch.channels_last)  # type: ignore[call-overload]

    @torch.inference_mode()
    def evaluate(planes: "memoryview[float]") -> tuple[Any, Any]:
        batch = torch.from_numpy(np.asarray(planes))
        policy, value = quick(batch.to(device, kind, memory_format=torch.channels_last))
        return policy.float().cpu().contiguous().numpy(), value.float().cpu().contiguous().numpy()

    return zero.Net(net.design.size, net.planes, evaluate)


def require_device(name: str) -> str:
    if (device := name.strip().lower()) not in ("cpu", "cuda"):
        raise InputError(f"the device must be cpu or cuda, not '{excerpt(name)}'")
    if device == "cuda" and not torch.cuda.is_available():
        raise InputError("PyTorch finds no CUDA device: install its CUDA build, or use the cpu")
    return device


def _folded(net: Net) -> Net:
    """Each batch norm that follows a convolution becomes part of its weights."""
    twin = copy.deepcopy(net).eval()
    for layers in [module for module in twin.modules() if isinstance(module, nn.Sequential)]:
        for index in reversed(range(1, len(layers))):
            before, norm = layers[index - 1], layers[index]
            if isinstance(before, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                layers[index - 1] = fuse_conv_bn_eval(before, norm)
                del layers[index]
    return twin
