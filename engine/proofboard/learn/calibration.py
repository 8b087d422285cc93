"""What a search's scores are worth in points, as its own games tell."""

import numpy as np
from numpy.typing import NDArray


def points_of(scores: NDArray[np.int64], unit: float) -> NDArray[np.float32]:
    """From 0 to 1. A score of `unit` multiplies the odds of winning by e."""
    return (0.5 + 0.5 * np.tanh(scores / (2 * unit))).astype(np.float32)


def fitted_unit(scores: NDArray[np.int64], results: NDArray[np.float32]) -> float:
    """The unit with which the scores best predict the points that the mover went on to make."""
    some = slice(None, None, 1 + len(scores) // 200_000)
    return float(
        min(
            np.geomspace(50, 5000, 60),
            key=lambda unit: float(np.square(points_of(scores[some], unit) - results[some]).sum()),
        )
    )
