cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State


@cython.final
cdef class Deductions:
    cdef State state
    cdef int* entries
    cdef int capacity, first, end, opened
    cdef readonly int count, kind, size
    cdef public long long allowed
    cdef public bint choosy

    cpdef void clear(self) noexcept
    cdef bint allows(self, int kind) noexcept
    cdef bint allows_any(self, int first, int last) noexcept
    cdef void cite(self, int tag, int value) noexcept
    cdef void cite_group(self, int clue, int members, int* cells) noexcept
    cdef void grow(self) noexcept
    cdef void start(self) noexcept
    cdef void conclude(self, int move) noexcept
    cdef bint keep(self, int kind, int size) noexcept
    cdef bint wants(self, int kind, int size) noexcept
    cdef void file(self, int kind, int size) noexcept
    @cython.locals(played=int)
    cpdef int apply(self) noexcept
    @cython.locals(best=int, distance=int, start=int)
    cpdef nearest(self, int cell)
    cdef int constraint_of(self, int index) noexcept
    cdef int next_after(self, int index) noexcept
    cdef int distance(self, int one, int other) noexcept
    @cython.locals(start=int)
    cpdef list all(self)
    cdef read(self, int start)
