# cython: language_level=3, annotation_typing=False
"""Which tags a word may get: those of its readings, and the other uses that a treebank taught.

Cython compiles this file with candidates.pxd.
"""

from collections.abc import Mapping
from typing import Any

from morphind.analyzer.analysis import Analysis
from morphind.tagging.profiles import BITS, Profile
from morphind.text import tokens

# The tokenizer knows these by their shape, as the grammar knows words.
_BY_SHAPE: dict[str | None, str] = {
    **dict.fromkeys((tokens.LINK, tokens.HASHTAG, tokens.EMOJI, tokens.MARKUP), "SYM"),
    tokens.MENTION: "PROPN",
    tokens.DATE: "NUM",
}
_EVERY = sum(BITS.values())
_FAR_BEHIND = 5.0  # a weight


class Uses:
    """`learned` has the treebank's "tags", and further ones for some "words" and "sorts", as bits.

    A model of format 1 has none. It is free to tag any word that its treebank had.
    """

    def __init__(self, learned: Mapping[str, Any] | None) -> None:
        self.is_learned = learned is not None
        self.used = learned["tags"] & _EVERY or _EVERY if learned else _EVERY
        self.by_word = dict(learned["words"]) if learned else {}
        self.by_sort = dict(learned["sorts"]) if learned else {}

    def allowed(self, profile: Profile) -> int:
        if not profile.readings:
            return _EVERY
        tags = proposed(profile)
        if profile.readings[0].source == "user":
            return tags
        if not self.is_learned:
            return _EVERY if profile.notes else tags
        if tags != _EVERY:
            tags |= self.by_word.get(profile.word, 0) | self.by_sort.get(sort(profile), 0)
        # If the treebank has none of a word's classes, it must have another name for them.
        return tags & self.used or (self.used if profile.form.isalnum() else tags & _EVERY)


def proposed(profile: Profile) -> int:
    """The tags that need no treebank. A capital may make a name, and an unknown word is free."""
    best, form = profile.readings[0], profile.form
    source = best.source
    if not form.isalnum() and source != "user":
        if tag := _BY_SHAPE.get(tokens.kind(form)):
            return BITS[tag]
        if best.upos == "PUNCT":
            return BITS["PUNCT"] | BITS["SYM"]
    if source == "guess":
        return _EVERY
    tags = BITS["PROPN"] if source != "user" and form[0].isupper() else 0
    for reading in profile.readings:
        if reading.source == "user" or (source != "user" and is_live(reading, best)):
            tags |= BITS.get(reading.upos, _EVERY)
    return tags


def is_live(reading: Analysis, best: Analysis) -> bool:
    """Whether context could call for a reading. Nobody means ber-ras by beras."""
    return reading.source != "productive" or reading.weight < best.weight + _FAR_BEHIND


def sort(profile: Profile) -> str:
    """The words that share their further uses, such as the listed names without their capital."""
    best, form = profile.readings[0], profile.form
    if not form.isalnum() and (kind := tokens.kind(form)):
        return kind
    name = best.upos if best.is_standard else best.upos + " respelled"
    name = name if best.source == "lexicon" else name + " new"
    return name + " capital" if form[0].isupper() else name
