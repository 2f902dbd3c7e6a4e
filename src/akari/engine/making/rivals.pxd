cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State
from akari.engine.making.builder cimport Builder


@cython.final
cdef class Rivals:
    cdef Builder builder
    cdef State state
    cdef int* bulb
    cdef int tries

    @cython.locals(found=bint, cell=int)
    cdef bint differs_beside(self, int wall) noexcept
    @cython.locals(found=bint)
    cdef bint find(self) noexcept
    cdef bint differs_at(self, int cell, int tries) noexcept
    @cython.locals(found=bint)
    cdef bint completes(self, int move, int cursor) noexcept
    cdef int remedy_around(self, int cell) noexcept
    @cython.locals(missing=int, more=int, fewer=int, cell=int)
    cdef int remedy_for_clue(self, int clue) noexcept
    @cython.locals(cell=int)
    cdef int remedy_along(self, int segment) noexcept
    @cython.locals(cell=int)
    cdef bint awaits_bulb(self, int segment) noexcept
