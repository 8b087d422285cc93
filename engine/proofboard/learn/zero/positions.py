"""Positions with their targets, as tensors."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

SYMMETRIES = 8


@dataclass(frozen=True)
class Positions:
    """Any types will do, so that a large set can be kept small: `on` makes them floats."""

    planes: Tensor  # [position, plane, row, column]
    policy: Tensor  # [position, point], summing to one
    value: Tensor  # [position], for the side to move

    @classmethod
    def joined(cls, parts: Sequence["Positions"]) -> "Positions":
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*(torch.cat(column) for column in columns))

    def __len__(self) -> int:
        return len(self.value)

    def __getitem__(self, index: Tensor | slice) -> "Positions":
        return Positions(self.planes[index], self.policy[index], self.value[index])

    def on(self, device: torch.device | str) -> "Positions":
        """Ready for a net."""
        planes, policy, value = (tensor.to(device).float() for tensor in vars(self).values())
        return Positions(planes.contiguous(memory_format=torch.channels_last), policy, value)

    def mirrored(self, symmetries: Tensor) -> "Positions":
        """Each position, and its policy, under its own one of the board's eight symmetries."""
        order = _orders(self.planes.shape[-1])[symmetries]
        flat = self.planes.flatten(2)
        planes = flat.gather(2, order[:, None].expand_as(flat)).view(self.planes.shape)
        return Positions(planes, self.policy.gather(1, order), self.value)

    def mirrored_at_random(self, luck: torch.Generator) -> "Positions":
        return self.mirrored(torch.randint(SYMMETRIES, (len(self),), generator=luck))


def _orders(size: int) -> Tensor:
    grid = torch.arange(size * size).view(size, size)
    images = [image.rot90(turns) for image in (grid, grid.T) for turns in range(4)]
    return torch.stack(images).flatten(1)
