cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.cases cimport Cases
from akari.engine.core.state cimport State


@cython.final
cdef class Chains:
    cdef State state
    cdef Cases cases
    cdef (int*) moves, author, needed, needs
    cdef int length, finished
    cdef public int radius

    @cython.locals(failed=bint)
    cpdef bint fails(self, int supposed, int reach) except -1
    cdef void close(self, int start, int reach) except *
    cdef int refute_near(self, int centre, int reach) except -1
    cpdef bint make(self, int move) except -1
    @cython.locals(failed=bint)
    cdef int waves(self, int supposed, int most) noexcept
    @cython.locals(failed=bint, limit=cython.longlong)
    cdef bint fails_within(self, int supposed, int most) noexcept
    cdef bint search(self, int first, int most, int goal, long long limit) noexcept
    cdef bint reached(self, int goal) noexcept
    @cython.locals(index=int)
    cdef bint cut(self, int supposed, int reach, int goal) except -1
    @cython.locals(index=int, skipped=int)
    cdef bint prune(self, int supposed, int goal) except -1
    @cython.locals(looked=int)
    cdef void record(self, int start, int reach, int goal) except *
    @cython.locals(kept=int, constraint=int, way=int)
    cdef void trace(self, int broken, int cell) noexcept
    cdef void need_around(self, int constraint) noexcept
    cdef bint replays_without(self, int supposed, int skipped, int goal) except -1
    cpdef list chain(self, int supposed, int reach, int goal)
    cpdef list branch(self, list supposed, int goal)
    @cython.locals(count=int)
    cdef int list_needs(self, int supposed) noexcept
    cdef list listed(self)
