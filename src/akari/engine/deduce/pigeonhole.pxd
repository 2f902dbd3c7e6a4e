cimport cython
from akari.engine.core cimport codes
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State


@cython.final
cdef class Pigeonhole:
    cdef State state
    cdef Deductions found
    cdef int needs, filed, reached, stamp
    cdef (int*) constraint, first, cells, owner, segment, match, visited, via, queue, settled

    cpdef void find(self) except *
    @cython.locals(index=int, constraint=int)
    cdef void choose_needs(self) noexcept
    cdef void add_need(self, int constraint) noexcept
    cdef int search(self, int root) noexcept
    cdef bint augment(self, int root) noexcept
    cdef bint is_member(self, int cell, int segment) noexcept
    cdef void conclude(self) noexcept
    cdef void cite(self) noexcept


cpdef bint is_pigeonholed(State state) except -1
