cimport cython

from morphind.analyzer.ranking cimport Reader
from morphind.fst.walk cimport FstPath

cdef unsigned long GUESS


@cython.final
cdef class _Words:
    cdef readonly Reader reader
    cdef readonly object generator, user
    cdef object stem_text

    @cython.locals(best=FstPath)
    cpdef str stem(self, str word)
