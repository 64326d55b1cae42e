cimport cython

ctypedef Py_ssize_t size


@cython.final
cdef class Matrix:
    cdef float[::1] cells
    cdef size inputs, outputs

    @cython.locals(n=size)
    cdef void fill(self, const signed char[::1] stored, float scale) noexcept

    @cython.locals(cells=cython.float[::1], outputs=size, n=size)
    cdef void add_row(self, size row, float[::1] result, size at) noexcept

    @cython.locals(
        cells=cython.float[::1], count=size, n=size, row=size, first=size, a=cython.float,
        b=cython.float, c=cython.float, d=cython.float,
    )
    cdef void apply(self, float[::1] vector, size start, float[::1] result, size at) noexcept


@cython.locals(square=double)
cdef double _tanh(double x) noexcept

cdef double _gate(double x) noexcept

@cython.locals(
    width=size, given=size, step=size, word=size, n=size, fresh=double, vector=cython.float[::1],
    gates=cython.float[::1], memory=cython.float[::1],
)
cdef _recur(Matrix matrix, float[::1] inputs, float[::1] outputs, size count, size side)


@cython.final
cdef class Network:
    cdef dict matrices
    cdef size width, layers

    @cython.locals(
        states=cython.float[::1], scores=cython.float[::1], matrix=Matrix, word=size, n=size
    )
    cpdef tuple scores(self, list words, double least)

    @cython.locals(count=size, matrix=Matrix, inputs=cython.float[::1], word=size, feature=size)
    cdef float[::1] states(self, list words)

    @cython.locals(
        width=size, gap=cython.float[::1], starts=cython.float[::1], ends=cython.float[::1],
        span=cython.float[::1], odds=cython.float[::1], matrix=Matrix, start=size, end=size, n=size,
    )
    cdef list spans(self, float[::1] states, size count, double least)
