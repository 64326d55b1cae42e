cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.guessing cimport Guesser, stays_whole
from morphind.analyzer.habits cimport Habits
from morphind.analyzer.lookups cimport (
    Lookups, Query, at_cost, behind, best_in_use, lightest, new_query, simple_form,
    standard_paths, starts_with_capital, starts_with_letter, without,
)
from morphind.analyzer.respelling cimport Respeller
from morphind.analyzer.shortcuts cimport Shortcuts
from morphind.analyzer.spelling cimport (
    Spelling, fold, is_stretched, solid_copy, unstretched, with_copies,
)
from morphind.fst.walk cimport FstPath, new_path

cdef uint64_t GUESS, PRODUCTIVE, STYLE, USER
cdef long _NAME, _NAME_LETTER, _UNLISTED_WORD, _INFORMAL_START, _FREQUENT, _FREQUENT_IN_CAPITALS, _FUSED
cdef Py_ssize_t LONGEST_WORD, _SHORT_WORD, _SHORTEST_AFFIXED
cdef unsigned char ROOT
cdef list _NO_SPELLINGS


@cython.final
cdef class Reader:
    cdef Shortcuts shortcuts
    cdef Lookups lookups
    cdef Guesser guesser, rival
    cdef readonly Habits habits
    cdef readonly Respeller respeller
    cdef object user
    cdef bytes unknown, foreign, clitics
    cdef uint64_t old_style, slang_style
    cdef bint guess, knows_patterns, knows_habits

    @cython.locals(found=list)
    cpdef FstPath best(self, str word)

    @cython.locals(paths=list, best=FstPath, path=FstPath, is_name=bint)
    cpdef FstPath best_in_any_case(self, str word)

    @cython.locals(paths=list, readings=list, others=list, path=FstPath, best=FstPath)
    cpdef list readings(self, str word)

    @cython.locals(simple=str, query=Query, paths=list, found=list, p=FstPath)
    cdef list candidates(self, str word, bint every)

    @cython.locals(text=str, found=list, path=FstPath, spelling=Spelling, is_in_use=bint)
    cdef list users_slang(self, Query query, list paths)

    @cython.locals(best=FstPath, path=FstPath, found=list, others=list)
    cdef list words_in_use(self, Query query, list paths, bint every)

    @cython.locals(path=FstPath, found=list)
    cdef list english_words(self, Query query, list paths)

    @cython.locals(best=FstPath)
    cdef list well_formed_words(self, Query query, list paths)

    @cython.locals(paths=list, path=FstPath, is_name=bint, is_short=bint)
    cdef list stretched_words(self, Query query)

    @cython.locals(
        best=FstPath, rival=FstPath, fused=FstPath, word=str, text=str, respeller=Respeller,
        limit=long, paths=list, copy=Spelling,
    )
    cdef list respelled_words(self, Query query, list found)

    cdef bint is_slang(self, FstPath path) except -1

    @cython.locals(is_derived=bint, is_affixed=bint, is_initials=bint)
    cdef bint is_informal(self, Query query, FstPath path) except -1

    @cython.locals(is_rare=bint)
    cdef bint may_end_a_name(self, Query query, FstPath best) except -1

    @cython.locals(best=FstPath, whole=FstPath, is_doubtful=bint, bonus=long)
    cdef list unless_unknown(self, Query query, list paths)


@cython.locals(word=str)
cdef bint _is_likelier_a_name(Query query, FstPath path) except -1

@cython.locals(path=FstPath, ranked=list, is_name=bint)
cdef list _names_first(str word, list paths, FstPath best)

@cython.locals(path=FstPath)
cdef list _led_by(FstPath best, list paths)
