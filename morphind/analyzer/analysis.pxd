cimport cython

from morphind.fst.walk cimport Path


@cython.final
cdef class Analysis:
    cdef str _word
    cdef Path _path
    cdef object _generator, _user, _known

    @cython.locals(path=Path, spans=list, n=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t)
    cdef list _spans(self)

    cdef _summary(self)

    cdef str _write(self, str root)
