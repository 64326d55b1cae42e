cimport cython

cdef double _MARGIN


@cython.final
cdef class Entry:
    cdef readonly str form, word, kind, case
    cdef readonly list readings
    cdef readonly bint is_clitic
    cdef readonly dict choices
    cdef readonly object split
    cdef public list parts
    cdef int[::1] scores


cpdef bint is_bare(reading) except -1

@cython.locals(word=str, case=str, frame=str, classes=str, upos=str, note=str, weight=double)
cpdef list word_features(Entry entry, tuple notes)

cpdef list context_features(Entry before, Entry entry, Entry after)

@cython.locals(first=Py_UCS4)
cdef str _case(str form)

@cython.locals(shape=str, last=Py_UCS4, previous=Py_UCS4, character=Py_UCS4, sign=Py_UCS4)
cdef str _shape(str form)
