cimport cython

from proofboard.abalone.rules.movegen cimport Cells
from proofboard.abalone.search cimport evaluation

cdef int EJECTION
cdef Cells CENTRE, CORE, MIDDLE, INLAND

@cython.locals(steps=int)
cpdef int ground(Cells marbles, int score) noexcept
