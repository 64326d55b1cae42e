cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.spelling cimport Spelling, fold, is_stretched, unstretched, with_copies
from morphind.analyzer.shortcuts cimport Shortcuts
from morphind.fst.walk cimport FstPath, Transducer, new_path

cdef uint64_t GUESS, PRODUCTIVE, STYLE, USER
cdef long COST_SCALE, _NAME_LETTER, _CAPITALIZED, _MISCASED, _RESPELLED
cdef long _UNKNOWN_LETTER, _UNLISTED_NAME, _UNLISTED_WORD, _GUESS_IN_NAME, _NEW_COMPOUND
cdef Py_ssize_t LONGEST_WORD, _SHORT_WORD, _SHORTEST_PART
cdef unsigned char ROOT
cdef list _NO_SPELLINGS


@cython.final
cdef class Query:
    cdef str word, simple
    cdef list spellings
    cdef bint has_capital


@cython.locals(query=Query)
cdef Query _query(str word, str simple, list spellings)


@cython.final
cdef class Reader:
    cdef Transducer attested, productive, prefix_guesser, bare_guesser
    cdef Shortcuts shortcuts
    cdef object user
    cdef tuple enclitics
    cdef bytes unknown, punctuation, clitics, suffixes, open_classes
    cdef uint64_t old_style
    cdef bint guess, knows_patterns

    @cython.locals(found=list)
    cpdef FstPath best(self, str word)

    @cython.locals(paths=list, readings=list, others=list, path=FstPath, best=FstPath)
    cpdef list readings(self, str word)

    @cython.locals(simple=str, query=Query, paths=list, found=list)
    cdef list candidates(self, str word, bint every)

    @cython.locals(best=FstPath, path=FstPath)
    cdef list words_in_use(self, Query query, list paths, bint every)

    @cython.locals(best=FstPath)
    cdef list well_formed_words(self, Query query, list paths)

    @cython.locals(paths=list, path=FstPath, is_name=bint, is_short=bint)
    cdef list stretched_words(self, Query query)

    @cython.locals(
        paths=list, found=list, affixed=list, path=FstPath, best=FstPath, whole=FstPath,
        is_weighed=bint,
    )
    cdef list guesses(self, Query query, bint weigh)

    @cython.locals(is_rare=bint)
    cdef bint may_end_a_name(self, Query query, FstPath best) except -1

    @cython.locals(best=FstPath, whole=FstPath, is_doubtful=bint)
    cdef list unless_unknown(self, Query query, list paths)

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

    cdef list listed(self, Query query)

    @cython.locals(
        first=Py_ssize_t, n=Py_ssize_t, spelling=Spelling, path=FstPath, has_listed_roots=bint
    )
    cdef list find(self, Query query, Transducer transducer, list paths)

    cdef list collect(self, str text, Transducer transducer, list paths)


cdef bint _stays_whole(str word, FstPath whole, FstPath rival, bint is_guess) except -1

cdef long _name_bonus(str word) except -1

@cython.locals(path=FstPath, ranked=list, is_name=bint)
cdef list _names_first(str word, list paths, FstPath best)

@cython.locals(path=FstPath)
cdef list _led_by(FstPath best, list paths)

cdef FstPath _at_cost(FstPath path, long cost)

@cython.locals(letter=Py_UCS4, capitals=bint)
cdef str _simple(str word)

@cython.locals(letter=Py_UCS4)
cdef bint _starts_with_capital(str text) except -1

@cython.locals(letter=Py_UCS4)
cdef bint _starts_with_letter(str text) except -1

@cython.locals(path=FstPath, best=FstPath)
cdef FstPath _best(list paths)

@cython.locals(path=FstPath, best=FstPath)
cdef FstPath _best_in_use(str word, list paths)

cdef list _standard(list paths)

@cython.locals(path=FstPath, other=FstPath)
cdef list _without(uint64_t flag, list paths)

cdef bint _is_miscased(str word, FstPath path) except -1

cdef str _as_typed(str word, FstPath path)
