cimport cython


@cython.final
cdef class Rng:
    cdef long long x, y, z, w

    cpdef seed(self, bytes digest)
    @cython.locals(word=cython.longlong, byte=int)
    cdef long long word(self, bytes digest, int start) except *
    cpdef int below(self, int bound) noexcept
