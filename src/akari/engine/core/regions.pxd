cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State


@cython.final
cdef class Regions:
    cdef State state
    cdef (int*) constraints, start, seen
    cdef int count, end, stamp

    cdef void split(self) noexcept
    cdef list all(self)
    @cython.locals(cell=int)
    cdef list among(self, list cells)
    cdef list listed(self)
    cdef void clear(self) noexcept
    cdef void add(self, int cell) noexcept
    cdef void reach(self, int segment) noexcept
