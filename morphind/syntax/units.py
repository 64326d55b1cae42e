"""The units that the parser works on: words, with what the analyzer and the tagger say of them.

A treebank may write a hyphen as a token, as in bonus - bonus. Such a word is one unit, so that it
parses alike either way. A stored model has weights for the features here, so a change to one is a
change of the model format.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.tagging.linear import digest
from morphind.tagging.sentence import Token
from morphind.tagging.tagger import Tagger
from morphind.tagging.vocabulary import HYPHENS

_PLAIN = {
    "-LRB-": "(", "-RRB-": ")", "“": '"', "”": '"', "``": '"', "''": '"', "‘": "'", "’": "'",
    "—": "--", "–": "--", "…": "...",
}  # fmt: skip


class Unit(NamedTuple):
    features: tuple[str, ...]  # for the network, with the word and its root first
    root: int  # hashed, for the head-driven model
    affixes: int
    is_verb: bool


def groups(analyzer: Analyzer, tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The start and end of each unit."""
    start = 0
    while start < len(tokens):
        ends = [
            end
            for end in (start + 5, start + 3)
            if end <= len(tokens) and _is_one_word(analyzer, tokens[start:end])
        ]
        end = ends[0] if ends else start + 1
        yield start, end
        start = end


def _is_one_word(analyzer: Analyzer, tokens: Sequence[str]) -> bool:
    if any(token != "-" for token in tokens[1::2]) or not all(map(str.isalnum, tokens[::2])):
        return False
    best = analyzer.analyze("".join(tokens))[0]
    return best.source != "guess" and best.segments("clitic")[-1] != "-" + tokens[-1]


def clitic_kind(clitic: Analysis) -> str:
    """What a treebank splits or does not: each particle, and the pronouns all alike."""
    return "PRON" if clitic.upos == "PRON" else clitic.root


def units(tagger: Tagger, forms: Sequence[str]) -> list[Unit]:
    plain = [_PLAIN.get(form) or form.strip(HYPHENS) or form for form in forms]
    return [_unit(token) for token in tagger.tag_tokens(plain).tokens]


def _unit(token: Token) -> Unit:
    reading, form = token.analysis, token.form
    upos = max(token.words, key=lambda word: len(word.form)).upos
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
