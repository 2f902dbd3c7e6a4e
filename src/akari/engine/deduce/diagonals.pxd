cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.cases cimport Cases
from akari.engine.core.findings cimport Findings
from akari.engine.core.state cimport State
from akari.engine.deduce.survey cimport Survey


@cython.final
cdef class Diagonals:
    cdef State state
    cdef Survey survey
    cdef Findings found
    cdef Cases cases

    cdef void find(self, int most) noexcept
    cdef void descend(self, int first, int corner, int most) noexcept
