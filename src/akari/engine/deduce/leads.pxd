cimport cython
from akari.engine.core cimport codes
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State
from akari.engine.deduce.ladder cimport Ladder


@cython.final
cdef class Leads:
    cdef Ladder ladder
    cdef State state
    cdef Deductions found

    cpdef void around(self, int cell, int reach) noexcept
    @cython.locals(run=int, start=int, cell=int)
    cpdef list forced(self)
    @cython.locals(kind=int, most=int, index=int, made=int, constraint=int)
    cpdef int plainly(self, int goal) except -1
    cpdef list find(self, long long allowed, int longest)
    @cython.locals(move=int)
    cpdef list cited(self, deduction)
