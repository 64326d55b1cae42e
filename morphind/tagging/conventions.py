# cython: language_level=3, annotation_typing=False
"""What treebanks disagree on: which clitics split, how deep a lemma goes, and FEATS.

Each is a choice that a model learns from the features here. As in profiles.py, a change to a feature
is a change of the model format. Cython compiles this file with conventions.pxd.
"""

from collections.abc import Iterator

from morphind.analyzer.analysis import Analysis
from morphind.tagging.linear import Features, digest
from morphind.tagging.profiles import Notes, Profile, is_bare

SPLIT, WHOLE = "split", "whole"
_NEVER_SEEN = 8  # the cost of a tag that no word of the reading's class had in training


def split_features(before: Profile, profile: Profile, after: Profile) -> Features:
    split, best = profile.split, profile.readings[0]
    assert split is not None
    clitics = " ".join(split.clitics)
    features = Features()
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


def lemma_features(profile: Profile, reading: Analysis, upos: str, notes: Notes) -> Features:
    form, root, frame = profile.form.lower(), reading.root.lower(), reading.frame
    bare = is_bare(reading)
    features = Features()
    features.pair("bias", 0, 0)
    features.add("form", form)
    features.add("tagged form", form, digest(upos, 0))
    features.add("cased form", form, profile.case)
    features.add("frame", frame)
    features.add("tagged frame", frame, digest(upos, 0))
    features.add("tag", upos, 2 * profile.case + bare)
    features.add("source", reading.source, 2 * (root in form) + bare)
    if not bare:
        features.add("root", root)
        features.pair("weight", int(reading.weight / 1.5), 0)
        for note in notes.get(root, ("",)):
            features.add("root note", note)
    return features


def lemma(profile: Profile, reading: Analysis, recipe: str) -> str | None:
    """The lemma that a recipe makes of a word, if it applies. A `lower` in front lowers the case.

    The recipes are `form`, `root`, `headword`, `stem M N` for the word without its first M and
    last N morphemes, and `pronoun FORM LEMMA`.
    """
    if recipe.startswith("lower "):
        found = lemma(profile, reading, recipe[6:])
        return found and found.lower()
    if recipe == "root":
        return reading.root
    if recipe == "form":
        return profile.form
    if recipe == "headword":
        return reading.headword if " " not in reading.headword else None
    name, _, arguments = recipe.partition(" ")
    if name == "pronoun":
        form, pronoun = arguments.split(" ")
        return pronoun if form == profile.form.lower() else None
    return _stem(reading, *map(int, arguments.split(" ")))


def recipes(reading: Analysis) -> Iterator[str]:
    """The recipes but for pronouns, with the more general of two that agree first."""
    affixes = range(min(len(reading.morphemes), 4))
    stems = [f"stem {first} {last}" for first in affixes for last in affixes]
    for recipe in ("root", "form", "headword", *stems):
        yield "lower " + recipe
        yield recipe


def _stem(reading: Analysis, first: int, last: int) -> str | None:
    morphemes = reading.morphemes
    kept = morphemes[first : max(0, len(morphemes) - last)]
    if not any(morpheme.kind == "root" for morpheme in kept):
        return None
    stem = reading.word[kept[0].start : kept[-1].end].strip("-")
    # A nasal may have taken the first letter: meng-etahui has the stem ketahui.
    initial = kept[0].form[0]
    return stem if stem.lower().startswith(initial.lower()) else initial + stem


def feats_features(profile: Profile, reading: Analysis, notes: Notes) -> Features:
    word, root = profile.word, reading.root.lower()
    bare = is_bare(reading)
    features = Features()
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


def likeliest(profile: Profile, costs: dict[str, float]) -> Analysis:
    """The reading that best suits a tag. `costs` are the tag's, by the UPOS of a reading."""
    first = best = profile.readings[0]
    for reading in profile.readings[1:]:
        if reading.source == "user" or first.source != "user":
            cost = reading.weight + costs.get(reading.upos, _NEVER_SEEN)
            if cost < best.weight + costs.get(best.upos, _NEVER_SEEN):
                best = reading
    return best
