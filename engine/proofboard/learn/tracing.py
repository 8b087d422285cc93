"""A PyTorch module as an ONNX model."""

import logging
import warnings
from collections.abc import Mapping, Sequence

import onnx
import torch
from torch import Tensor, nn


def traced(
    module: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    *,
    optimise: bool = True,
) -> onnx.ModelProto:
    """`inputs` are examples of two rows or more. The model takes any number of rows."""
    rows = torch.export.Dim("rows")
    # The exporter's remarks are about its own insides and packages that we do not use.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_shapes=tuple({0: rows} for _ in inputs),
            optimize=optimise,
            verbose=False,
        )
    assert program is not None
    return program.model_proto
