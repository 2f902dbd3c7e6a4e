cimport cython
from akari.engine.core cimport codes
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State
from akari.engine.deduce.needs cimport Needs


@cython.final
cdef class Splits:
    cdef State state
    cdef Needs needs
    cdef Deductions found
    cdef (int*) agreed, moves, reached, cost
    cdef int count, reach

    cdef void find(self, int first, int widest, int most) except *
    cdef void split(self, int need, int most) noexcept
    cdef int follow(self, int need, int way) noexcept
    @cython.locals(failed=bint)
    cdef bint one_move_fails(self, int cost) noexcept
    cdef void note(self, int start, int cost) noexcept
    cdef void agree(self) noexcept
