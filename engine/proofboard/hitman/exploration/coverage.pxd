cimport cython

from proofboard.hitman.exploration.routes cimport Routes

cdef int SURE, SIGHT, VIEWS

@cython.final
cdef class Coverage:
    cdef readonly int targets, stops
    cdef int[::1] poses, stop_of, shown, view_stops, view_chances, hidden, doubts
    cdef signed char[::1] is_chosen
    @cython.locals(heading=int, depth=int, pose=int, view=int, clear=double)
    cdef void list_views(self, Routes routes, int target, int cell, double faintest) noexcept
    cdef int stop_at(self, int pose) noexcept
    @cython.locals(depth=int, line=int)
    cdef void choose(self, int stop, bint is_chosen) noexcept
    @cython.locals(view=int, stop=int)
    cdef inline int hidden_along(self, int line, int without) noexcept
    @cython.locals(doubt=int)
    cdef inline int doubt_with(self, int line, int hidden) noexcept
    @cython.locals(gain=int, depth=int, line=int, hidden=int, doubt=int)
    cdef int gain(self, int stop, int first_view) noexcept
    @cython.locals(loss=int, depth=int, line=int, doubt=int)
    cdef int loss(self, int stop) noexcept
    @cython.locals(total=int, target=int)
    cdef int total_doubt(self) noexcept
