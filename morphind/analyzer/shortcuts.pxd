cimport cython
from libc.stdint cimport uint32_t, uint64_t

from morphind.fst.walk cimport new_path

cdef int _PLACE_BITS
cdef uint64_t _FNV_START, _FNV_PRIME, _LOW_HALF


@cython.final
cdef class Shortcuts:
    cdef const uint32_t[::1] slots
    cdef bytes records

    @cython.locals(code=uint32_t, slot=uint32_t, size=size_t, step=size_t, paths=list)
    cpdef list readings(self, str word, bint every)

    @cython.locals(
        records=bytes, letter=Py_UCS4, count=int, _=int, frame=Py_ssize_t, cuts=Py_ssize_t,
        end=Py_ssize_t, cost=long, flags=uint64_t, root=str, paths=list,
    )
    cdef list read(self, Py_ssize_t at, str word, bint every)


@cython.locals(code=uint64_t, letter=Py_UCS4)
cdef uint32_t _hash(str word) except? 0
