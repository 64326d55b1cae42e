cimport cython
from libc.stdint cimport int32_t, uint32_t

from morphind.tagging cimport sizes

cdef uint32_t _BASIS, _PRIME, _MASK, _PROBES


@cython.locals(character=Py_UCS4)
cpdef uint32_t digest(str text, uint32_t key) noexcept

cpdef uint32_t mix(uint32_t key, uint32_t other) noexcept


@cython.final
cdef class Features:
    cdef uint32_t[sizes.FEATURES] keys, places
    cdef uint32_t touched
    cdef readonly list names
    cdef Py_ssize_t count

    cpdef void add(self, str name, str text, uint32_t number=*) noexcept

    @cython.locals(key=uint32_t, at=Py_ssize_t)
    cdef void add_part(self, str name, str text, Py_ssize_t start, Py_ssize_t end) noexcept

    cdef void pair(self, str name, uint32_t first, uint32_t second) noexcept


@cython.final
cdef class Scores:
    cdef int[sizes.LABELS] values


@cython.final
cdef class Weights:
    cdef readonly list labels
    cdef const uint32_t[::1] slots
    cdef const int32_t[::1] cells
    cdef size_t last

    @cython.locals(probe=uint32_t, slot=size_t)
    cdef inline uint32_t place(self, uint32_t key) noexcept

    @cython.locals(n=Py_ssize_t, touched=uint32_t, place=uint32_t, at=size_t, cell=int32_t)
    cdef int add(self, Features features, Scores scores) except -1

    @cython.locals(scores=Scores, is_better=bint, best=Py_ssize_t, column=Py_ssize_t)
    cpdef str best(self, Features features, tuple refused=*)
