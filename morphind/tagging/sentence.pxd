cimport cython

from morphind.tagging.profiles cimport Profile


@cython.final
cdef class Choice:
    cdef str upos, lemma, feats, columns, record
    cdef object analysis
    cdef Choice other


@cython.final
cdef class Word:
    cdef str _form, _upos
    cdef Py_ssize_t _start
    cdef Profile _profile
    cdef object _choose

    @cython.locals(choice=Choice)
    cdef Choice _choice(self)


@cython.locals(word=Word)
cpdef Word new_word(str form, Py_ssize_t start, Profile profile, choose)

@cython.locals(word=Word, profile=Profile)
cpdef Word _restore(str form, Py_ssize_t start, str upos, analysis, str lemma, str feats)


@cython.final
cdef class Token:
    cdef readonly str form, space_after
    cdef readonly Py_ssize_t start, end
    cdef readonly tuple words
    cdef readonly object analysis

    @cython.locals(word=Word)
    cdef Word _host(self)


@cython.locals(token=Token, first=Word)
cpdef Token _token(str form, tuple words, analysis, str gap)


@cython.final
cdef class Sentence:
    cdef Py_ssize_t _start
    cdef tuple _words, _gaps
    cdef dict _splits

    @cython.locals(token=Token, at=Py_ssize_t, n=Py_ssize_t)
    cdef list _tokens(self)

    cdef Token _token_at(self, Py_ssize_t n)

    @cython.locals(word=Word, words=tuple)
    cdef Token _token_from(self, Py_ssize_t at, Py_ssize_t n)
