"""The units that the parser works on: words, with what the analyzer and the tagger say of them.

A treebank may write a hyphen as a token, as in bonus - bonus. Such a word is one unit, so that it
parses alike either way. Stored models have weights for the features here, so add to them, but
change none: see probes.py.
"""

from collections.abc import Sequence
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.tagging.linear import digest
from morphind.tagging.tagger import Tagger
from morphind.text.hyphens import HYPHENS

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


def units(tagger: Tagger, forms: Sequence[str]) -> list[Unit]:
    plain = [_PLAIN.get(form) or form.strip(HYPHENS) or form for form in forms]
    return [unit(t.form, t.analysis, t.host.upos) for t in tagger.tag_tokens(plain).tokens]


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
    )
    before, after = reading.affixes
    return Unit(features, digest(root, 0), digest(f"{before}{after}", 0), upos == "VERB")
