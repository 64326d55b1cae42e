cimport cython

from morphind.analyzer.memo cimport Memo
from morphind.tagging.entries cimport Entry
from morphind.tagging.sentence cimport Sentence, Word, new_word
from morphind.tagging.viterbi cimport Viterbi


@cython.final
cdef class Engine:
    cdef readonly object model
    cdef object vocabulary, choose
    cdef Memo entries
    cdef Viterbi viterbi

    @cython.locals(
        wholes=list, entries=list, words=list, tags=list, entry=Entry, word=Word, n=Py_ssize_t,
        start=Py_ssize_t,
    )
    cpdef Sentence sentence(self, list tokens, list gaps, Py_ssize_t first)

    @cython.locals(entry=Entry)
    cdef bint splits(self, list wholes, Py_ssize_t n) except -1

    cdef list calmed(self, list entries)

    @cython.locals(part=Entry, cut=Py_ssize_t, end=Py_ssize_t, start=Py_ssize_t, at=Py_ssize_t)
    cdef list pieces(self, str token, tuple parts)


@cython.locals(entry=Entry)
cdef bint _is_shouted(list entries) except -1

@cython.locals(first=Entry)
cdef bint _starts_with_common_word(list entries) except -1

cdef str _lemma(model, Entry entry, reading, str upos)

cdef str _feats(model, Entry entry, reading, str upos)
