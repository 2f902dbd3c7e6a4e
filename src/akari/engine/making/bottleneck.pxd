cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State
from akari.engine.deduce.ladder cimport Ladder
from akari.engine.making.builder cimport Builder
from akari.engine.making.hardener cimport Hardener
from akari.engine.making.rivals cimport Rivals


@cython.final
cdef class Bottleneck:
    cdef Builder builder
    cdef State state
    cdef Ladder ladder
    cdef Hardener hardener
    cdef Rivals rivals
    cdef int* standing
    cdef long long easier, allowed
    cdef int stamp
    cdef bint closed
    cdef dict known

    @cython.locals(best=int, level=int, idle=int)
    cpdef bint close(self, long long easier, long long allowed, int way_in, int patience) except -1
    @cython.locals(old=int, alike=bint)
    cdef bint slide(self) except -1
    @cython.locals(merit=int)
    cdef int appraise(self) except -2
    @cython.locals(merit=int, tightness=int, reach=int, left=int)
    cdef int merit(self) except -1
    @cython.locals(failed=int)
    cdef int make_round(self, int reach) except -1
