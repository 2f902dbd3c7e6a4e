cimport cython
from akari.engine cimport codes
from akari.engine.cases cimport Cases
from akari.engine.findings cimport Findings
from akari.engine.state cimport State
from akari.engine.survey cimport Survey


@cython.final
cdef class Diagonals:
    cdef State state
    cdef Survey survey
    cdef Findings found
    cdef Cases cases

    cdef void find(self, int most) noexcept
    cdef void descend(self, int first, int corner, int most) noexcept
