"""Cells as numbers, on a grid with a margin of two walls, so that no look tests for the border.

A pose is a number too: `4 * cell + heading`.
"""

from proofboard.hitman.map_text import MAX_SIDE
from proofboard.hitman.tiles import Cell

_MARGIN = 2
_STRIDE = 64  # the compiled loops read a column as `cell & 63`, and a row as `cell >> 6`

SIZE = _STRIDE * (MAX_SIDE + 2 * _MARGIN)
STEPS = (_STRIDE, 1, -_STRIDE, -1)  # by heading


def number(cell: Cell) -> int:
    return cell[0] + _MARGIN + _STRIDE * (cell[1] + _MARGIN)


def cell(number: int) -> Cell:
    return number % _STRIDE - _MARGIN, number // _STRIDE - _MARGIN
