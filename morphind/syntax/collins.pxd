cimport cython
from libc.stdint cimport uint32_t

from morphind.tagging.linear cimport mix

cdef uint32_t _HEAD, _WORD
cdef double _FLOOR


@cython.final
cdef class Phrase:
    cdef readonly uint32_t label, tag, root, affixes
    cdef readonly object unit


cdef class Events:
    cdef dict table

    @cython.locals(context=uint32_t)
    cpdef double head(self, uint32_t parent, Phrase head) except? 1

    @cython.locals(
        kind=uint32_t, phrase=uint32_t, distant=uint32_t, place=uint32_t, chance=double,
        anywhere=double, here=double,
    )
    cpdef double modifier(
        self, uint32_t parent, Phrase head, uint32_t side, uint32_t last, bint verb, Phrase child
    ) except? 1

    @cython.locals(tagged=uint32_t, rooted=uint32_t)
    cdef double lexical(self, uint32_t context, Phrase head, uint32_t outcome, double chance) except -1

    @cython.locals(left=double, share=double)
    cdef double given(self, uint32_t context, uint32_t outcome, double below) except -1


cdef class Counts(Events):
    cdef readonly object seen

    cdef double given(self, uint32_t context, uint32_t outcome, double below) except -1
