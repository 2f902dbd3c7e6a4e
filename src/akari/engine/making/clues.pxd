cimport cython
from akari.engine.core cimport codes
from akari.engine.making.builder cimport Builder
from akari.engine.making.rivals cimport Rivals
from akari.engine.deduce.ladder cimport Ladder
from akari.engine.core.state cimport State


@cython.final
cdef class Clues:
    cdef Builder builder
    cdef Rivals rivals
    cdef State state
    cdef Ladder ladder
    cdef (int*) clues, worth
    cdef int count, margin

    cdef void add_clues(self, int low, int high) noexcept
    cpdef void thin(self, long long allowed, int margin) except *
    cdef void shuffle_clues(self) noexcept
    @cython.locals(index=int)
    cdef void sort_by_worth(self, int low, int high) noexcept
    @cython.locals(few=bint)
    cdef void thin_range(self, int low, int high) except *
    cdef bint close_before(self, int kind, int clue) except -1
    @cython.locals(costly=bint)
    cdef bint is_needed(self, int clue) except -1
    cdef void thin_given(self, int low, int high, int given_low, int given_high) except *
    cdef void focus(self, int low, int high) noexcept
    @cython.locals(lucky=bint)
    cpdef void enrich(self, long long easier, int share, int out_of, bint paired) except *
