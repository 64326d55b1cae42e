"""A finite-state morphological analyzer for Indonesian.

>>> import morphind
>>> str(morphind.analyze("dituliskannya")[0])
'di+tulis<v>+kan_VSP+dia<p>_PS3'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from morphind.analyzer.analysis import Analysis, Morpheme
from morphind.analyzer.analyzer import Analyzer
from morphind.errors import GrammarError, LexiconError, ModelError, MorphindError, NotationError
from morphind.functions import analyze, generate, paradigm, segment, stem, stem_text, tag, terms

if TYPE_CHECKING:
    from morphind.integrations.batches import batch
    from morphind.syntax import Parser, parse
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
    "NotationError",
    "Parser",
    "Sentence",
    "Tagger",
    "Token",
    "Word",
    "analyze",
    "batch",
    "generate",
    "paradigm",
    "parse",
    "segment",
    "stem",
    "stem_text",
    "tag",
    "terms",
]


def __getattr__(name: str) -> object:
    """The upper layers are imported on first use, since most programs need only words."""
    if name in ("mt", "syntax"):
        return import_module(f"morphind.{name}")
    if name not in __all__:
        raise AttributeError(f"module 'morphind' has no attribute {name!r}")
    homes = {
        "batch": "integrations.batches",
        "Parser": "syntax",
        "parse": "syntax",
        "Tagger": "tagging.tagger",
    }
    return getattr(import_module(f"morphind.{homes.get(name, 'tagging.sentence')}"), name)
