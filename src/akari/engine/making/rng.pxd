cimport cython


@cython.final
cdef class Rng:
    cdef long long x, y, z, w

    cpdef seed(self, bytes digest)
    cpdef int below(self, int bound) noexcept
