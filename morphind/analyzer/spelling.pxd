cimport cython

cdef bytes _POSITIONS


@cython.final
@cython.no_gc
@cython.freelist(8)
cdef class Spelling:
    cdef readonly str text, root
    cdef readonly bytes origins
    cdef readonly bint is_loose

    cdef Spelling splice(self, Py_ssize_t start, Py_ssize_t end, str text)
    cdef Spelling replaced(self, Py_ssize_t start, Py_ssize_t end, str text)
    cdef Spelling bracket(self, Py_ssize_t start, Py_ssize_t end, Py_ssize_t copy_end)

    cdef bytes trace(self, bytes cuts)


@cython.locals(spelling=Spelling)
cdef Spelling _spelling(str text, bytes origins, bint is_loose)

cpdef Spelling fold(str word)

@cython.locals(text=str, found=list, copy=Spelling, at=Py_ssize_t, start=Py_ssize_t)
cpdef list with_copies(Spelling spelling)

@cython.locals(size=Py_ssize_t, copy=Spelling)
cpdef Spelling solid_copy(str word, str text)

@cython.locals(run=int, letter=Py_UCS4, previous=Py_UCS4)
cpdef bint is_stretched(str text)

@cython.locals(
    text=str, choices=list, shorter=list, found=list, choice=Spelling, start=Py_ssize_t,
    end=Py_ssize_t, letter=Py_UCS4,
)
cpdef list unstretched(Spelling spelling)
