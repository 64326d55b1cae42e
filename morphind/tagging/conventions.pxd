cimport cython

from morphind.tagging.entries cimport Entry, is_bare
from morphind.tagging.linear cimport Features, digest


@cython.locals(features=Features)
cpdef Features split_features(Entry before, Entry entry, Entry after)

cpdef bint has_one_lemma(Entry entry) except -1

@cython.locals(features=Features, form=str, root=str, frame=str, bare=bint, note=str)
cpdef Features lemma_features(Entry entry, reading, str upos, dict notes)

cpdef str lemma(Entry entry, reading, str recipe)

@cython.locals(features=Features, word=str, root=str, bare=bint, note=str, step=Py_ssize_t)
cpdef Features feats_features(Entry entry, reading, dict notes)

cpdef likeliest(Entry entry, dict costs)
