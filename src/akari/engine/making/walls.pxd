cimport cython
from akari.engine.core.state cimport State
from akari.engine.making.rng cimport Rng


@cython.final
cdef class Walls:
    cdef State state
    cdef Rng rng
    cdef (int*) kind, twin, orbits, pinned, given, seen, queue, sides
    cdef int width, height, stride, size, count, stamp, tidiness, givens
    cdef bint may_seal

    @cython.locals(symbols=cython.p_uchar)
    cpdef void begin(self, bytes cells, int width, list twins, bint may_seal) except *
    @cython.locals(symbol=int)
    cpdef void keep(self, bytes draft) except *
    cdef int cell_at(self, int index) noexcept
    cdef int row_of(self, int cell) noexcept
    cdef int column_of(self, int cell) noexcept
    cdef bint has(self, int row, int column) noexcept
    cdef bint is_wall(self, int cell) noexcept
    cdef bint is_white(self, int cell) noexcept
    cdef int orbit_size(self, int cell) noexcept
    cdef void clear(self, int cell) noexcept
    cdef void fill(self, int cell) noexcept
    cpdef void clear_all(self) noexcept
    cpdef bint scatter(self, int wanted, int tidiest) except -1
    cdef bint build(self, int cell) except -1
    cdef bint move_to(self, int cell) except -1
    @cython.locals(loose=bint)
    cdef int spare_for(self, int cell) noexcept
    cdef bint can_open(self, int wall) noexcept
    @cython.locals(whites=int)
    cdef int white_sides(self, int wall) noexcept
    cdef bint replace(self, int old, int new) except -1
    cdef bint is_heap(self, int cell) noexcept
    cdef bint is_drafted(self, int cell) noexcept
    @cython.locals(whites=int, joins=int, first=int)
    cdef bint seals(self, int wall) noexcept
    cdef bint has_reached_sides(self, int wall) noexcept
    @cython.locals(head=int, tail=int)
    cdef int spread(self, int start, int most, int wall) noexcept
    cdef bint beside_wall(self, int cell) noexcept
    @cython.locals(text=bytearray, symbols=cython.p_uchar)
    cpdef bytes cells(self)
