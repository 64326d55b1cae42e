cimport cython

from morphind.tagging.engine cimport Engine
from morphind.tagging.sentence cimport Token

cdef dict BITS


@cython.final
cdef class Outcome:
    cdef str token, text, word, root
    cdef int tags, signs
    cdef bint is_changed, is_doubtful, is_left, is_right, is_usage

    cdef bint is_open(self) noexcept


@cython.final
cdef class Draft:
    cdef Engine engine
    cdef list outcomes, starts
    cdef bint is_tagged
    cdef int signs

    @cython.locals(outcome=Outcome)
    cdef str token(self, Py_ssize_t n)

    @cython.locals(first=Py_ssize_t, last=Py_ssize_t, at=Py_ssize_t, tokens=list)
    cdef Token in_context(self, Py_ssize_t n)

    @cython.locals(outcome=Outcome, token=Token)
    cdef Outcome outcome(self, Py_ssize_t n)

    @cython.locals(outcome=Outcome, is_name=bint, is_prose=bint, count=Py_ssize_t)
    cdef bint is_suspect(self, Py_ssize_t n) except -1

    @cython.locals(outcome=Outcome, is_shouted=bint)
    cdef bint is_chat(self) except -1

    @cython.locals(before=Outcome, after=Outcome)
    cdef bint has_bound_neighbour(self, Py_ssize_t n) except -1

    @cython.locals(outcome=Outcome)
    cdef bint fits(self, Py_ssize_t n, cell) except -1


cpdef str respelled(str token, reading)
