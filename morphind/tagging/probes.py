"""The made-up words on which features are fingerprinted. storage/needs.py says why.

Stored models hold these fingerprints, so no value here may change. A new feature that reads another
field of a reading adds that field.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from morphind.storage.needs import fingerprints
from morphind.tagging import conventions, profiles
from morphind.tagging.linear import Features
from morphind.tagging.profiles import EDGE, Notes, Profile


class Probe(NamedTuple):
    """Stands for an Analysis, so that the fingerprints do not depend on the lexicon."""

    root: str
    frame: str
    tag: str
    upos: str
    source: str
    weight: float
    clitics: tuple[str, ...] = ()
    affixes: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    is_standard: bool = True
    transitive: bool | None = None

    @property
    def is_bare(self) -> bool:
        return self.affixes == ((), ())


WORDS: dict[str, tuple[Any, ...]] = {
    "Xabcdyz": (
        Probe("abcd", "x+*<1>_A+yz", "A", "VERB", "lexicon", 9.5, ("yz",), (("x",), ("yz",))),
        Probe("Xabcdyz", "*<2>_B", "B", "PROPN", "guess", 12.25),
    ),
    "efghijklmn": (
        Probe("efghijklmn", "*<3>_C", "C", "NOUN", "user", 3),
        Probe("efghijkl", "*<3>_C+mn", "C", "ADJ", "productive", 21, ("mn",), ((), ("mn",))),
    ),
    "OP-12yz": (Probe("OP-12", "*<2>_B+yz", "B", "X", "guess", 30, ("yz",), ((), ("yz",))),),
    "34": (Probe("34", "*<4>_D", "D", "NUM", "lexicon", 7),),
    "?": (Probe("?", "*<5>_E", "E", "PUNCT", "lexicon", 0),),
}
_NOTES: Notes = {"efghijklmn": ("upos=NOUN", "count=2"), "abcd": ("upos=VERB", "family=1")}


@cache
def tagger_features() -> dict[str, int]:
    """The fingerprint of each feature that the code computes."""
    named = (
        (f"{step}/{name}", key)
        for step, features in _computed()
        for name, key in zip(features.names or (), features.all(), strict=True)
    )
    return fingerprints([("columns", profiles.TAGS * len(profiles.WINDOW)), *named])


def _computed() -> Iterator[tuple[str, Features]]:
    words = [Profile(form, readings, _NOTES) for form, readings in WORDS.items()]
    words.append(Profile("yz", WORDS["efghijklmn"][:1], _NOTES, is_clitic=True))
    padded = [EDGE, EDGE, *words, EDGE, EDGE]
    yield "transition", profiles.transition_features("NOUN", Features(True))
    yield "word", profiles.word_features(EDGE, Features(True))
    respelled: Any = Probe("qrs", "*<3>_C", "C", "ADV", "lexicon", 14, is_standard=False)
    chat = Profile("qs", (respelled,), {"qrs": (profiles.GROUP + "1",)})
    yield "chat", profiles.word_features(chat, Features(True))
    for n, word in enumerate(words, 2):
        yield "word", profiles.word_features(word, Features(True))
        yield "context", profiles.context_features(padded, n, 1, Features(True))
        yield "root", conventions.root_features(words, n - 2, Features(True))
        if word.split:
            before, after = padded[n - 1], padded[n + 1]
            yield "split", conventions.split_features(before, word, after, Features(True))
        for reading in word.readings:
            yield "lemma", conventions.lemma_features(word, reading, "NOUN", _NOTES, Features(True))
            yield "feats", conventions.feats_features(word, reading, _NOTES, Features(True))
