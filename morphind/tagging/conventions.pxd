cimport cython

from morphind.tagging.profiles cimport Profile, is_bare
from morphind.tagging.linear cimport Features, digest


@cython.locals(features=Features)
cpdef Features split_features(Profile before, Profile profile, Profile after)

cpdef bint has_one_lemma(Profile profile) except -1

@cython.locals(features=Features, form=str, root=str, frame=str, bare=bint, note=str)
cpdef Features lemma_features(Profile profile, reading, str upos, dict notes)

cpdef str lemma(Profile profile, reading, str recipe)

@cython.locals(features=Features, word=str, root=str, bare=bint, note=str, step=Py_ssize_t)
cpdef Features feats_features(Profile profile, reading, dict notes)

cpdef likeliest(Profile profile, dict costs)
