cimport cython
from akari.engine.deduce.chains cimport Chains
from akari.engine.deduce.counting cimport Counting
from akari.engine.deduce.needs cimport Needs


@cython.final
cdef class Relays:
    cdef Needs needs
    cdef Chains chains
    cdef Counting counting

    cdef void recast(self, int supposed) noexcept
