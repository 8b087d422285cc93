# cython: annotation_typing=False, infer_types=True, boundscheck=False, wraparound=False
# cython: initializedcheck=False, auto_pickle=False
"""Evaluates with a `Network`, changing its sums only by the marbles that a move displaces.

The inner loops are plain enough for a C compiler to turn them into vector instructions.
"""

from array import array

from proofboard.abalone import movegen, network
from proofboard.abalone.evaluation import Evaluator
from proofboard.abalone.network import Network

# A variable, not 0: told that the units are never negative, Clang misses its dot product.
FLOOR = 0
CEILING = network.INPUT_SCALE
VALUE_SCALE = network.VALUE_SCALE
UNIT = network.INPUT_SCALE**2 * network.OUTPUT_SCALE
NO_ROW = network.FEATURES  # a row of zeros, for a marble that comes from or goes to nowhere


def lowest_bit(cells: int) -> int:
    """`movegen.lowest_bit`, here so that it can be inlined."""
    return movegen.BIT_OF_WINDOW[(cells & ~cells + 1) * movegen.DE_BRUIJN >> 58 & 63]


class NnueEvaluator(Evaluator):
    """Side 0 moves at the even plies and side 1 at the odd ones. Each ply holds both views."""

    def __init__(self, net: Network) -> None:
        self.width = net.width
        self.biases = net.biases
        self.inputs = net.inputs + array("h", [0]) * net.width
        self.outputs = net.outputs
        self.offsets = net.offsets
        self.sums = array("h", [0]) * (128 * 2 * net.width)

    def start(self, own: int, foe: int, is_black: bool) -> None:
        for unit in range(self.width):
            self.sums[unit] = self.sums[self.width + unit] = self.biases[unit]
        self.displace(0, 0, 0, own)
        self.displace(0, 1, 0, foe)

    def follow(self, ply: int, move: int, own: int, foe: int) -> None:
        mover = ply - 1 & 1
        flip = movegen.OWN_FLIP[move]
        left = flip & ~foe
        entered = flip & foe
        # Most moves displace one marble in effect, so that is done as the sums are copied.
        # A pass swaps a row for itself.
        old = lowest_bit(left)
        fresh = lowest_bit(entered)
        for view in range(2):
            as_enemy = 61 * (mover ^ view)
            self.copy_swapping_rows(2 * ply + view, as_enemy + old, as_enemy + fresh)
        self.displace(ply, mover, left & left - 1, entered & entered - 1)
        flip = movegen.FOE_FLIP[move]
        self.displace(ply, mover ^ 1, flip & ~own, flip & own)

    def value(self, ply: int, own_score: int, foe_score: int) -> int:
        score = 6 * min(own_score, 5) + min(foe_score, 5)
        mover = 2 * ply + (ply & 1)
        total = self.weigh(mover, 2 * score)
        total += self.weigh(mover ^ 1, 2 * score + 1)
        return self.offsets[score] + total * VALUE_SCALE // UNIT

    def displace(self, ply: int, side: int, left: int, entered: int) -> None:
        """Marbles of `side` have left some cells and entered others."""
        while left or entered:
            old = lowest_bit(left)
            fresh = lowest_bit(entered)
            for view in range(2):
                as_enemy = 61 * (side ^ view)
                self.swap_rows(
                    2 * ply + view,
                    as_enemy + old if left else NO_ROW,
                    as_enemy + fresh if entered else NO_ROW,
                )
            left &= left - 1
            entered &= entered - 1

    def swap_rows(self, view: int, old: int, fresh: int) -> None:
        width = self.width
        view *= width
        old *= width
        fresh *= width
        for unit in range(width):
            self.sums[view + unit] += self.inputs[fresh + unit] - self.inputs[old + unit]

    def copy_swapping_rows(self, view: int, old: int, fresh: int) -> None:
        """Like `swap_rows`, starting from the same view one ply earlier."""
        width = self.width
        earlier = (view - 2) * width
        view *= width
        old *= width
        fresh *= width
        for unit in range(width):
            change = self.inputs[fresh + unit] - self.inputs[old + unit]
            self.sums[view + unit] = self.sums[earlier + unit] + change

    def weigh(self, view: int, row: int) -> int:
        width = self.width
        view *= width
        row *= width
        floor = FLOOR
        ceiling = CEILING
        total = 0
        for unit in range(width):
            clipped = min(self.sums[view + unit], ceiling)
            clipped = max(clipped, floor)
            # Weighing before squaring keeps the first product within 16 bits.
            weighed = clipped * self.outputs[row + unit]
            total += weighed * clipped
        return total
