# cython: language_level=3, annotation_typing=False
"""What the tagger knows of a word before it has seen the context, and the features of both.

Stored models have weights for these features. Add to them, but change none: see probes.py.
Cython compiles this file with profiles.pxd.
"""

from typing import Any

from morphind.analyzer.analysis import Analysis
from morphind.tagging import sizes
from morphind.tagging.linear import Features, digest, mix
from morphind.text import tokens

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

TAGS = (
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN",
    "PUNCT", "SCONJ", "SYM", "VERB", "X",
)  # fmt: skip
_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}

Notes = dict[str, tuple[str, ...]]  # what the treebank says of each word: see notes.py

# A word has a say in five tags, its own in the middle, through the first so many of its features.
WINDOW = (2, 5, None, 5, 2)

_CLITIC, _LOWER, _UPPER, _TITLE, _DIGIT, _OTHER = range(1, 7)
# Treebanks of edited text cannot teach these: wkwk, dong, and jakarta without its capital.
_LISTED_CLASSES = ("INTJ", "PART", "PROPN")
# Treebanks have too few of these to learn them from.
_TAGS_BY_SHAPE: dict[str | None, str] = {
    **dict.fromkeys((tokens.LINK, tokens.HASHTAG, tokens.EMOJI, tokens.MARKUP), "SYM"),
    tokens.MENTION: "PROPN",
    tokens.DATE: "NUM",
}
_MARGIN = 4  # readings this much rarer than the best one still count towards a word's classes


@cython.no_gc
@cython.cclass
class Profile:
    """A word and its readings. `scores`, `parts` and `choice` are filled in when first needed."""

    __slots__ = (
        "case", "choice", "form", "is_bound", "is_clitic", "is_scored", "key", "kind", "notes",
        "parts", "readings", "scores", "split", "usual", "word",
    )  # fmt: skip

    def __init__(
        self, form: str, readings: tuple[Analysis, ...], notes: Notes, is_clitic: bool = False
    ) -> None:
        self.form = form
        self.readings = readings
        self.is_clitic = is_clitic
        self.is_bound = False  # whether a proclitic settles its class: baca in kubaca
        self.split: Analysis | None = None  # the best reading that has clitics
        self.parts: tuple[Profile, ...] | None = None
        self.choice: Any = None
        if not cython.compiled:
            self.scores = [0] * sizes.COLUMNS  # for each tag, at each place in WINDOW
        self.is_scored = False
        self.word = ""
        self.notes: tuple[str, ...] = ()
        # Numbers for the word, its capitals, its class by the lexicon and that by the treebank.
        self.key = self.case = self.kind = self.usual = 0
        if not readings:
            return
        best = readings[0]
        if is_clitic:
            self.word = "-" + best.root
        else:
            self.word = (best.root if best.is_bare else form).lower()  # yg is yang
        self.notes = notes.get(self.word, ())
        self.key = digest(self.word, 0)
        self.usual = digest(self.notes[0] if self.notes else "", 0)
        self.case = _CLITIC if is_clitic else _case(form)
        self.kind = digest(best.upos, self.case)
        if self.case == _LOWER:
            self.kind = digest(best.source, self.kind)
        for reading in readings:
            if reading.clitics:
                self.split = reading
                break


EDGE = Profile("", (), {})  # stands before and after each sentence


def allowed_tags(profile: Profile) -> list[str]:
    """The tags that a word may have whatever the model thinks, or none if it is free."""
    if not profile.readings:
        return []
    best = profile.readings[0]
    upos = best.upos
    if best.source == "user" and upos != "X":
        return [reading.upos for reading in profile.readings if reading.source == "user"]
    if profile.is_bound:
        return [upos]
    if upos in _LISTED_CLASSES and len(profile.readings) == 1 and profile.case == _LOWER:
        notes = profile.notes
        is_disputed = notes and notes[0] != "upos=" + upos and "count=1" not in notes
        return [] if is_disputed else [upos]
    if best is profile.split and best.has_joined_preposition:  # dirumah only looks like a passive
        near = [reading.upos for reading in profile.readings if reading.weight < best.weight + 1.4]
        return [*near, "ADP", "ADV", "PRON", "SCONJ"]
    if profile.form.isalpha():
        return []
    fixed = _TAGS_BY_SHAPE.get(tokens.kind(profile.form))
    return [fixed] if fixed else ["PUNCT", "SYM"] if upos == "PUNCT" else []


def word_features(profile: Profile, features: Features) -> Features:
    """Add the features of a word by itself."""
    word, case = profile.word, profile.case
    features.pair("word", profile.key, 0)
    features.pair("kind", profile.kind, 0)
    if not profile.readings:
        return features
    best = profile.readings[0]
    written, weight = best.frame, best.weight
    features.add("frame", written)
    features.pair("case", case, 0)
    features.pair("usual", profile.usual, 0)

    features.add("after", "")  # the bias: what holds after any tag
    features.add("form", profile.form)
    features.pair("shape", _shape(profile.form), 0)
    features.add("cased frame", written, case)
    features.add("root", best.root.lower())
    features.pair("weight", 0 if best.source == "guess" else 1 + int(weight / 1.5), case)
    features.pair("length", min(len(word), 8), case)
    for size in range(1, 5):
        features.add_part("end", word, len(word) - size, len(word))
        features.add_part("start", word, 0, size + 1)
    for note in profile.notes:
        features.add("note", note, case)
    classes = 0  # a set, as bits
    for reading in profile.readings:
        upos = reading.upos
        features.add("reading", upos)
        if reading.weight < weight + _MARGIN:
            number = _NUMBERS.get(upos, 0)
            classes |= 1 << number
    features.pair("classes", classes, case)
    return features


def context_features(profiles: list[Profile], n: int, features: Features) -> Features:
    """Add the features that join a word to the two on each side of it."""
    first, before, profile = profiles[n - 2], profiles[n - 1], profiles[n]
    after, last = profiles[n + 1], profiles[n + 2]
    cases = mix(mix(before.case, profile.case), after.case)
    usual = mix(profile.usual, profile.case)
    # Each name has a letter for each word: its Case, Kind, Usual class, or the Word itself.
    features.pair("ccc", cases, 0)
    features.pair("ccccc", cases, mix(first.case, last.case))
    features.pair("cwc", cases, profile.key)
    features.pair("cuc", cases, profile.usual)
    features.pair("kkk", mix(before.kind, profile.kind), after.kind)
    features.pair("kk_", before.kind, profile.kind)
    features.pair("_kk", profile.kind, after.kind)
    features.pair("kw_", before.kind, profile.key)
    features.pair("_wk", profile.key, after.kind)
    features.pair("wk_", before.key, profile.kind)
    features.pair("_kw", profile.kind, after.key)
    features.pair("uu_", before.usual, usual)
    features.pair("_uu", usual, after.usual)
    return features


def transition_features(tag: str, features: Features) -> Features:
    features.add("after", tag)
    return features


def _case(form: str) -> int:
    first = form[0]
    if first.islower():
        return _LOWER
    if first.isupper():
        return _UPPER if form.isupper() else _TITLE
    return _DIGIT if first.isdigit() else _OTHER


def _shape(form: str) -> int:
    """A number for the form with letters as a or A and digits as 9, at most two in a row."""
    shape = 0
    last = previous = " "
    for character in form:
        sign = character
        if character.isalpha():
            sign = "A" if character.isupper() else "a"
        elif character.isdigit():
            sign = "9"
        if not sign == last == previous:
            shape = mix(shape, ord(sign))
        previous, last = last, sign
    return shape
