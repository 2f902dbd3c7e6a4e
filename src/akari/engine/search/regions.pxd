cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.cases cimport Cases
from akari.engine.core.state cimport State


@cython.final
cdef class Search:
    cdef readonly State state
    cdef Cases cases
    cdef (int*) places, seen, choices
    cdef int count, stamp
    cdef readonly list lightings

    cpdef void settle(self, long long patience) except *
    @cython.locals(clue=int)
    cdef void settle_among(self, list clues, long long patience) except *
    cdef void apply_cases(self) noexcept
    @cython.locals(kept=int)
    cdef bint probe_beside_clues(self, long long allowance) except -1
    cdef bint probe_everywhere(self, long long allowance) except -1
    @cython.locals(failed=bint)
    cdef bint probe(self, int cell) noexcept
    cpdef list regions(self)
    @cython.locals(cell=int)
    cpdef list regions_among(self, list places)
    cdef void forget(self) noexcept
    cdef bint begins_region(self, int cell) noexcept
    cdef list region_of(self, int cell)
    cdef void reach(self, int segment) noexcept
    @cython.locals(place=int, depth=int, cursor=int)
    cpdef bint light(self, list region, int wanted, long long allowance) except -1
    cdef bint is_open(self, int place) noexcept
    cpdef int choose(self, int place) noexcept
