cimport cython
from libc.stdint cimport uint32_t

from morphind.tagging.profiles cimport Profile

cdef dict BITS, _BY_SHAPE
cdef uint32_t _EVERY
cdef double _FAR_BEHIND


@cython.final
cdef class Uses:
    cdef bint is_learned
    cdef uint32_t used
    cdef dict by_word, by_sort

    @cython.locals(tags=uint32_t)
    cpdef uint32_t allowed(self, Profile profile) except 0


@cython.locals(form=str, source=str, tags=uint32_t)
cpdef uint32_t proposed(Profile profile) except 0

cpdef bint is_live(reading, best) except -1

@cython.locals(form=str, name=str)
cpdef str sort(Profile profile)
