cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State


@cython.final
cdef class Reader:
    cdef readonly State state
    cdef bint swapped, upended, mirrored

    @cython.locals(row=int, column=int)
    cpdef int index_of(self, tuple cell) except -1
    @cython.locals(row=int, column=int)
    cpdef tuple cell_at(self, int index)
    cpdef tuple cells_at(self, list indexes)
    cpdef bint is_dark_dot(self, int cell) noexcept
    @cython.locals(step=int, reach=int, distance=int)
    cpdef list candidates(self, int constraint)
    cdef int whites_along(self, int cell, int step, int most) noexcept
    cpdef frozenset dots_around(self, constraints)
    @cython.locals(constraint=int)
    cpdef list dots_at(self, list constraints)
    cpdef play_cells(self, bulbs, dots)
    cpdef list open_segments(self, int cell)
    cpdef tuple cells_since(self, int taken)
    cpdef list bulbs_since(self, int taken)
    cpdef list moves_since(self, int taken)
    @cython.locals(text=bytearray, symbols=cython.p_uchar, index=int, first=int, shift=int, white=int)
    cpdef str lighting(self, bytes cells)
