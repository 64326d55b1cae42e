"""The units that the parser works on: words, with what the analyzer and the tagger say of them.

A treebank may write a hyphen as a token, as in bonus - bonus. Such a word is one unit, so that it
parses alike either way. Stored models have weights for the features here, so add to them, but
change none: see probes.py.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.tagging.compounds import compound
from morphind.tagging.linear import digest
from morphind.tagging.profiles import standard_word
from morphind.tagging.tagger import Tagger
from morphind.text.hyphens import HYPHENS

NOTES = 4  # on each word: its three clusters, and how often it has a capital
WordNotes = Mapping[str, str]  # with tabs between them

_PLAIN = {
    "-LRB-": "(", "-RRB-": ")", "“": '"', "”": '"', "``": '"', "''": '"', "‘": "'", "’": "'",
    "—": "--", "–": "--", "…": "...",
}  # fmt: skip


class Unit(NamedTuple):
    features: tuple[str, ...]  # for the network
    root: int  # hashed, for the head-driven model
    affixes: int
    is_verb: bool


def clitic_kind(clitic: Analysis) -> str:
    """What a treebank splits or does not: each particle, and the pronouns all alike."""
    return "PRON" if clitic.upos == "PRON" else clitic.root


def units(tagger: Tagger, forms: Sequence[str], notes: WordNotes) -> list[Unit]:
    plain = [_PLAIN.get(form) or form.strip(HYPHENS) or form for form in forms]
    tokens = tagger.tag_tokens(plain).tokens
    joints = [False, *(bool(compound(tagger.analyzer, *pair)) for pair in pairwise(tokens)), False]
    found = []
    for n, token in enumerate(tokens):
        alone, word = _cached(token.form, token.analysis, token.host.upos)
        more = later_features(notes.get(word, ""), joints[n], joints[n + 1])
        found.append(Unit(alone.features + more, *alone[1:]))
    return found


def later_features(notes: str, ends_compound: bool, starts_compound: bool) -> tuple[str, ...]:
    """A fixed number of features, from the notes on a word and from its neighbours."""
    own = (*notes.split("\t"), *[""] * NOTES)[:NOTES]
    return (*[f"note {note}" for note in own], f"compound {ends_compound} {starts_compound}")


@lru_cache(20_000)
def _cached(form: str, reading: Analysis, upos: str) -> tuple[Unit, str]:
    return unit(form, reading, upos), standard_word(reading.host.word or form, reading.host)


def unit(form: str, reading: Analysis, upos: str) -> Unit:
    word, root = form.lower(), reading.root.lower()
    case = "lower" if form.islower() else "upper" if form.isupper() else "other"
    case = f"digits {min(len(form), 5)}" if form.isdigit() else case
    features = (
        f"word {word}",
        f"root {root}",
        f"frame {reading.frame}",
        f"tag {reading.tag}",
        f"upos {upos}",
        f"case {case} {reading.source}",
        f"end {word[-3:]}",
        f"standard {standard_word(form, reading)}",
        f"valence {reading.transitive}",
        f"name {upos == 'PROPN'} {reading.upos} {form.istitle()}",
    )
    before, after = reading.affixes
    return Unit(features, digest(root, 0), digest(f"{before}{after}", 0), upos == "VERB")
