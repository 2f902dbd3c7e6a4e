cimport cython
from akari.engine.core.state cimport State
from akari.engine.making.rng cimport Rng
from akari.engine.making.walls cimport Walls


@cython.final
cdef class Designer:
    cdef Walls walls
    cdef State state
    cdef Rng rng
    cdef (int*) ground, pull, pairs, worths, shape, cells, trial
    cdef int length, parity, last
    cdef bint pivoted
    cdef public bint active

    @cython.locals(down=int, right=int, weight=int, index=int, singles=int)
    cpdef void begin(self, bytes ground, list offsets, list worths) except *
    @cython.locals(coins=int, luck=int)
    cdef int luck(self) noexcept
    @cython.locals(worth=int)
    cdef int worth_of(self, int clue, int number) noexcept
    cdef int pair(self, int down, int right) noexcept
    @cython.locals(total=int, down=int, right=int, other=int)
    cdef int looks(self, int cell) noexcept
    @cython.locals(down=int, right=int)
    cdef void radiate(self, int wall) noexcept
    @cython.locals(loose=int, misses=int, stroke=list)
    cpdef bint lay(self, int wanted, list strokes, int share, bytes run) except -1
    @cython.locals(total=int, one=int, other=int)
    cdef int alone(self) noexcept
    cdef void number(self, bytes run) except *
    @cython.locals(best=int, choice=int, laid=int, score=int)
    cdef int draw(self, int most, int pin, int enough) except -1
    @cython.locals(cell=int)
    cdef bint fits(self, int start) noexcept
    @cython.locals(count=int, cell=int, listed=bint)
    cdef int list_trial(self) noexcept
    @cython.locals(laid=int, total=int)
    cdef int try_on(self, int most) noexcept
    cdef void rub_out(self) noexcept
    cdef bint move_to(self, int cell, int slack) except -1
