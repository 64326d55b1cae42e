cimport cython

from morphind.tagging cimport sizes
from morphind.tagging.linear cimport Features, Scores, Weights
from morphind.tagging.profiles cimport Profile, allowed_tags, context_features, word_features

cdef tuple TAGS
cdef int _BEAM, _RULED_OUT


@cython.final
cdef class Viterbi:
    cdef Weights weights
    cdef Profile edge
    cdef int[sizes.TRANSITIONS] transitions

    @cython.locals(scores=Scores, source=Py_ssize_t, tag=Py_ssize_t)
    cdef read_transitions(self)

    @cython.locals(scores=Scores, tag=Py_ssize_t, column=Py_ssize_t)
    cdef score(self, Profile profile)

    @cython.locals(
        count=Py_ssize_t, n=Py_ssize_t, tag=Py_ssize_t, tags=list, padded=list, profile=Profile,
        features=Features, scores=Scores, totals=Scores, ways=Scores, sources=bytearray,
    )
    cpdef list decode(self, list profiles)

    @cython.locals(tag=Py_ssize_t, place=Py_ssize_t, profile=Profile)
    cdef int gather(self, list profiles, Py_ssize_t n, Features features, Scores scores) except -1

    @cython.locals(leader=Py_ssize_t, tag=Py_ssize_t, source=Py_ssize_t, behind=int, way=int)
    cdef void advance(self, Scores totals, Scores ways, unsigned char* sources, Py_ssize_t at) noexcept


@cython.locals(best=Py_ssize_t, tag=Py_ssize_t)
cdef Py_ssize_t _best(Scores totals) noexcept
