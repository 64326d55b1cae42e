cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.habits cimport Habits
from morphind.analyzer.lookups cimport (
    Lookups, Query, at_cost, behind, best_in_use, lightest, starts_with_capital, starts_with_letter,
)
from morphind.fst.walk cimport FstPath, Transducer, new_path

cdef uint64_t GUESS, PRODUCTIVE, STYLE, USER
cdef long _UNKNOWN_LETTER, _UNLISTED_NAME, _GUESS_IN_NAME, _ENGLISH, _ENGLISH_AFFIX, _NEW_COMPOUND
cdef Py_ssize_t LONGEST_WORD, _SHORTEST_PART
cdef unsigned char ROOT


@cython.final
cdef class Guesser:
    cdef Lookups lookups
    cdef Habits habits
    cdef Transducer prefix_guesser, bare_guesser
    cdef tuple enclitics
    cdef bytes unknown, foreign, punctuation, suffixes, open_classes
    cdef bint guess, knows_patterns

    @cython.locals(
        paths=list, found=list, affixed=list, path=FstPath, best=FstPath, whole=FstPath,
        is_weighed=bint,
    )
    cdef list guesses(self, Query query, bint weigh)

    @cython.locals(number=cython.uchar)
    cdef bint is_doubtful(self, FstPath path) except -1

    @cython.locals(cost=long, most=long)
    cdef bint looks_english(self, str text, FstPath guess) except -1

    @cython.locals(path=FstPath, found=list, is_name=bint)
    cdef FstPath english_root(self, Query query, list guesses)

    @cython.locals(path=FstPath, found=list, root=str, at=Py_ssize_t, cost=long)
    cdef FstPath listed_roots(self, Query query, list guesses)

    @cython.locals(path=FstPath, is_own=bint, roots=list, best=FstPath)
    cdef int class_of(self, str text) except -1

    @cython.locals(cut=Py_ssize_t)
    cdef int class_of_two(self, str text) except -1

    @cython.locals(best=FstPath)
    cdef FstPath unknown_root(self, list paths)

    @cython.locals(cost=long)
    cdef list whole(self, str word)


cpdef bint stays_whole(str word, FstPath whole, FstPath rival, bint is_guess) except -1

cdef long _name_bonus(str word) except -1

cdef str _as_typed(str word, FstPath path)
