"""Tagged sentences as the original MorphInd writes them. docs/switching.md lists what differs."""

import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.tagging.compounds import compound
from morphind.tagging.sentence import Sentence
from morphind.text import hyphens
from morphind.text.rule_tables import rows
from morphind.text.tokens import LINK, MARKUP, kind

_SYMBOLS = [cells for _, cells in rows(Path(__file__).with_name("original.tsv"))]
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)


def line(sentence: Sentence, analyzer: Analyzer, every: bool, pretokenized: bool) -> str:
    """The tokens, each with its best reading or with `every` one."""
    tokens = sentence.tokens
    written = [_token(analyzer, token.form, token.analysis, every) for token in tokens]
    for n, pair in enumerate(() if every else pairwise(tokens)):
        if whole := compound(analyzer, *pair):
            for at, token in enumerate(pair, n):
                written[at] = written[at].replace(f"_{token.analysis.tag}", f"_{whole.tag}", 1)
    if not (pretokenized and tokens):
        return " ".join(written) + "\n"
    # A line or a token that was too long to tag in one piece still comes out as one.
    gaps = [token.space_after for token in tokens]
    gaps = [gap and ("\n" if gap[-1] == "\n" else " ") for gap in gaps]
    return "".join([text + gap for text, gap in zip(written, gaps, strict=True)])


@lru_cache(50_000)
def _token(analyzer: Analyzer, form: str, best: Analysis, every: bool) -> str:
    is_unlisted = not best.root.isalnum() and (best.source == "guess" or best.halves)
    if is_unlisted and hyphens.halves(best.root)[1:] and kind(form) not in (LINK, MARKUP):
        halves = [analyzer.analyze(half) for half in hyphens.halves(form)]
        return "DASH".join([_alternatives(half if every else half[:1]) for half in halves])
    readings = [best, *analyzer.analyze(form)] if every else [best]
    if best.is_unlisted_name and (lower := analyzer.analyze(form.lower())[0]).source == "lexicon":
        readings[0] = lower if lower.upos == "X" else best  # English is foreign with a capital too
    return _alternatives(readings)


def _alternatives(readings: list[Analysis]) -> str:
    text = "/".join(dict.fromkeys([f"{reading:lower}" for reading in readings]))
    for ours, theirs in _SYMBOLS:
        text = text.replace(ours, theirs)
    return "^" + _ESCAPE.sub(r"\1", text) + "$"
