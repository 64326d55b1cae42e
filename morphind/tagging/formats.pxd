cimport cython

from morphind.tagging.sentence cimport Choice, Sentence, Token, Word


@cython.locals(text=list, parts=list, n=Py_ssize_t, token=Token, word=Word, ending=str)
cpdef str conllu(Sentence sentence, Py_ssize_t row=*)

cdef str _columns(Choice choice)

@cython.locals(notation=str)
cdef str _morf(analysis)

@cython.locals(records=list, words=list, token=Token, word=Word, line=str)
cpdef str jsonl(Sentence sentence, Py_ssize_t row=*)

cdef str _place(str form, Py_ssize_t start)

@cython.locals(choice=Choice)
cdef str _record(Word word)
