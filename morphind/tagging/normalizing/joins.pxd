cimport cython

from morphind.tagging.normalizing.drafts cimport Draft, Outcome


@cython.final
cdef class Joins:
    cdef object analyzer

    @cython.locals(left=Outcome, right=Outcome)
    cdef str joined(self, Draft draft, Py_ssize_t n)

    @cython.locals(left=Outcome, right=Outcome)
    cdef bint is_likelier_joined(self, Draft draft, Py_ssize_t n, int tags) except -1

    cdef str as_copies(self, Draft draft, str first, str second)

    @cython.locals(host=Outcome)
    cdef str with_bound_form(self, Outcome left, Outcome right, bint is_prefix)


cdef bint _may_be_copies(str left, str right) except -1
