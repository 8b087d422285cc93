cimport cython

from proofboard.hitman.exploration cimport coverage, routes
from proofboard.hitman.exploration.coverage cimport Coverage
from proofboard.hitman.exploration.routes cimport Routes

cdef int LONGEST_CUT

@cython.final
cdef class Tour:
    cdef Coverage views
    cdef int width, miss, size, length, kept_length, best_length
    cdef unsigned long long dice
    cdef int[::1] legs, stops, kept, best, shuffled
    @cython.locals(origin=int, stop=int)
    cdef void measure_legs(self, Routes ways) noexcept
    @cython.locals(pose=int, kept_cost=int, best_cost=int, left=int, cost=int, place=int)
    cpdef list improve(self, list poses, int rounds, int tolerance)
    cdef inline int roll(self, int sides) noexcept
    cdef inline int leg(self, int origin, int stop) noexcept
    @cython.locals(total=int, place=int)
    cdef int cost(self) noexcept
    @cython.locals(origin=int, onward=int)
    cdef inline int detour(self, int before, int stop, int after) noexcept
    cdef inline void append(self, int stop) noexcept
    @cython.locals(later=int)
    cdef void insert(self, int place, int stop) noexcept
    @cython.locals(later=int)
    cdef void remove(self, int place) noexcept
    @cython.locals(count=int, first=int, last=int, kind=int, place=int, end=int)
    cdef void ruin(self) noexcept
    @cython.locals(place=int)
    cdef void copy(self, int start, int end) noexcept
    @cython.locals(middle=int, place=int, cell=int, across=int)
    cdef void copy_beyond(self, int centre, int radius) noexcept
    @cython.locals(first_view=int, index=int, other=int, target=int, doubt=int)
    cdef void recreate(self) noexcept
    @cython.locals(
        best_profit=int, best_stop=int, best_place=int, view=int, stop=int, gain=int, place=int,
        profit=int,
    )
    cdef void look_at(self, int target, int first_view) noexcept
    @cython.locals(place=int, stop=int, loss=int)
    cdef void prune(self) noexcept
