cimport cython
from akari.engine.core cimport codes
from akari.engine.deduce.cases cimport Cases
from akari.engine.deduce.chains cimport Chains
from akari.engine.deduce.diagonals cimport Diagonals
from akari.engine.core.findings cimport Findings
from akari.engine.deduce.mustsets cimport MustSets
from akari.engine.deduce.pigeonhole cimport Pigeonhole
from akari.engine.deduce.splits cimport Splits
from akari.engine.core.state cimport State
from akari.engine.deduce.suppositions cimport Suppositions
from akari.engine.deduce.survey cimport Survey
from akari.engine.deduce.teams cimport Teams


@cython.final
cdef class Ladder:
    cdef readonly State state
    cdef readonly Findings found
    cdef readonly Survey survey
    cdef readonly Cases cases
    cdef readonly Chains chains
    cdef MustSets must_sets
    cdef Diagonals diagonals
    cdef Teams teams
    cdef Pigeonhole pigeonhole
    cdef Splits splits
    cdef Suppositions suppositions
    cdef readonly int easiest

    cpdef void begin(self, long long allowed, bint choosy, bytes solution) noexcept
    cpdef bint find(self) except -1
    cdef bint may(self, int easiest, int hardest) noexcept
    cdef bint glance(self) noexcept
    cdef bint patterns(self) except -1
    cdef bint short_arguments(self) except -1
    cdef void split(self, int most) noexcept
    cdef bint wide_counts(self) except -1
    cdef bint long_arguments(self) except -1
    cpdef bint close(self, int clue) except -1
    cdef bint is_settled(self, int wall) noexcept
    @cython.locals(moves=int)
    cpdef int wave(self) noexcept
