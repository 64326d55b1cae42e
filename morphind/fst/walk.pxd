cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from morphind.fst cimport layout

cdef Py_ssize_t _DEEPEST, _LETTERS, _STEPS


@cython.final
cdef class FstPath:
    cdef public str text
    cdef public bytes frame, cuts
    cdef public long cost
    cdef public uint64_t flags


@cython.locals(path=FstPath)
cpdef FstPath new_path(str text, bytes frame, bytes cuts, long cost, uint64_t flags)


@cython.final
cdef class Transducer:
    cdef const uint32_t[::1] arcs
    cdef const uint64_t[::1] effects
    cdef list idle

    cpdef list lookup(self, str text)

    @cython.locals(walk=Walk)
    cdef list collect(self, str text, list paths)


@cython.final
cdef class Walk:
    cdef const uint32_t[::1] arcs
    cdef const uint64_t[::1] effects
    cdef uint32_t[203] keys, signs  # LONGEST + 3
    cdef unsigned char[565] tape  # _LETTERS + _DEEPEST + 1
    cdef list paths
    cdef Py_ssize_t steps

    @cython.locals(at=Py_ssize_t, n=Py_ssize_t, letter=Py_UCS4, key=uint32_t, later=uint32_t)
    cdef int read(self, str text) except -1

    @cython.locals(
        wanted=uint32_t, head=uint32_t, key=uint32_t,
        output=uint32_t, target=uint32_t,
        arc=size_t, end=size_t, this=size_t, effect=size_t, after=Py_ssize_t,
        new_cost=long, new_flags=uint64_t, new_letters=Py_ssize_t, new_symbols=Py_ssize_t,
    )
    cdef int step(
        self, uint32_t state, Py_ssize_t at, long cost, uint64_t flags,
        Py_ssize_t letters, Py_ssize_t symbols, Py_ssize_t depth,
    ) except -1

    cdef bint write_letter(self, uint32_t output, Py_ssize_t letters) noexcept

    @cython.locals(symbol=uint8_t, is_same_root=bint)
    cdef bint write_symbol(self, uint32_t output, Py_ssize_t symbols, Py_ssize_t at) noexcept

    @cython.locals(tape=cython.p_uchar)
    cdef str root(self, Py_ssize_t letters)

    @cython.locals(tape=cython.p_uchar, frame=bytes, cuts=bytes)
    cdef int accept(self, long cost, uint64_t flags, Py_ssize_t letters, Py_ssize_t symbols) except -1
