"""The named, tunable numbers of the searching players: `classic:centre=9,edge=-20`."""

from proofboard.core.players import Parameter

# Default, lowest, highest and step; the defaults come from `proofboard tune`.
# Each term is own minus the opponent's.
WEIGHTS = {
    "ejection": Parameter(3015, 0, 4000, 250),
    "centre": Parameter(48, -200, 200, 6),  # 4 less the distance to e5, summed over marbles
    "cohesion": Parameter(4, -200, 200, 2),  # friendly neighbours, summed over marbles
    "edge": Parameter(-34, -200, 200, 8),  # marbles on the rim
    "mobility": Parameter(1, -200, 200, 2),  # empty neighbours, summed over marbles
    "isolation": Parameter(8, -200, 200, 10),  # marbles with no friendly neighbour
    "danger": Parameter(32, -200, 200, 10),  # rim marbles with one friendly neighbour at most
    "chains": Parameter(30, -200, 200, 4),  # adjacent friendly pairs
    "fortress": Parameter(1, -200, 200, 6),  # marbles with four friendly neighbours or more
}

PRUNING = {
    "reverse_futility_margin": Parameter(3, 0, 2000, 30),  # the lead that cuts, for each ply left
    "late_move_pruning": Parameter(7, 1, 100, 2),  # moves tried near the horizon, for each ply left
    "late_move_reduction": Parameter(50, 0, 200, 12),  # hundredths of log(depth) * log(moves tried)
}

# A move's gain is what it has lately added to the static evaluation.
# A side is threatened if it may lose a marble on the next move.
# The experiment `net_pruning` tunes such a set from round guesses.
NET_PRUNING = {
    "reverse_futility_margin": Parameter(13, 0, 2000, 15),
    "late_move_pruning": Parameter(6, 1, 100, 2),
    "late_move_reduction": Parameter(62, 0, 200, 12),
    "gain_weight": Parameter(28, 0, 48, 4),  # of a move's gain, in move ordering
    "futility_margin": Parameter(12, 0, 500, 3),  # by how much a move may beat its gain, in one ply
    "threatened_margin": Parameter(50, 0, 2000, 15),  # the reverse futility margin, if threatened
    "threatened_move_pruning": Parameter(4, 0, 100, 1),  # late move pruning, if threatened
    "aspiration_window": Parameter(25, 0, 2000, 6),  # its first half-width
    "min_reduced_depth": Parameter(0, 0, 8, 1),  # the plies that a reduced move keeps below it
}

# The classic evaluation is searched without the net's refinements: these values turn them off.
UNREFINED = {name: 0 for name in NET_PRUNING if name not in PRUNING} | {"min_reduced_depth": 1}

# Options that are chosen, not tuned.
OPTIONS = {
    "table": Parameter(4, 1, 512, 0),  # megabytes, rounded down to a power of two
    "noise": Parameter(0, 0, 10000, 0),  # the largest error added to an evaluation
    "selective": Parameter(1, 0, 1, 0),  # 0 is plain alpha-beta
    "siege_weight": Parameter(0, 0, 500, 0),  # of a step towards the centre, in a siege
}
