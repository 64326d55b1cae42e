# cython: language_level=3, annotation_typing=False
"""The choices beside the tag: which clitics split, which root, how deep a lemma goes, and FEATS.

Each is a choice that a model learns from the features here. As in profiles.py, none may change.
Cython compiles this file with conventions.pxd.
"""

from morphind.analyzer.analysis import Analysis
from morphind.tagging.candidates import is_live
from morphind.tagging.linear import Features, digest
from morphind.tagging.profiles import EDGE, Notes, Profile

SPLIT, WHOLE = "split", "whole"
_CUES = 7  # the words on each side that may tell two roots apart
_NEVER_SEEN = 8  # the cost of a tag that no word of the reading's class had in training


def split_features(
    before: Profile, profile: Profile, after: Profile, features: Features
) -> Features:
    split, best = profile.split, profile.readings[0]
    assert split is not None
    clitics = " ".join(split.clitics)
    features.pair("bias", 0, 0)
    features.pair("word", profile.key, 0)
    features.add("clitics", clitics)
    features.pair("leads", best is split, 0)
    features.add("clitics lead", clitics, best is split)
    features.add("host", split.upos, digest(clitics, 0))
    features.add("source", split.source, profile.case)
    features.add("best", "" if best is split else best.frame)
    for rival in profile.readings:
        if not rival.clitics:
            features.pair("lead", min(10, max(0, round((rival.weight - split.weight) / 2) + 5)), 0)
            features.pair("before", before.kind, 0)
            features.pair("before", before.kind, profile.key)
            features.pair("after", after.kind, 0)
            features.pair("after", after.kind, profile.key)
            return features
    features.pair("alone", 0, 0)
    return features


def has_one_lemma(profile: Profile) -> bool:
    best = profile.readings[0]
    return (
        len(profile.readings) == 1
        and best.root == profile.form == profile.word
        and best.tag[0] != "P"
    )


def lemma_features(
    profile: Profile, reading: Analysis, upos: str, notes: Notes, features: Features
) -> Features:
    form, root, written = profile.form.lower(), reading.root.lower(), reading.frame
    bare = reading.is_bare
    features.pair("bias", 0, 0)
    features.add("form", form)
    features.add("tagged form", form, digest(upos, 0))
    features.add("cased form", form, profile.case)
    features.add("frame", written)
    features.add("tagged frame", written, digest(upos, 0))
    features.add("tag", upos, 2 * profile.case + bare)
    features.add("source", reading.source, 2 * (root in form) + bare)
    if not bare:
        features.add("root", root)
        features.pair("weight", int(reading.weight / 1.5), 0)
        for note in notes.get(root, ("",)):
            features.add("root note", note)
    return features


def feats_features(
    profile: Profile, reading: Analysis, notes: Notes, features: Features
) -> Features:
    word, root = profile.word, reading.root.lower()
    bare = reading.is_bare
    features.pair("bias", 0, 0)
    features.pair("word", profile.key, 0)
    features.add("root", root)
    features.add("frame", reading.frame)
    features.add("tag", reading.tag)
    features.add("class", reading.tag, digest(reading.upos, 0))
    features.add("source", reading.source)
    features.pair("case", profile.case, 0)
    features.pair("length", min(len(root), 9), 0)
    for size in range(2, 4):
        features.add_part("start", word, 0, size)
        features.add_part("end", word, len(word) - size, len(word))
    for step in range(7, min(16, int(reading.weight) + 1)):
        features.pair("rarer than", step, bare)
    for note in profile.notes or ("",):
        features.add("note", note, bare)
    for note in () if bare else notes.get(root, ("",)):
        features.add("root note", note)
    for other in profile.readings:
        features.add("reading", other.upos)
    return features


def rival_roots(profile: Profile, upos: str) -> set[str]:
    """The roots of a word's readings in one class, if there are several: merah and perah."""
    roots = {reading.root for reading in profile.readings if reading.upos == upos}
    return roots if len(roots) > 1 and profile.readings[0].source != "user" else set()


def root_features(profiles: list[Profile], n: int, features: Features) -> Features:
    profile = profiles[n]
    features.pair("word", profile.key, 0)
    for at in range(max(n - _CUES, 0), min(n + _CUES + 1, len(profiles))):
        if at != n:
            cue = profiles[at]
            features.add("cue", cue.readings[0].root.lower(), profile.key)
            features.pair("cue group", cue.group, profile.key)
    before = profiles[n - 1] if n else EDGE
    after = profiles[n + 1] if n + 1 < len(profiles) else EDGE
    features.pair("word before", before.key, profile.key)
    features.pair("word after", after.key, profile.key)
    features.pair("kind before", before.kind, profile.key)
    features.pair("kind after", after.kind, profile.key)
    return features


def likeliest(profile: Profile, upos: str, costs: dict[str, float]) -> Analysis:
    """The best reading that has a tag or, if none has, the one that suits it best.

    `costs` are the tag's, by the UPOS of a reading.
    """
    first = best = profile.readings[0]
    for reading in profile.readings:
        if reading.source == "user" or first.source != "user":
            if reading.upos == upos and is_live(reading, first):
                return reading
            cost = reading.weight + costs.get(reading.upos, _NEVER_SEEN)
            if cost < best.weight + costs.get(best.upos, _NEVER_SEEN):
                best = reading
    return best
