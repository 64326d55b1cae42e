cimport cython

from morphind.tagging.profiles cimport Profile, allowed_tags, context_features, word_features
from morphind.tagging.linear cimport Weights

cdef tuple TAGS
cdef int _BEAM, _RULED_OUT
cdef Py_ssize_t _OWN


@cython.final
cdef class Viterbi:
    cdef Weights weights
    cdef Profile edge
    cdef int[289] transitions

    @cython.locals(scores=cython.int[256], source=Py_ssize_t, tag=Py_ssize_t)
    cdef read_transitions(self)

    @cython.locals(scores=cython.int[256], tag=Py_ssize_t, column=Py_ssize_t)
    cdef score(self, Profile profile)

    @cython.locals(
        count=Py_ssize_t, n=Py_ssize_t, tag=Py_ssize_t, tags=list, padded=list, profile=Profile,
        scores=cython.int[256], totals=cython.int[17], sources=bytearray,
    )
    cpdef list decode(self, list profiles)

    @cython.locals(tag=Py_ssize_t, place=Py_ssize_t, profile=Profile)
    cdef int gather(self, list profiles, Py_ssize_t n, int* scores) except -1

    @cython.locals(
        leader=Py_ssize_t, tag=Py_ssize_t, source=Py_ssize_t, behind=int, way=int,
        ways=cython.int[17],
    )
    cdef void advance(self, int* totals, int* scores, unsigned char* sources, Py_ssize_t at) noexcept


@cython.locals(best=Py_ssize_t, tag=Py_ssize_t)
cdef Py_ssize_t _best(int* totals) noexcept
