cimport cython
from akari.engine.core cimport codes
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State
from akari.engine.deduce.needs cimport Needs


@cython.final
cdef class MustSets:
    cdef State state
    cdef Needs needs
    cdef Deductions found

    cdef void find(self) noexcept
    cdef void far_corner(self, int need) noexcept
    cdef void through_clue(self, int need, int clue) noexcept
    cdef void keep(self, int kind, int need, int clue, int second) noexcept
    cdef bint too_many(self, int need, int lost) noexcept
    cdef bint serves(self, int need, int cell) noexcept
    cdef int beside(self, int need, int clue) noexcept
    cdef int seen(self, int need, int cell) noexcept
