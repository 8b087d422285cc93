cimport cython

cdef int EMPTY, WALL, GUARD, CIVILIAN, ITEM, ANYTHING, GUARDS, PEOPLE, OBSTACLES
cdef double TINY

@cython.final
cdef class Beliefs:
    cdef int size, guards, civilians, earshot, cap, terms
    cdef double certain
    cdef int[::1] cells, steps, allowed, heard, watchers, term_cells, term_kinds
    cdef double[::1] chances, term_weights
    cdef signed char[::1] is_known, is_live
    cpdef void limit(self, int cell, int kinds, bint is_known) noexcept
    cpdef void hear(self, int cell, int people) noexcept
    cpdef void pay(self, int cell, int guards) noexcept
    @cython.locals(kind=int, total=double)
    cpdef double chance(self, int cell, int kinds) noexcept
    cpdef double expected_watchers(self, int cell) noexcept
    @cython.locals(index=int, cell=int, _=int)
    cpdef void fit(self, int sweeps) noexcept
    @cython.locals(
        index=int, cell=int, first=int, heading=int, allowed=int, walls=double, floor=double,
        unknown=double, guards=double, civilians=double, items=double, rest=double,
    )
    cdef void spread(self) noexcept
    @cython.locals(term=int, blocked=double)
    cdef void discount_watchers(self, int cell) noexcept
    @cython.locals(index=int)
    cdef void match_total(self, int kinds, int total) noexcept
    @cython.locals(is_live=bint, north=int, east=int)
    cdef void match_senses(self, int cell) noexcept
    @cython.locals(heading=int, facing_him=int, near=int)
    cdef void list_watchers(self, int cell) noexcept
    cdef inline void add_term(self, int cell, int kinds, double weight) noexcept
    @cython.locals(term=int, total=double)
    cdef double expected(self) noexcept
    @cython.locals(term=int, most=double, wanted=double, expected=double, ratio=double)
    cdef void match(self, int count) noexcept
    @cython.locals(first=int, kind=int, total=double)
    cdef inline void scale(self, int cell, int kinds, double ratio) noexcept
