cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State


@cython.final
cdef class Nearest:
    cdef State state
    cdef (int*) least, start, turn
    cdef int levels, turns, row, column, best, gap

    @cython.locals(level=int)
    cpdef void clear(self) noexcept
    cdef int node(self, int level, int row, int column) noexcept
    cdef int key_at(self, int level, int row, int column) noexcept
    cpdef int least_key(self) noexcept
    cpdef void put(self, int cell, int key) noexcept
    cpdef int nearest(self, int cell) noexcept
    @cython.locals(rows=int, columns=int, gap=int)
    cdef void search(self, int level, int row, int column) noexcept
    cdef list keyed(self)
