cimport cython
from libc.stdint cimport uint64_t

cdef uint64_t _START, _PRIME, _MASK
cdef Py_ssize_t _FEWEST_SLOTS, _MOST_SLOTS, _LONGEST_KEPT


@cython.final
cdef class Term:
    cdef readonly str text
    cdef readonly Py_ssize_t start, end


@cython.locals(new=Term)
cpdef Term moved(Term term, Py_ssize_t offset)


@cython.final
cdef class Seen:
    cdef uint64_t[::1] codes
    cdef list values
    cdef object lock
    cdef size_t last, count

    @cython.locals(at=size_t)
    cdef inline size_t slot(self, uint64_t code) noexcept

    cdef put(self, uint64_t code, value)

    @cython.locals(at=size_t)
    cdef put_alone(self, uint64_t code, value)

    @cython.locals(size=Py_ssize_t, at=Py_ssize_t, new=Seen)
    cdef Seen successor(self)


@cython.final
cdef class Scanner:
    cdef object tokenizer, compute
    cdef Seen seen

    @cython.locals(found=list, start=Py_ssize_t)
    cpdef list scan(self, str text, bint with_places)

    @cython.locals(
        start=Py_ssize_t, end=Py_ssize_t, letters=Py_ssize_t, code=uint64_t, before=uint64_t,
        number=uint64_t, character=Py_UCS4,
    )
    cdef add_chunks(self, str text, Py_ssize_t at, Py_ssize_t stop, bint with_places, list found)

    @cython.locals(seen=Seen, at=size_t, terms=tuple)
    cdef inline tuple terms(self, str text, Py_ssize_t start, Py_ssize_t end, uint64_t code)
