cimport cython

from morphind.tagging.entries cimport Entry


@cython.final
@cython.no_gc
cdef class Word:
    cdef str _form, _upos
    cdef Py_ssize_t _start
    cdef Entry _entry
    cdef object _choose

    @cython.locals(entry=Entry)
    cdef _choice(self)


@cython.locals(word=Word)
cpdef Word new_word(str form, Py_ssize_t start, str upos, Entry entry, choose)


@cython.final
@cython.no_gc
cdef class Token:
    cdef readonly str form, space_after
    cdef readonly Py_ssize_t start, end
    cdef readonly tuple words
    cdef readonly object analysis


@cython.final
cdef class Sentence:
    cdef Py_ssize_t _start
    cdef list _words, _gaps
    cdef dict _splits
