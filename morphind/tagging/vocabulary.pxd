cimport cython

from morphind.analyzer.memo cimport Memo
from morphind.tagging.profiles cimport Profile


@cython.final
cdef class Vocabulary:
    cdef readonly object analyzer
    cdef readonly dict notes, enclitics
    cdef readonly Memo profiles
    cdef dict clitics

    cpdef Profile profile(self, token)

    cpdef tuple parts(self, Profile profile)

    @cython.locals(host=Profile)
    cdef Profile host(self, reading, bint is_bound)

    cdef Profile clitic(self, reading)

    @cython.locals(twin=Profile)
    cpdef tuple respelled(self, Profile profile, reading, str upos)

    @cython.locals(p=Profile)
    cpdef list calmed(self, list profiles)


@cython.locals(profile=Profile, first=Py_UCS4, capitals=Py_ssize_t, is_shouted=bint, is_clause=bint)
cdef bint _is_headline(list profiles) except -1

cdef str _usual_case(Profile profile)
