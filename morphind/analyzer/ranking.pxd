cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.spelling cimport Spelling, fold, is_stretched, with_copies
from morphind.fst.walk cimport FstPath, Transducer, new_path

cdef uint64_t GUESS, PRODUCTIVE, STYLE, USER
cdef long COST_SCALE, _CAPITALIZED, _MISCASED, _RESPELLED
cdef long _UNLISTED_NAME, _UNLISTED_WORD, _UNKNOWN_LETTER
cdef int _ATTESTED, _REGULAR, _PREFIX_GUESS, _BARE_GUESS
cdef Py_ssize_t LONGEST_WORD
cdef list _NO_SPELLINGS


@cython.final
cdef class Reader:
    cdef object grammar, user
    cdef list tiers
    cdef tuple enclitics
    cdef bytes unknown
    cdef bint guess

    @cython.locals(best=FstPath)
    cpdef str stem(self, str word)

    cpdef FstPath best(self, str word)

    @cython.locals(paths=list, readings=list, others=list, path=FstPath, best=FstPath)
    cpdef list readings(self, str word)

    @cython.locals(
        text=str, spellings=list, shorter=list, paths=list, path=FstPath, best=FstPath, whole=FstPath,
        doubtful=bint,
    )
    cdef list candidates(self, str word, bint every)

    @cython.locals(first=Py_ssize_t, n=Py_ssize_t, spelling=Spelling, path=FstPath)
    cdef list find(self, str word, str text, list spellings, int tier, list paths)

    @cython.locals(transducer=Transducer)
    cdef list collect(self, str text, int tier, list paths)

    @cython.locals(
        paths=list, found=list, affixed=list, path=FstPath, best=FstPath, whole=FstPath, limit=long
    )
    cdef list guesses(self, str word, str text, list spellings, bint weigh)

    @cython.locals(cost=long)
    cdef list whole(self, str word)


@cython.locals(letter=Py_UCS4, capitals=bint)
cdef str _simple(str word)

@cython.locals(path=FstPath, best=FstPath)
cdef FstPath _best(list paths)

@cython.locals(path=FstPath, best=FstPath)
cdef FstPath _best_in_use(str word, list paths)

@cython.locals(path=FstPath)
cdef _favour_names(str word, list paths, FstPath best)

@cython.locals(path=FstPath)
cdef list _standard(list paths)

cdef long _name_bonus(str word) except -1

cdef bint _is_miscased(str word, FstPath path) except -1
