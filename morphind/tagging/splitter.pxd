cimport cython

cdef Py_ssize_t _MOST_CHARACTERS
cdef str _OPENERS, _QUOTES


@cython.final
cdef class Splitter:
    cdef object tokenize, analyzer
    cdef set soft
    cdef bint is_wrapped
    cdef list done, tokens, gaps
    cdef Py_ssize_t start, position, stop

    @cython.locals(run=str, token=str)
    cpdef list feed(self, list batch)

    cdef close(self)

    cdef add_gap(self, str gap)

    @cython.locals(first=Py_UCS4)
    cdef add_token(self, str token)

    @cython.locals(gap=str)
    cdef bint completes(self, str token) except -1

    @cython.locals(gap=str)
    cdef bint ends_before(self, str token) except -1

    @cython.locals(first=Py_UCS4, mark=str, before=str)
    cdef bint stops_before(self, str token, str gap) except -1
