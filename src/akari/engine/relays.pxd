cimport cython
from akari.engine cimport codes
from akari.engine.chains cimport Chains
from akari.engine.counting cimport Counting
from akari.engine.state cimport State
from akari.engine.survey cimport Survey


@cython.final
cdef class Relays:
    cdef State state
    cdef Survey survey
    cdef Chains chains
    cdef Counting counting

    cdef void recast(self, int supposed) noexcept
