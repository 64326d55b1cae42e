cdef Py_ssize_t LONGEST_WORD


cdef class Memo:
    cdef object _compute
    cdef dict _results
    cdef Py_ssize_t _size

    cpdef get(self, word)

    cdef compute(self, str word)
