cimport cython
from libc.stdint cimport uint32_t

from morphind.tagging cimport sizes
from morphind.tagging.candidates cimport Uses
from morphind.tagging.linear cimport Features, Scores, Weights
from morphind.tagging.profiles cimport (
    Profile, context_features, shared_features, style_of, word_features,
)

cdef tuple TAGS
cdef int _BEAM, _CLEAR_LEAD, _RULED_OUT


@cython.final
cdef class Viterbi:
    cdef Weights weights
    cdef Uses uses
    cdef Profile edge
    cdef int[sizes.TRANSITIONS] transitions

    @cython.locals(scores=Scores, source=Py_ssize_t, tag=Py_ssize_t)
    cdef read_transitions(self)

    @cython.locals(features=Features, scores=Scores, allowed=uint32_t, column=Py_ssize_t)
    cdef score(self, Profile profile, bint is_needed)

    @cython.locals(
        count=Py_ssize_t, n=Py_ssize_t, tag=Py_ssize_t, tags=list, padded=list, profile=Profile,
        features=Features, scores=Scores, totals=Scores, ways=Scores, sources=bytearray,
        allowed=uint32_t, own=int, style=uint32_t,
    )
    cpdef list decode(self, list profiles, list calmed)

    @cython.locals(tag=Py_ssize_t, place=Py_ssize_t, profile=Profile)
    cdef int gather(self, list profiles, Py_ssize_t n, Scores scores) except -1

    @cython.locals(leader=Py_ssize_t, tag=Py_ssize_t, source=Py_ssize_t, behind=int, way=int)
    cdef void advance(self, Scores totals, Scores ways, unsigned char* sources, Py_ssize_t at) noexcept


@cython.locals(first=int, second=int, score=int, tag=Py_ssize_t)
cdef int _lead(Scores scores, uint32_t allowed) noexcept

@cython.locals(best=Py_ssize_t, tag=Py_ssize_t)
cdef Py_ssize_t _best(Scores totals) noexcept
