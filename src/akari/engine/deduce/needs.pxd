cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State


@cython.final
cdef class Needs:
    cdef State state
    cdef int top, left, bottom, right, clues, total, frees, most_links, most_partners
    cdef bint dark_listed, linked
    cdef (int*) constraint, demand, count, candidates, free, listed, need_of
    cdef (int*) first_entry, links, first_partner, partners, last_entry

    cpdef void focus(self, int top, int left, int bottom, int right) noexcept
    cdef int runs(self) noexcept
    cdef int run_start(self, int run) noexcept
    cdef int run_length(self) noexcept
    @cython.locals(clues=int, frees=int)
    cdef void list_clues(self) noexcept
    cdef void offer(self, int need, int cell) noexcept
    cdef void list_dark_cells(self) noexcept
    cdef void add_dark_cell(self, int cell) noexcept
    cdef int candidate(self, int need, int index) noexcept
    cdef int spare(self, int need) noexcept
    cdef int group_of(self, int need, int cell, int nth) noexcept
    cdef int tally(self, int bits) noexcept
    @cython.locals(inside=bint)
    cdef int need_at(self, int constraint) noexcept
    cdef void link(self) except *
    cdef void pair_off(self, int entries) noexcept
