cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.cases cimport Cases
from akari.engine.core.reader cimport Reader
from akari.engine.core.regions cimport Regions
from akari.engine.core.state cimport State


@cython.final
cdef class Search:
    cdef readonly State state
    cdef Cases cases
    cdef Regions parts
    cdef readonly Reader reader
    cdef (int*) constraints, seen, choices, bulbs, ends
    cdef int count, stamp
    cdef readonly int ways

    @cython.locals(symbols=bytes)
    cpdef start(self, str cells, int width, bint marks)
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
    cpdef bint is_unique(self, long long allowance) except -1
    @cython.locals(constraint=int, count=int)
    cpdef bint light(self, list region, int wanted, long long allowance) except -1
    @cython.locals(count=int, fussy=int)
    cdef void line_up(self, int* constraints, int first, int end) noexcept
    @cython.locals(end=int)
    cdef void note_lighting(self, int start) noexcept
    @cython.locals(depth=int, cursor=int)
    cdef bint search(self, int wanted, long long allowance) except -1
    cdef bint is_open(self, int constraint) noexcept
    cpdef int choose(self, int constraint) noexcept
