cimport cython
from akari.engine.core cimport codes
from akari.engine.core.deductions cimport Deductions
from akari.engine.core.state cimport State
from akari.engine.deduce.chains cimport Chains


@cython.final
cdef class Squeezes:
    cdef State state
    cdef Chains chains
    cdef Deductions found
    cdef (int*) cells, members, clue
    cdef int size, count, shared, demand, groups, tries

    cdef void recast(self, int supposed, bint wide) noexcept
    @cython.locals(supply=int)
    cdef bint falls_short(self, int supposed) noexcept
    cdef bint gather(self, int need, int supposed) noexcept
    cdef bint offer(self, int cell, int supposed) noexcept
    cdef void bar(self, int clue) noexcept
    @cython.locals(index=int, alone=bint)
    cdef bint cover(self, int uncovered, int supply) noexcept
    cdef bint cover_with(self, int members, int clue, int uncovered, int supply) noexcept
    @cython.locals(members=int)
    cdef int grouped(self, int cell, int way, int clue) noexcept
    @cython.locals(cited=int)
    cdef void keep(self, int supposed, bint wide) noexcept
