cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

cdef uint32_t END, EPSILON
cdef uint8_t ROOT
cdef Py_ssize_t LONGEST, _DEEPEST, _STEPS, _SYMBOLS


@cython.final
@cython.no_gc
@cython.freelist(32)
cdef class Path:
    cdef public str text
    cdef public bytes frame, cuts
    cdef public long cost
    cdef public uint64_t flags


@cython.locals(path=Path)
cpdef Path new_path(str text, bytes frame, bytes cuts, long cost, uint64_t flags)


@cython.final
cdef class Transducer:
    cdef const uint32_t[::1] first, lookahead, targets
    cdef const uint16_t[::1] keys, costs, operations
    cdef const uint8_t[::1] letters, symbols
    cdef const uint64_t[::1] effects

    @cython.locals(walk=_Walk)
    cpdef list lookup(self, str text)


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class _Walk:
    cdef Transducer fst
    cdef str text
    cdef bytearray tape
    cdef list paths
    cdef long steps

    @cython.locals(key=uint32_t)
    cdef inline uint32_t key(self, Py_ssize_t at)

    @cython.locals(middle=Py_ssize_t)
    cdef inline Py_ssize_t seek(self, uint32_t wanted, Py_ssize_t arc, Py_ssize_t end) except -1

    @cython.locals(
        fst=Transducer, wanted=uint32_t, coming=uint32_t, key=uint32_t, arc=Py_ssize_t,
        end=Py_ssize_t, this=Py_ssize_t, after=Py_ssize_t, target=Py_ssize_t, effect=Py_ssize_t,
        letter=uint8_t, symbol=uint8_t, new_cost=long, new_flags=uint64_t,
        new_letters=Py_ssize_t, new_symbols=Py_ssize_t,
    )
    cdef void step(
        self, Py_ssize_t state, Py_ssize_t at, long cost, uint64_t flags,
        Py_ssize_t letters, Py_ssize_t symbols, int depth,
    ) except *

    cdef void accept(self, long cost, uint64_t flags, Py_ssize_t letters, Py_ssize_t symbols) except *
