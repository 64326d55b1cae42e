cimport cython

from morphind.tagging.sentence cimport Choice, Sentence, Token, Word


@cython.locals(text=list, lines=list, n=Py_ssize_t, token=Token, word=Word, ending=str)
cpdef str conllu(Sentence sentence, number)

cdef str _columns(Choice choice)

@cython.locals(notation=str)
cdef str _morf(analysis)

cdef dict _record(Word word)

cdef str _collins_tag(Word word)

cdef str _morphind(Token token, analyzer, bint every)
