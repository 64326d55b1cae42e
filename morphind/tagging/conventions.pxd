cimport cython

from morphind.tagging.profiles cimport Profile
from morphind.tagging.linear cimport Features, digest


cpdef Features split_features(Profile before, Profile profile, Profile after, Features features)

cpdef bint has_one_lemma(Profile profile) except -1

@cython.locals(form=str, root=str, written=str, bare=bint, note=str)
cpdef Features lemma_features(Profile profile, reading, str upos, dict notes, Features features)

@cython.locals(word=str, root=str, bare=bint, note=str, step=Py_ssize_t)
cpdef Features feats_features(Profile profile, reading, dict notes, Features features)

cpdef set rival_roots(Profile profile, str upos)

@cython.locals(profile=Profile, cue=Profile, before=Profile, after=Profile, at=Py_ssize_t)
cpdef Features root_features(list profiles, Py_ssize_t n, Features features)

cpdef likeliest(Profile profile, str upos, dict costs)
