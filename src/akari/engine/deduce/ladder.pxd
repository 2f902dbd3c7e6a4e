cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.cases cimport Cases
from akari.engine.deduce.chains cimport Chains
from akari.engine.deduce.diagonals cimport Diagonals
from akari.engine.core.deductions cimport Deductions
from akari.engine.deduce.mustsets cimport MustSets
from akari.engine.deduce.pigeonhole cimport Pigeonhole
from akari.engine.deduce.splits cimport Splits
from akari.engine.core.state cimport State
from akari.engine.deduce.suppositions cimport Suppositions
from akari.engine.deduce.needs cimport Needs
from akari.engine.deduce.need_sets cimport NeedSets


@cython.final
cdef class Ladder:
    cdef readonly State state
    cdef readonly Deductions found
    cdef Needs needs
    cdef readonly Cases cases
    cdef readonly Chains chains
    cdef MustSets must_sets
    cdef Diagonals diagonals
    cdef NeedSets need_sets
    cdef Pigeonhole pigeonhole
    cdef Splits splits
    cdef Suppositions suppositions
    cdef int easiest, rung
    cdef bint doomed_listed, thorough
    cdef list in_scope
    cdef readonly bint out_of_work

    cpdef void begin(self, long long allowed, bint choosy, bytes solution) noexcept
    cdef void focus(self, int top, int left, int bottom, int right) noexcept
    cpdef bint find_within(self, long long work) except -1
    cpdef bint find(self) except -1
    @cython.locals(index=int)
    cdef bint find_among(self, list constraints, int stage, long long work) except -1
    cdef bint climb_within(self, int first, int end, long long work) except -1
    cdef bint climb(self, int first, int end) except -1
    cdef void list_doomed(self) except *
    cdef void chains_within(self, int most) except *
    cdef bint may(self, int easiest, int hardest) noexcept
    cdef bint glance(self) noexcept
    cdef bint patterns(self) except -1
    cdef bint short_arguments(self) except -1
    cdef void split(self, int most) except *
    @cython.locals(sought=bint)
    cdef bint wide_counts(self) except -1
    cdef bint long_arguments(self) except -1
    cpdef bint close(self, int clue) except -1
    cpdef bint finishes(self) except -1
    cpdef list rounds(self, long long work)
    cdef bint is_settled(self, int wall) noexcept
    @cython.locals(moves=int)
    cdef int wave(self) noexcept
