cimport cython
from libc.stdint cimport uint32_t, uint64_t

from morphind.fst cimport layout
from morphind.fst.walk cimport Walk

cdef int _NODES, _EDGES, _STEPS, _DEEPEST, _ANY_KEY, _NONE, _EDGE, _OTHER, _LONGEST


@cython.final
cdef class Edit:
    cdef readonly str standard, typed
    cdef readonly uint32_t left, right
    cdef readonly int cost


@cython.final
cdef class Edits:
    cdef list by_start


cpdef uint32_t context_bit(str text, Py_ssize_t at) except 0

@cython.locals(letter=Py_UCS4)
cdef int _context(str text, Py_ssize_t at) except -1


@cython.final
cdef class Search:
    cdef const uint32_t[::1] arcs
    cdef const uint64_t[::1] effects
    cdef Walk walk
    cdef public object roots
    cdef public uint64_t forbidden
    cdef int[1024] first, place  # _NODES
    cdef uint32_t[1024] slots, next, soon, later
    cdef int[2048] link, target, price  # _EDGES
    cdef uint32_t[2048] key
    cdef int nodes, edges, positions, most, steps
    cdef long limit, beam

    @cython.locals(paths=list)
    cpdef list run(self, str text, Edits edits, int most, long limit, long beam)

    @cython.locals(
        size=int, at=int, node=int, end=int, left=uint32_t, right=uint32_t, edit=Edit, fits=bint,
        found=list,
    )
    cdef int lay_out(self, str text, Edits edits) except -1

    @cython.locals(size=int, n=int, key=uint32_t, letter=Py_UCS4)
    cdef int add(self, Edit edit, int at, int target) except -1

    cdef int clear(self, int node, int place) noexcept

    @cython.locals(edge=int, is_any=bint)
    cdef int connect(self, int node, uint32_t key, int target, int price) noexcept

    @cython.locals(edge=int, after=int, more=long)
    cdef int enter(
        self, uint32_t state, int node, int count, long cost,
        uint64_t flags, Py_ssize_t letters, Py_ssize_t symbols, int depth,
    ) except -1

    @cython.locals(
        slots=uint32_t, arc=size_t, end=size_t, this=size_t, table=size_t, slot=int, key=uint32_t,
        edge=int, wanted=uint32_t, price=int, fits=bint,
    )
    cdef int step(
        self, uint32_t state, int node, int count, long cost,
        uint64_t flags, Py_ssize_t letters, Py_ssize_t symbols, int depth,
    ) except -1

    @cython.locals(head=uint32_t, ahead=uint32_t, output=uint32_t, effect=size_t)
    cdef int take(
        self, size_t this, int node, int after, int count, long cost,
        uint64_t flags, Py_ssize_t letters, Py_ssize_t symbols, int depth,
    ) except -1
