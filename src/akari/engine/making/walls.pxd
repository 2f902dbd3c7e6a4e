cimport cython
from akari.engine.making.chance cimport Chance


@cython.final
cdef class Walls:
    cdef Chance chance
    cdef int[::1] kind, twin, orbits, seen, queue, sides
    cdef int width, height, stride, size, count, stamp, tidiness
    cdef bint may_seal

    cpdef void begin(self, bytes cells, int width, list twins, bint may_seal) except *
    cdef int cell_at(self, int index) noexcept
    cdef bint is_wall(self, int cell) noexcept
    cdef bint is_white(self, int cell) noexcept
    cdef int orbit_size(self, int cell) noexcept
    cdef void clear(self, int cell) noexcept
    cpdef bint scatter(self, int wanted) noexcept
    cdef bint build(self, int cell) noexcept
    cdef bint move_to(self, int cell) noexcept
    @cython.locals(whites=int)
    cdef bint can_open(self, int wall) noexcept
    cdef bint replace(self, int old, int new) noexcept
    cdef bint is_heap(self, int cell) noexcept
    @cython.locals(whites=int, joins=int, first=int)
    cdef bint seals(self, int wall) noexcept
    cdef bint has_reached_sides(self, int wall) noexcept
    @cython.locals(head=int, tail=int)
    cdef int spread(self, int start, int most, int wall) noexcept
    cdef bint beside_wall(self, int cell) noexcept
    @cython.locals(text=bytearray)
    cpdef bytes cells(self)
