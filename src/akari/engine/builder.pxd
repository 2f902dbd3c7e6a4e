cimport cython
from akari.engine cimport codes
from akari.engine.chance cimport Chance
from akari.engine.ladder cimport Ladder
from akari.engine.state cimport State
from akari.engine.walls cimport Walls


@cython.final
cdef class Builder:
    cdef readonly State state
    cdef Ladder ladder
    cdef readonly Chance chance
    cdef readonly Walls walls
    cdef int[::1] bulb, shown, saved, pool, clues
    cdef int count, digits, margin

    cdef int number(self, int wall) noexcept
    @cython.locals(fewest=int, best=int, stuck=int)
    cpdef bint lay(self, int digits, long long allowed, bint may_move, int patience) except -1
    cdef void save(self) noexcept
    @cython.locals(count=int)
    cdef void restore_and_disturb(self, int stuck, bint may_move) noexcept
    cdef void shift_bulb(self, int cell) noexcept
    @cython.locals(count=int)
    cdef void relight(self) except *
    cdef void try_bulb(self, int cell) noexcept
    cpdef void load(self, bint afresh) except *
    cpdef bint solves(self, long long allowed) except -1
    cdef void add_clues(self, int low, int high) noexcept
    cpdef void thin(self, long long allowed, int margin) except *
    @cython.locals(count=int, top=int, left=int)
    cdef void shuffle_clues(self) noexcept
    cdef void thin_range(self, int low, int high) except *
    cdef void thin_given(self, int low, int high, int given_low, int given_high) except *
    @cython.locals(top=int, left=int, bottom=int, right=int)
    cdef void focus(self, int low, int high) noexcept
    cpdef void enrich(self, long long easier) except *
    @cython.locals(text=bytearray)
    cpdef str solution(self)
