cimport cython
from libc.stdint cimport uint64_t

from morphind.fst.walk cimport Path, Transducer

cdef uint64_t GUESS, PRODUCTIVE, STYLE
cdef long _CAPITALIZED, _MISCASED, _RESPELLED, _UNLISTED_NAME, _UNLISTED_WORD, _UNKNOWN_LETTER
cdef Py_ssize_t LONGEST_WORD


@cython.final
cdef class Reader:
    cdef object grammar, user
    cdef Transducer analyzer
    cdef bint guess

    @cython.locals(best=Path)
    cpdef str stem(self, str word)

    @cython.locals(best=Path, path=Path)
    cpdef Path best(self, str word)

    @cython.locals(path=Path, earlier=Path, readings=list)
    cpdef list readings(self, str word)

    @cython.locals(paths=list, path=Path, whole=Path, capitalized=bint, attested=bint, standard=bint)
    cdef list candidates(self, str word)

    @cython.locals(paths=list)
    cpdef list known(self, str word)

    @cython.locals(run=int, at=Py_ssize_t)
    cdef bint stretched(self, str word)

    @cython.locals(paths=list)
    cpdef list listed(self, str text)

    @cython.locals(paths=list, path=Path)
    cdef list spelled(self, spelling, bint guessing)

    @cython.locals(paths=list, path=Path)
    cdef list traced(self, spelling, bint guessing)

    @cython.locals(path=Path)
    cdef list respelled(self, list paths)

    @cython.locals(paths=list, found=list, path=Path, whole=Path, guesser=Transducer)
    cdef list guesses(self, str word)

    @cython.locals(path=Path)
    cdef bint may_be_root(self, str text) except -1

    cdef list whole(self, str word)
