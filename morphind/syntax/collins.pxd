cimport cython
from libc.stdint cimport uint32_t, uint64_t

from morphind.tagging.linear cimport mix

cdef uint32_t _HEAD, _WORD, _COST_BITS
cdef double _FLOOR


@cython.final
cdef class Phrase:
    cdef readonly uint32_t label, tag, root, affixes


@cython.locals(phrase=Phrase)
cpdef Phrase new_phrase(uint32_t label, Phrase head)


cdef class Events:
    cdef double[::1] shares
    cdef uint64_t[::1] slots
    cdef size_t last

    @cython.locals(key=uint64_t, n=Py_ssize_t)
    cdef fill(self, const uint32_t[::1] gaps, const unsigned char[::1] costs)

    @cython.final
    @cython.locals(at=size_t)
    cdef inline size_t slot(self, uint64_t key) noexcept

    @cython.final
    cdef inline double share(self, uint64_t key) noexcept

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

    @cython.locals(left=double)
    cdef double given(self, uint32_t context, uint32_t outcome, double below) except -1


cdef class Counts(Events):
    cdef readonly object seen

    cdef double given(self, uint32_t context, uint32_t outcome, double below) except -1
