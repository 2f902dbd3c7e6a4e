cimport cython
from akari.engine.core cimport codes
from akari.engine.core.nearest cimport Nearest
from akari.engine.core.state cimport State
from akari.engine.deduce.ladder cimport Ladder
from akari.engine.core.regions cimport Regions


@cython.final
cdef class Memo:
    cdef Ladder ladder
    cdef State state
    cdef Regions regions
    cdef Nearest open
    cdef int* region_of
    cdef int seen, in_hand
    cdef dict constraints, deductions, decided, found_at
    cdef list waiting

    cpdef nearest(self, int cell, long long work)
    cdef catch_up(self)
    @cython.locals(constraints=list, constraint=int, region=int)
    cdef add(self, list regions)
    @cython.locals(constraint=int)
    cdef renew(self, int region, int cells)
    @cython.locals(key=int, start=int, constraint=int)
    cdef look(self, int region, int stage, long long work)
