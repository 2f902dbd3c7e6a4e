cimport cython
from akari.engine.core cimport codes
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State


@cython.final
cdef class Cases:
    cdef State state
    cdef readonly Deductions found

    cdef int corner_of(self, int clue, int corner) noexcept
    cdef bint flanked(self, int clue, int corner) noexcept
    cdef bint spares_one(self, int clue) noexcept
    cdef void clue_corner(self, Deductions found, int clue) noexcept
    cdef bint crossed(self, int clue, int corner) noexcept
    cdef void cross_fill(self, Deductions found, int clue, int corner) noexcept
    cdef void cross_share(self, Deductions found, int clue, int corner) noexcept
    cdef void conclude_far_side(self, Deductions found, int clue, int corner, int sign) noexcept
    cdef void keep_cross(self, Deductions found, int kind, int clue, int other) noexcept
    cdef void find_crosses(self, Deductions found, int clue) noexcept
    cdef bint make(self, int move) noexcept
    cpdef bint look(self, int move) noexcept
    cdef int make_at(self, int clue) noexcept
    cdef int make_cross(self, int clue, int corner) noexcept
    cdef int make_beside(self, int cell) noexcept
    cpdef void propagate(self, int start) noexcept
