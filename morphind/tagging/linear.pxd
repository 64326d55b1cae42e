cimport cython
from libc.stdint cimport int16_t, uint16_t, uint32_t


@cython.final
cdef class Weights:
    cdef readonly list labels
    cdef dict rows
    cdef const uint32_t[::1] starts
    cdef const uint16_t[::1] columns
    cdef const int16_t[::1] values

    @cython.locals(row=size_t, at=size_t)
    cdef add(self, list features, int[::1] scores, Py_ssize_t offset)

    cpdef scores(self, list features)
