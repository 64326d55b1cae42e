cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.ranking cimport Reader
from morphind.analyzer.shortcuts cimport Shortcuts
from morphind.fst.walk cimport FstPath, Transducer
from morphind.search.scanner cimport Term

cdef uint64_t GUESS, STYLE
cdef Py_ssize_t LONGEST_WORD, _SHORTEST_PART


@cython.final
cdef class Wording:
    cdef Reader reader
    cdef Shortcuts common
    cdef Transducer lexicon
    cdef object generator, user, cut, analyze, summary

    @cython.locals(found=list, token=str)
    cpdef tuple terms(self, stop_words, bint headwords, str chunk)

    @cython.locals(path=FstPath, is_pair=bint)
    cdef add_word(self, str word, stop_words, bint headwords, list found)

    @cython.locals(found=list, token=str, start=Py_ssize_t)
    cpdef tuple index_terms(self, str chunk)

    @cython.locals(word=str, path=FstPath, roots=list, root=str)
    cdef add_index_terms(self, str token, Py_ssize_t start, list found)

    cdef bint is_dropped(self, str word, FstPath path, summary, stop_words) except -1

    @cython.locals(found=list, cut=Py_ssize_t, first=str, spaced=FstPath)
    cpdef tuple compound(self, str root)

    @cython.locals(path=FstPath)
    cdef FstPath spaced(self, str root, Py_ssize_t cut)


cdef str _folded(str word)
