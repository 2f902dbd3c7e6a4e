cimport cython
from akari.engine.core cimport codes
from akari.engine.making.builder cimport Builder
from akari.engine.deduce.ladder cimport Ladder
from akari.engine.core.state cimport State


@cython.final
cdef class Hardener:
    cdef Builder builder
    cdef State state
    cdef Ladder ladder
    cdef int centre, radius, way_in, hidden

    cpdef bint harden(self, long long easier, long long allowed, int way_in, int patience) except -1
    @cython.locals(opened=bint)
    cdef bint has_way_in(self) except -1
    cdef bint make_unique(self) except -1
    @cython.locals(cell=int)
    cdef int telling_wall(self) except -1
    @cython.locals(short_cut=cython.longlong)
    cdef int score(self, long long easier) except -2
    cdef bint change(self) except -1
    cdef int pick(self, bint clue) noexcept
