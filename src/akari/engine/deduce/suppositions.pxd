cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.chains cimport Chains
from akari.engine.core.deductions cimport Deductions
from akari.engine.deduce.relays cimport Relays
from akari.engine.deduce.squeezes cimport Squeezes
from akari.engine.core.state cimport State
from akari.engine.deduce.needs cimport Needs


@cython.final
cdef class Suppositions:
    cdef State state
    cdef Needs needs
    cdef Deductions found
    cdef Chains chains
    cdef Relays relays
    cdef Squeezes squeezes
    cdef (int*) witness, doomed, least, outcome
    cdef int count

    @cython.locals(symbols=cython.p_uchar, index=int)
    cdef void trust(self, bytes solution) noexcept
    cdef int nth(self, int index) noexcept
    cdef void list_doomed(self) except *
    cdef void find_within(self, int most) except *
    cdef void find_relays(self) except *
    cdef void find_long_relays(self) except *
    cdef void find_squeezes(self, int most) except *
    @cython.locals(refuted=bint)
    cdef void find_wide_squeezes(self) except *
    cdef void find_long(self, int reach) except *
    cdef int moves_to(self, int supposed, int reach, int goal) except -1
    cdef void keep(self, int kind, int moves, int supposed, int conclusion) noexcept
    cdef void find_invariants(self) except *
    cdef int first_in_common(self, int cell) except -1
    cdef void find_nested(self, int reach, int radius) except *
