"""Finds the listed compounds among tagged tokens."""

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.tagging.sentence import Token


def compound(analyzer: Analyzer, first: Token, second: Token) -> Analysis | None:
    """The reading of two tokens as one word, such as rumah sakit, if one of them has its class."""
    text = f"{first.form} {second.form}".lower()
    if not analyzer.grammar.productive.lookup(text):
        return None
    best = analyzer.analyze(text)[0]
    is_compound = any(" " in piece.strip() for piece in best.segments("clitic"))
    has_class = best.upos in (first.analysis.upos, second.analysis.upos)
    return best if is_compound and has_class and best.is_standard else None
