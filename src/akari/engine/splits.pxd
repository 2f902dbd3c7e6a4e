cimport cython
from akari.engine cimport codes
from akari.engine.findings cimport Findings
from akari.engine.state cimport State
from akari.engine.survey cimport Survey


@cython.final
cdef class Splits:
    cdef State state
    cdef Survey survey
    cdef Findings found
    cdef int[::1] agreed
    cdef int count

    cdef void find(self) noexcept
    cdef void split(self, int need) noexcept
    cdef void suppose(self, int need, int way) noexcept
    @cython.locals(kept=int)
    cdef void agree(self, int start) noexcept
