# cython: language_level=3, annotation_typing=False
"""What the tagger knows of a word before it has seen the context, and the features of both.

Stored models have weights for these features. Add to them, but change none: see probes.py.
Cython compiles this file with profiles.pxd.
"""

from typing import Any

from morphind.analyzer.analysis import Analysis
from morphind.tagging import sizes
from morphind.tagging.linear import Features, digest, mix

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

TAGS = (
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN",
    "PUNCT", "SCONJ", "SYM", "VERB", "X",
)  # fmt: skip
BITS = {tag: 1 << number for number, tag in enumerate(TAGS)}  # a set of tags is a sum of these

Notes = dict[str, tuple[str, ...]]  # what the treebank says of each word: see notes.py

# A word has a say in five tags, its own in the middle, through the first so many of its features.
WINDOW = (2, 7, None, 7, 2)
GROUP = "group="  # starts the note on which words stand in the same places as this one
CAPITALS = "capitals="  # and that on how often it has a capital inside a sentence
EDITED = "edited"  # the note on a nonstandard spelling that is mostly found in edited text

_PLAIN, _HEADLINE, _CHAT = range(3)  # the styles of a sentence
_CLITIC, _LOWER, _UPPER, _TITLE, _DIGIT, _OTHER = range(1, 7)
_CHAT_WORD = 5  # letters; a longer nonstandard word may well be a typo in edited text
_CLAUSE = 7  # words
_VERBAL = BITS["VERB"] | BITS["AUX"]
_MARGIN = 4  # readings this much rarer than the best one still count towards a word's classes


@cython.no_gc
@cython.cclass
class Profile:
    """A word and its readings. `allowed`, `scores`, `parts` and `choice` are filled in later."""

    __slots__ = (
        "allowed", "case", "choice", "classes", "ends_clause", "form", "group", "is_chatty",
        "is_clitic", "is_scored", "key", "kind", "naming", "notes", "parts", "readings", "scores",
        "split", "usual", "word",
    )  # fmt: skip

    def __init__(
        self, form: str, readings: tuple[Analysis, ...], notes: Notes, is_clitic: bool = False
    ) -> None:
        self.form = form
        self.readings = readings
        self.is_clitic = is_clitic
        self.split: Analysis | None = None  # the best reading that has clitics
        self.parts: tuple[Profile, ...] | None = None
        self.choice: Any = None
        if not cython.compiled:
            self.scores = [0] * sizes.COLUMNS  # for each tag, at each place in WINDOW
        self.allowed = 0  # the tags that it may get, as bits, once it has a say in its neighbours'
        self.is_scored = False  # for its own tag too
        self.classes = 0  # those of its likelier readings
        self.is_chatty = self.ends_clause = False
        self.word = ""
        self.notes: tuple[str, ...] = ()
        # Numbers for the word, its capitals, and its class by the lexicon, by the treebank and by
        # raw text.
        self.key = self.case = self.kind = self.usual = self.group = self.naming = 0
        if not readings:
            return
        best = readings[0]
        upos = best.upos
        self.word = "-" + best.root if is_clitic else standard_word(form, best)
        self.notes = notes.get(self.word, ())
        self.key = digest(self.word, 0)
        self.usual = digest(self.notes[0] if self.notes else "", 0)
        for note in self.notes:
            if note.startswith(GROUP):
                self.group = digest(note, 0)
            elif note.startswith(CAPITALS):
                self.naming = digest(note, 0)
        self.case = _CLITIC if is_clitic else _case(form)
        self.kind = digest(upos, self.case)
        if self.case == _LOWER:
            self.kind = digest(best.source, self.kind)
        self.is_chatty = upos == "INTJ" or (not best.is_standard and len(form) < _CHAT_WORD)
        is_relative = upos == "PRON" and best.features.get("PronType") == "Rel"
        self.ends_clause = is_relative or upos in ("PUNCT", "SCONJ")
        for reading in readings:
            if reading is best or reading.weight < best.weight + _MARGIN:
                self.classes |= BITS.get(reading.upos, 1)
            if self.split is None and reading.clitics:
                self.split = reading


def standard_word(form: str, best: Analysis) -> str:
    """What the features see of a word, so that udah gains from all that is known of sudah."""
    return (best.root if best.is_bare else form if best.is_standard else best.standard).lower()


EDGE = Profile("", (), {})  # stands before and after each sentence


def shared_features(profile: Profile, features: Features) -> Features:
    """Add the features of a word that have a say in its neighbours' tags too."""
    features.pair("word", profile.key, 0)
    features.pair("kind", profile.kind, 0)
    if profile.readings:
        features.add("frame", profile.readings[0].frame)
        features.pair("case", profile.case, 0)
        features.pair("usual", profile.usual, 0)
        features.pair("classes", profile.classes, profile.case)
        features.pair("group", profile.group, 0)
    return features


def word_features(profile: Profile, features: Features) -> Features:
    """Add all the features of a word by itself."""
    shared_features(profile, features)
    if not profile.readings:
        return features
    word, case, best = profile.word, profile.case, profile.readings[0]
    written, weight = best.frame, best.weight
    features.add("after", "")  # the bias: what holds after any tag
    features.add("form", profile.form)
    features.pair("shape", _shape(profile.form), 0)
    features.add("cased frame", written, case)
    features.add("root", best.root.lower())
    features.pair("weight", 0 if best.source == "guess" else 1 + int(weight / 1.5), case)
    features.pair("length", min(len(word), 8), case)
    if not best.is_standard:
        features.pair("respelled", profile.kind, int(weight / 3))
    for size in range(1, 5):
        features.add_part("end", word, len(word) - size, len(word))
        features.add_part("start", word, 0, size + 1)
    for note in profile.notes:
        features.add("note", note, case)
    for reading in profile.readings:
        upos = reading.upos
        features.add("reading", upos)
        if reading is not best:
            behind = min(int((reading.weight - weight) / 1.5), 5)
            features.add("rival", upos, mix(digest(reading.source, behind), reading.is_standard))
            features.add("rival root", reading.root, 0)
    return features


def style_of(profiles: list[Profile], is_headline: bool) -> int:
    """A sentence is chat if it starts in lower case, or has an interjection or a clipped word."""
    if is_headline:
        return _HEADLINE
    for profile in profiles:
        if profile.is_chatty and profile.case == _LOWER:
            return _CHAT
    profile = profiles[0] if profiles else EDGE
    return _CHAT if profile.case == _LOWER or profile.is_chatty else _PLAIN


def context_features(profiles: list[Profile], n: int, style: int, features: Features) -> Features:
    """Add the features that join a word to the two on each side of it."""
    first, before, profile = profiles[n - 2], profiles[n - 1], profiles[n]
    after, last = profiles[n + 1], profiles[n + 2]
    cases = mix(mix(before.case, profile.case), after.case)
    usual = mix(profile.usual, profile.case)
    # Each name has a letter for each word: its Case, Kind, Usual class, Group, or the Word itself.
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
    features.pair("ww_", before.key, profile.key)
    features.pair("_ww", profile.key, after.key)
    features.pair("gw_", before.group, profile.key)
    features.pair("_wg", profile.key, after.group)
    features.pair("cgc", cases, profile.group)
    features.pair("cnc", cases, mix(profile.naming, before.kind == 0))
    features.pair("nnn", mix(before.naming, profile.naming), mix(after.naming, cases))
    features.pair("verb ahead", profile.key, _verb_ahead(profiles, n))
    features.pair("_wu", profile.key, mix(after.usual, last.usual))
    features.pair("uwu", profile.key, mix(before.usual, after.usual))
    if style:
        features.pair("style, kind", profile.kind, style)
        features.pair("style, word", profile.key, style)
        features.pair("style, cases", cases, style)
    return features


def _verb_ahead(profiles: list[Profile], n: int) -> int:
    """How soon a verb follows in the clause, or 0. It tells a conjunction from a preposition."""
    for at in range(n + 1, min(n + _CLAUSE, len(profiles))):
        profile = profiles[at]
        if profile.classes & _VERBAL and not profile.classes & ~_VERBAL:
            return min(at - n, 2)
        if profile.ends_clause:
            break
    return 0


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
