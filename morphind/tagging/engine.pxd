cimport cython

from morphind.analyzer.memo cimport Memo
from morphind.tagging.profiles cimport Profile
from morphind.tagging.sentence cimport Sentence, Word, new_word
from morphind.tagging.viterbi cimport Viterbi
from morphind.tagging.vocabulary cimport Vocabulary


@cython.final
cdef class Engine:
    cdef object model, choose
    cdef Vocabulary vocabulary
    cdef Memo profiles
    cdef Viterbi viterbi

    @cython.locals(
        wholes=list, profiles=list, words=list, tags=list, profile=Profile, word=Word, n=Py_ssize_t,
        start=Py_ssize_t, token=str,
    )
    cpdef Sentence sentence(self, list tokens, list gaps, Py_ssize_t first)

    @cython.locals(profile=Profile)
    cdef bint splits(self, list wholes, Py_ssize_t n) except -1

    @cython.locals(profile=Profile)
    cdef Profile narrowed(self, list profiles, Py_ssize_t n, str upos)

    @cython.locals(part=Profile, cut=Py_ssize_t, end=Py_ssize_t, start=Py_ssize_t, at=Py_ssize_t)
    cdef list pieces(self, str token, tuple parts)


cdef str _lemma(model, Profile profile, reading, str upos)

cdef str _feats(model, Profile profile, reading, str upos)
