cimport cython
from akari.engine.core.state cimport State
from akari.engine.making.rng cimport Rng
from akari.engine.making.walls cimport Walls


@cython.final
cdef class Designer:
    cdef Walls walls
    cdef State state
    cdef Rng rng
    cdef (int*) ground, offsets, worths, shape, cells
    cdef int offset_count, length, parity, last
    cdef public bint active

    cpdef void begin(self, bytes ground, list offsets, list worths) except *
    @cython.locals(coins=int, luck=int)
    cdef int luck(self) noexcept
    @cython.locals(whites=int, worth=int)
    cdef int worth_of(self, int clue, int number) noexcept
    @cython.locals(total=int, index=int, step=int)
    cdef int looks(self, int cell) noexcept
    @cython.locals(loose=int, misses=int, stroke=list)
    cpdef bint lay(self, int wanted, list strokes, int share, bytes run) except -1
    @cython.locals(total=int, one=int, other=int, index=int)
    cdef int alone(self) noexcept
    cdef void number(self, bytes run) except *
    @cython.locals(best=int, choice=int, laid=int, score=int)
    cdef int draw(self, int most, int pin, int enough) except -1
    @cython.locals(cell=int)
    cdef bint fits(self, int start) noexcept
    @cython.locals(laid=int, total=int)
    cdef int try_on(self, int most) noexcept
    cdef void rub_out(self) noexcept
    cdef bint move_to(self, int cell, int slack) except -1
