cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.cases cimport Cases
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State
from akari.engine.deduce.needs cimport Needs


@cython.final
cdef class Diagonals:
    cdef State state
    cdef Needs needs
    cdef Deductions found
    cdef Cases cases

    cdef void find(self, int most) noexcept
    cdef void descend(self, int first, int corner, int most) noexcept
