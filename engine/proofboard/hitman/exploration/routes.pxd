cimport cython

from proofboard.hitman.exploration cimport beliefs
from proofboard.hitman.exploration.beliefs cimport Beliefs

cdef int FAR

@cython.final
cdef class Routes:
    cdef readonly Beliefs guesses
    cdef readonly int size
    cdef int end
    cdef int[::1] turn_costs, entry_costs, costs, parents, queue
    cdef signed char[::1] is_waiting
    @cython.locals(cell=int, watchers=double, action=double, closed=double, point=double)
    cpdef void price(self, double toll, double caution, double detour)
    cpdef void close(self, int cell) noexcept
    @cython.locals(pose=int, start=int, ahead=int, turned=int)
    cpdef void search(self, int source) noexcept
    cdef inline void reach(self, int pose, int parent, int cost) noexcept
    cpdef list way_to(self, int pose)
    @cython.locals(cost=int, heading=int)
    cpdef int cost_to_stand(self, int cell) noexcept
    @cython.locals(_=int)
    cdef int viewpoint(self, int cell, int heading, int distance) noexcept
    @cython.locals(_=int, cell=int, clear=double)
    cdef double clearness(self, int pose, int distance) noexcept
    @cython.locals(best=int, heading=int, distance=int, pose=int)
    cpdef int best_viewpoint(self, int cell, int sight) noexcept
    cpdef int cost_to(self, int pose) noexcept
