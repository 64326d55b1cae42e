cimport cython
from libc.stdint cimport uint32_t

from morphind.tagging cimport sizes
from morphind.tagging.linear cimport Features, digest, mix

cdef double _MARGIN
cdef Py_ssize_t _CLAUSE
cdef uint32_t _VERBAL
cdef uint32_t _CLITIC, _LOWER, _UPPER, _TITLE, _DIGIT, _OTHER, _PLAIN, _HEADLINE, _CHAT


@cython.final
cdef class Profile:
    cdef readonly str form, word
    cdef readonly tuple readings, notes
    cdef readonly bint is_clitic
    cdef bint is_scored, is_chatty, ends_clause
    cdef readonly object split
    cdef public tuple parts
    cdef object choice
    cdef uint32_t key, case, kind, usual, group, naming, classes, allowed
    cdef int[sizes.COLUMNS] scores


@cython.locals(profile=Profile)
cpdef uint32_t style_of(list profiles, bint is_headline) except? 0

@cython.locals(at=Py_ssize_t, profile=Profile)
cdef uint32_t _verb_ahead(list profiles, Py_ssize_t n) except? 0

cpdef Features shared_features(Profile profile, Features features)

cpdef str standard_word(str form, best)

@cython.locals(
    word=str, case=uint32_t, written=str, upos=str, note=str, weight=double, size=Py_ssize_t,
    behind=uint32_t,
)
cpdef Features word_features(Profile profile, Features features)

@cython.locals(
    first=Profile, before=Profile, profile=Profile, after=Profile, last=Profile,
    cases=uint32_t, usual=uint32_t,
)
cpdef Features context_features(list profiles, Py_ssize_t n, uint32_t style, Features features)

@cython.locals(first=Py_UCS4)
cdef uint32_t _case(str form) except 0

@cython.locals(shape=uint32_t, last=Py_UCS4, previous=Py_UCS4, character=Py_UCS4, sign=Py_UCS4)
cdef uint32_t _shape(str form) noexcept
