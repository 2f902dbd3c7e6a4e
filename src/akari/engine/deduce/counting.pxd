cimport cython
from akari.engine.core cimport codes
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State
from akari.engine.deduce.needs cimport Needs


@cython.final
cdef class Counting:
    cdef State state
    cdef Needs needs
    cdef Deductions found
    cdef (int*) chosen, cells, members, group, bit, inside
    cdef int size, count, shared, demand, spare, groups, via

    cdef void weigh(self, int size, int spare, int via) noexcept
    cdef void gather(self, int need) noexcept
    cdef int group_through(self, int cell, int nth) noexcept
    cdef void cover(self, int uncovered, int supply) noexcept
    cdef void cover_with(self, int group, int members, int uncovered, int supply) noexcept
    cdef void conclude(self) noexcept
    cdef int weight(self, int members) noexcept
    cdef void dot_wasteful(self, int bulbs) noexcept
    cdef void try_segment(self, int segment, int index, int bulbs) noexcept
    cdef void try_cell(self, int cell, int through, int bulbs) noexcept
    cdef int wasteful_kind(self) noexcept
    cdef bint empties(self, int cell, int seen, int index) noexcept
    cdef bint is_clue(self, int group) noexcept
    cdef int lowest(self, int bits) noexcept
    @cython.locals(links=int, through_between=int, free=bint)
    cdef int shape(self, int bulbs) noexcept
    cdef int cited(self) noexcept
    cdef void keep(self, int kind) noexcept
