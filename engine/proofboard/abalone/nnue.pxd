cimport cython

from proofboard.abalone cimport movegen
from proofboard.abalone.evaluation cimport Evaluator
from proofboard.abalone.movegen cimport Cells

ctypedef Py_ssize_t Index

cdef short FLOOR, CEILING
cdef long long VALUE_SCALE, UNIT
cdef int NO_ROW

cdef int lowest_bit(Cells cells) noexcept

cdef class NnueEvaluator(Evaluator):
    cdef Index width
    cdef short[::1] biases, inputs, outputs, offsets, sums
    cdef void start(self, Cells own, Cells foe, bint is_black) noexcept
    @cython.locals(mover=int, view=int, as_enemy=int, fresh=int)
    cdef void follow(self, int ply, int move, Cells own, Cells foe) noexcept
    @cython.locals(score=int, mover=int, total=cython.longlong)
    cdef int value(self, int ply, int own_score, int foe_score) noexcept
    @cython.final
    @cython.locals(view=int, as_enemy=int)
    cdef void displace(self, int ply, int side, Cells left, Cells entered) noexcept
    @cython.final
    @cython.locals(unit=Index)
    cdef void swap_rows(self, Index view, Index old, Index fresh) noexcept
    @cython.final
    @cython.locals(unit=Index, change=short)
    cdef void copy_swapping_rows(self, Index view, Index old, Index fresh) noexcept
    @cython.final
    @cython.locals(
        unit=Index, floor=short, ceiling=short, clipped=short, weighed=short, total=int)
    cdef int weigh(self, Index view, Index row) noexcept
