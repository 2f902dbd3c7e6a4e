cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State
from akari.engine.deduce.forced cimport ForcedMoves
from akari.engine.deduce.ladder cimport Ladder
from akari.engine.making.builder cimport Builder


@cython.final
cdef class Pacing:
    cdef Builder builder
    cdef State state
    cdef Ladder ladder
    cdef ForcedMoves forced

    @cython.locals(
        last=int, opening=int, hardest=int, before_crux=int, after_crux=int, steps=int, leaps=int
    )
    @cython.locals(bulbs=int, run=int)
    cpdef bint is_good(self, long long allowed, int leap_share, int run_share) except -1
    cdef int step(self, int last) except -1
    @cython.locals(rows=int, columns=int)
    cdef bint is_leap(self, int one, int other) noexcept
