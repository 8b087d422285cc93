"""The named, tunable numbers of the searching players: `classic:centre=9,margin=80`."""

from proofboard.core.players import Parameter

# Default, lowest, highest and step. Each term is own minus the opponent's.
WEIGHTS = {
    "ejection": Parameter(2000, 0, 4000, 200),
    "centre": Parameter(6, -200, 200, 4),  # 4 less the distance to e5, summed over marbles
    "cohesion": Parameter(4, -200, 200, 2),  # friendly neighbours, summed over marbles
    "edge": Parameter(-8, -200, 200, 8),  # marbles on the rim
    "mobility": Parameter(2, -200, 200, 2),  # empty neighbours, summed over marbles
    "isolation": Parameter(-18, -200, 200, 10),  # marbles with no friendly neighbour
    "danger": Parameter(-14, -200, 200, 10),  # rim marbles with one friendly neighbour at most
    "chains": Parameter(10, -200, 200, 4),  # adjacent friendly pairs
    "fortress": Parameter(20, -200, 200, 6),  # marbles with four friendly neighbours or more
}

PRUNING = {
    "margin": Parameter(60, 0, 2000, 20),  # what one ply is expected to change at most
    "breadth": Parameter(6, 1, 100, 2),  # moves tried near the horizon, for each ply left
    "reduction": Parameter(55, 0, 200, 12),  # hundredths of log(depth) * log(moves tried)
}

# Options that are chosen, not tuned.
OPTIONS = {
    "table": Parameter(16, 1, 512, 0),  # megabytes, rounded down to a power of two
    "noise": Parameter(0, 0, 10000, 0),  # the largest error added to an evaluation
    "selective": Parameter(1, 0, 1, 0),  # 0 is plain alpha-beta
    "guide_depth": Parameter(3, 1, 99, 0),  # from this depth, moves are evaluated to be ordered
}
