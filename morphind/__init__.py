"""A finite-state morphological analyzer for Indonesian.

>>> import morphind
>>> str(morphind.analyze("dituliskannya")[0])
'di+tulis<v>+kan_VSP+dia<p>_PS3'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from morphind.analyzer.analysis import Analysis, Morpheme
from morphind.analyzer.analyzer import Analyzer
from morphind.errors import (
    GrammarError,
    LexiconError,
    ModelError,
    MorphindError,
    NotationError,
    NotTextError,
)
from morphind.functions import (
    analyze,
    correct,
    generate,
    index_terms,
    normalize,
    paradigm,
    segment,
    stem,
    stem_text,
    stop_words,
    tag,
    terms,
)
from morphind.search.scanner import Term

if TYPE_CHECKING:
    from morphind.corpus.concordance import find
    from morphind.corpus.counting import count
    from morphind.corpus.families import family, roots
    from morphind.corpus.glossing import gloss
    from morphind.integrations.batches import batch
    from morphind.syntax.parser import Parser, parse
    from morphind.tagging.sentence import Sentence, Token, Word
    from morphind.tagging.tagger import Tagger

__all__ = [
    "Analysis",
    "Analyzer",
    "GrammarError",
    "LexiconError",
    "ModelError",
    "Morpheme",
    "MorphindError",
    "NotTextError",
    "NotationError",
    "Parser",
    "Sentence",
    "Tagger",
    "Term",
    "Token",
    "Word",
    "analyze",
    "batch",
    "correct",
    "count",
    "family",
    "find",
    "generate",
    "gloss",
    "index_terms",
    "normalize",
    "paradigm",
    "parse",
    "roots",
    "segment",
    "stem",
    "stem_text",
    "stop_words",
    "tag",
    "terms",
]


# The upper layers are imported on first use, since most programs need only words.
_HOMES = {
    "batch": "integrations.batches",
    "find": "corpus.concordance",
    "count": "corpus.counting",
    "gloss": "corpus.glossing",
    **dict.fromkeys(("family", "roots"), "corpus.families"),
    "Tagger": "tagging.tagger",
    **dict.fromkeys(("Sentence", "Token", "Word"), "tagging.sentence"),
    **dict.fromkeys(("Parser", "parse"), "syntax.parser"),
}


def __getattr__(name: str) -> object:
    if name == "mt":
        return import_module("morphind.mt")
    if name not in _HOMES:
        raise AttributeError(f"module 'morphind' has no attribute {name!r}")
    return getattr(import_module(f"morphind.{_HOMES[name]}"), name)
