cimport cython
from akari.engine.core cimport codes
from akari.engine.search.lightings cimport Search
from akari.engine.core.state cimport State


@cython.final
cdef class SolutionCounter:
    cdef Search search
    cdef State state
    cdef long long limit
    cdef readonly bint exact
    cdef dict known

    cpdef object count(self, list region, int depth)
    @cython.locals(total=object)
    cdef object given(self, int move, list region, int depth)
    @cython.locals(constraint=int, is_clue=bint)
    cdef tuple key(self, list region)
    @cython.locals(constraint=int, best=int, fewest=int, is_clue=bint)
    cdef int tightest(self, list region) except -1
