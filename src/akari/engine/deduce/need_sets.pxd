cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.counting cimport Counting
from akari.engine.core.state cimport State
from akari.engine.deduce.needs cimport Needs


@cython.final
cdef class NeedSets:
    cdef State state
    cdef Needs needs
    cdef Counting counting
    cdef (int*) seat, claimed, bits
    cdef long long limit

    cdef void find_knights(self) noexcept
    cdef bint knights_move(self, int gap) noexcept
    cdef void weigh_pair(self, int need, int other, int spare) noexcept
    cdef void find_pairs(self, int spare) except *
    cdef void find_sets(self, int most) except *
    cdef void join(self, int need, int size, int most) noexcept
    cdef void claim(self, int need, int seat) noexcept
    cdef void extend(self, int size, int most) noexcept
    @cython.locals(fits=bint)
    cdef void recruit(self, int seat, int size, int most) noexcept
