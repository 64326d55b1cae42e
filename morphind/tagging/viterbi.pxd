cimport cython

from morphind.tagging.entries cimport Entry, context_features, word_features
from morphind.tagging.linear cimport Weights

cdef Entry EDGE
cdef int _BEAM, _RULED_OUT
cdef Py_ssize_t REACH


@cython.final
cdef class Viterbi:
    cdef Weights weights
    cdef dict notes
    cdef list tags
    cdef Py_ssize_t width
    cdef int[::1] transitions, edge

    @cython.locals(scores=cython.int[::1], column=Py_ssize_t)
    cdef int[::1] score(self, Entry entry)

    @cython.locals(
        count=Py_ssize_t, width=Py_ssize_t, first=Py_ssize_t, n=Py_ssize_t, tag=Py_ssize_t, tags=list,
        scores=cython.int[::1], sources=cython.int[::1], entry=Entry, before=Entry, after=Entry,
    )
    cpdef list decode(self, list entries)

    @cython.locals(
        width=Py_ssize_t, leader=Py_ssize_t, tag=Py_ssize_t, source=Py_ssize_t, best=int, top=int,
        score=int, count=Py_ssize_t, n=Py_ssize_t, last=Py_ssize_t,
    )
    cdef advance(self, Py_ssize_t at, int[::1] scores, int[::1] sources)


@cython.locals(n=Py_ssize_t)
cdef _add(int[::1] own, int[::1] scores, Py_ssize_t at)

@cython.locals(best=Py_ssize_t, tag=Py_ssize_t)
cdef Py_ssize_t _best(int[::1] scores, Py_ssize_t at, Py_ssize_t width) except -1
