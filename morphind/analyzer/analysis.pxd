cimport cython

from morphind.fst.walk cimport FstPath

cdef int COST_SCALE, GUESS, PRODUCTIVE, STYLE, USER


cdef class Analysis:
    cdef str _word
    cdef FstPath _path
    cdef object _generator, _user, _known

    @cython.locals(path=FstPath, spans=list, n=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t)
    cdef list _spans(self)

    cdef _summary(self)

    cdef str _write(self, str root)
