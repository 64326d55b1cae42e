cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.spelling cimport Spelling
from morphind.fst.walk cimport FstPath, Transducer, new_path

cdef uint64_t PRODUCTIVE, STYLE
cdef long _CAPITALIZED, _MISCASED, _RESPELLED


@cython.final
cdef class Query:
    cdef str word, simple
    cdef list spellings
    cdef bint has_capital


@cython.final
cdef class Lookups:
    cdef Transducer attested, productive
    cdef object user

    cdef list listed(self, Query query)

    @cython.locals(
        first=Py_ssize_t, n=Py_ssize_t, spelling=Spelling, path=FstPath, has_listed_roots=bint
    )
    cdef list find(self, Query query, Transducer transducer, list paths)

    cdef list collect(self, str text, Transducer transducer, list paths)


@cython.locals(query=Query)
cpdef Query new_query(str word, str simple, list spellings)

cpdef FstPath at_cost(FstPath path, long cost)

cpdef FstPath behind(FstPath best, FstPath path)

@cython.locals(letter=Py_UCS4, capitals=bint)
cpdef str simple_form(str word)

@cython.locals(letter=Py_UCS4)
cpdef bint starts_with_capital(str text) except -1

@cython.locals(letter=Py_UCS4)
cpdef bint starts_with_letter(str text) except -1

@cython.locals(path=FstPath, best=FstPath)
cpdef FstPath lightest(list paths)

@cython.locals(path=FstPath, best=FstPath)
cpdef FstPath best_in_use(str word, list paths)

cpdef list standard_paths(list paths)

@cython.locals(path=FstPath, other=FstPath)
cpdef list without(uint64_t flag, list paths)

cdef bint _is_miscased(str word, FstPath path) except -1
