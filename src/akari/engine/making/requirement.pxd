cimport cython
from akari.engine.core.state cimport State
from akari.engine.deduce.ladder cimport Ladder
from akari.engine.making.builder cimport Builder


@cython.final
cdef class Requirement:
    cdef Builder builder
    cdef State state
    cdef Ladder ladder
    cdef long long wanted
    cdef int times

    cpdef void begin(self, long long wanted, int times) noexcept
    @cython.locals(count=int, moves=int)
    cdef int uses(self, long long allowed) except -2
    @cython.locals(best=int, moves=int, applies=bint)
    cdef int closeness(self, long long others) except -1
