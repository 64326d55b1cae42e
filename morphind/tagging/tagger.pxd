cimport cython

from morphind.tagging.entries cimport Entry
from morphind.tagging.sentence cimport Sentence, new_word
from morphind.tagging.viterbi cimport Viterbi


@cython.final
cdef class Engine:
    cdef readonly object model
    cdef object vocabulary, choose
    cdef Viterbi viterbi

    @cython.locals(
        wholes=list, entries=list, forms=list, starts=list, tags=list, entry=Entry,
        n=Py_ssize_t, start=Py_ssize_t,
    )
    cpdef Sentence sentence(self, list tokens, list gaps, Py_ssize_t first)
