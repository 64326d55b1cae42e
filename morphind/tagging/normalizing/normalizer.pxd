cimport cython

from morphind.analyzer.memo cimport Memo
from morphind.tagging.candidates cimport is_live
from morphind.tagging.engine cimport Engine
from morphind.tagging.normalizing.drafts cimport Draft, Outcome, respelled
from morphind.tagging.normalizing.joins cimport Joins

cdef dict BITS
cdef Py_ssize_t CONTEXT


@cython.final
cdef class Normalizer:
    cdef object analyzer, lexicon
    cdef dict notes
    cdef Engine engine
    cdef Joins joins
    cdef Memo outcomes, chunks

    @cython.locals(outcome=Outcome, is_doubtful=bint)
    cpdef Outcome outcome(self, str token)

    @cython.locals(edits=list, found=list, is_final=bint)
    cpdef list line_edits(self, str line, str before)

    @cython.locals(draft=Draft, at=Py_ssize_t, chunk=str, outcomes=tuple, outcome=Outcome)
    cdef Draft draft(self, str line)

    @cython.locals(
        n=Py_ssize_t, last=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t, edited=Py_ssize_t,
        decided=Py_ssize_t, is_final=bint, is_spaced=bint, outcome=Outcome, result=Outcome,
    )
    cdef bint add_edits(self, str line, Draft draft, list edits) except -1

    cdef bint is_listed(self, str line, Draft draft, Py_ssize_t n) except -1


cdef bint _is_broken(str line) except -1
