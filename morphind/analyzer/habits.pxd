cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.shortcuts cimport Shortcuts
from morphind.fst.search cimport Edits, Search
from morphind.fst.walk cimport FstPath

cdef long _NEW_ENGLISH, _NEW_INDONESIAN
cdef size_t _TRIGRAMS


@cython.final
cdef class Habits:
    cdef object grammar, user
    cdef uint64_t old_style
    cdef Shortcuts english
    cdef bytes letters
    cdef dict idle, fusions

    cpdef list english_word(self, str text)
    cpdef long as_english(self, str text) except -1
    cpdef long as_indonesian(self, str text) except -1

    @cython.locals(cost=long, trigram=size_t, letter=Py_UCS4)
    cdef long by_letters(self, str text, size_t table) except -1

    cpdef list respelled(self, str text, int most, long limit, long beam)

    @cython.locals(paths=list, path=FstPath)
    cpdef list retyped(self, str text, int most, long limit, long beam, bint every)

    @cython.locals(paths=list)
    cdef list in_use(self, str table, str text, int most, long limit, long beam, uint64_t forbidden)

    @cython.locals(edits=Edits, idle=list, search=Search)
    cdef list search(
        self, str name, str table, str text, int most, long limit, long beam, uint64_t forbidden
    )

    @cython.locals(found=list, word=str)
    cdef list joints(self, str text)
