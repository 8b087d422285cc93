"""Ratings from a round-robin: the likeliest Elo of each player, around a mean of zero."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from proofboard.lab.statistics import Z95

_ELO = 400 / math.log(10)
# Half a pair of doubt in each match, as much won as lost, keeps a clean sweep finite.
_DOUBT = (0.25, 0.0, 0.0, 0.0, 0.25)

Matrix = list[list[float]]


@dataclass(frozen=True)
class Rating:
    player: str
    elo: float
    elo_low: float
    elo_high: float


def ratings(results: Mapping[tuple[str, str], Sequence[int]]) -> list[Rating]:
    """Strongest first, from the five pair counts of each match (the Bradley-Terry model).

    The 95 % intervals come from the spread of the pairs themselves (a sandwich estimate), as the
    model knows nothing of draws or of the link between an opening's two games.
    """
    players = list(dict.fromkeys(player for couple in results for player in couple))
    size = len(players)
    samples = [
        (players.index(first), players.index(second), quarters / 4, count + doubt)
        for (first, second), pairs in results.items()
        for quarters, (count, doubt) in enumerate(zip(pairs, _DOUBT, strict=True))
    ]
    strength = [0.0] * size
    for _ in range(100):  # Newton's method
        slope = [0.0] * size
        curvature = [[1.0] * size for _ in players]  # these ones hold the mean at zero
        errors = []
        for i, j, score, weight in samples:
            expected = 1 / (1 + math.exp(strength[j] - strength[i]))
            errors.append((i, j, weight * (score - expected) ** 2))
            for k, sign in ((i, 1), (j, -1)):
                slope[k] += sign * weight * (score - expected)
                curvature[k][i] += sign * weight * expected * (1 - expected)
                curvature[k][j] -= sign * weight * expected * (1 - expected)
        inverse = _inverse(curvature)
        steps = [sum(a * b for a, b in zip(row, slope, strict=True)) for row in inverse]
        longest = max(map(abs, steps))
        strength = [now + step / max(longest, 1) for now, step in zip(strength, steps, strict=True)]
        if longest < 1e-9:
            break
    table = []
    for player, value, row in zip(players, strength, inverse, strict=True):
        margin = Z95 * math.sqrt(sum(error * (row[i] - row[j]) ** 2 for i, j, error in errors))
        table.append(Rating(player, _ELO * value, _ELO * (value - margin), _ELO * (value + margin)))
    return sorted(table, key=lambda rating: -rating.elo)


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss-Jordan, for a positive definite matrix. The package runs without numpy."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
