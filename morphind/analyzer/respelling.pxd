cimport cython
from libc.stdint cimport uint64_t

from morphind.analyzer.habits cimport Habits
from morphind.analyzer.shortcuts cimport Shortcuts
from morphind.analyzer.spelling cimport Spelling
from morphind.fst.walk cimport FstPath, new_path

cdef uint64_t GUESS, PRODUCTIVE, STYLE
cdef long _CAPITAL, _SHOUTED, _LOWERED_NAME, _BEAM, _RESPELLED, _SHORT, _NUMBER, _NEVER, _LIGHTEST
cdef int _MOST_HABITS, _HABITS_IN_NAME
cdef Py_ssize_t _SHORTEST, _SHORT_WORD, _LONGEST_INITIALS, _SHORTEST_TYPO


@cython.final
cdef class Respeller:
    cdef Habits habits
    cdef Shortcuts shortcuts
    cdef bytes unknown

    @cython.locals(cost=long)
    cdef long limit(self, str word, str text) except? -1

    @cython.locals(most=int)
    cdef list by_habit(self, str word, str text, long limit)

    @cython.locals(paths=list, spelling=Spelling, text=str, path=FstPath)
    cdef list by_habit_in(self, str word, list spellings)

    @cython.locals(limit=long, paths=list, path=FstPath, first=FstPath)
    cpdef list as_typo(self, str text, long guess=*)

    @cython.locals(best=FstPath, joint=Py_ssize_t, cost=long, is_number=bint)
    cdef FstPath as_two_words(self, str word, str text, long limit)

    @cython.locals(is_own=bint, path=FstPath)
    cdef long cost_of(self, str text, bint may_be_name) except -1


@cython.locals(vowels=Py_ssize_t, is_stretched=bint, previous=Py_UCS4, letter=Py_UCS4)
cdef int _most_habits(str word, str text) except -1

@cython.locals(kept=list, path=FstPath)
cdef list _marked(str word, list paths, long limit)

@cython.locals(letters=Py_ssize_t, letter=Py_UCS4)
cdef bint _is_mostly_letters(str text) except -1
