cimport cython

from morphind.analyzer.memo cimport Memo
from morphind.analyzer.ranking cimport Reader
from morphind.fst.walk cimport FstPath
from morphind.search.scanner cimport Scanner

cdef unsigned long GUESS, STYLE


cdef class _Stems(Memo):
    cdef Reader _reader

    @cython.locals(best=FstPath, is_one_word=bint)
    cdef compute(self, str word)


cdef class Analyzer:
    cdef object __weakref__
    cdef object _generator, _guess, _stemmer, _tokenizer, _user, _user_words
    cdef Reader _reader
    cdef Memo _analyses, _chunks, _corrections, _stems
    cdef dict _scanners, _segments
    cdef Scanner _index
    cdef object _wording

    @cython.locals(is_fused=bint)
    cdef bint _may_be_pair(self, str word, FstPath best) except -1

    cpdef analyze(self, word)

    cpdef stem(self, word)

    @cython.locals(chunks=list, n=Py_ssize_t)
    cdef str _stemmed(self, str text)

    @cython.locals(scanner=Scanner)
    cdef Scanner _scanner(self, stop_words, bint headwords)


cpdef _stop_words(words)
