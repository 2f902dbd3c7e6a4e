cimport cython
from akari.engine.core cimport codes
from akari.engine.core.state cimport State
from akari.engine.search.lightings cimport Search


@cython.final
cdef class SpareClues:
    cdef Search search
    cdef State state
    cdef long long work
    cdef list clues
    cdef readonly list spare, doubtful

    cpdef judge(self, int low, int high)
    cdef judge_given(self, int low, int high, int given_low, int given_high)
    @cython.locals(side=int)
    cdef judge_one(self, int wall)
