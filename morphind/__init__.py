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
from morphind.functions import analyze, generate, paradigm, segment, stem, stem_text, tag

if TYPE_CHECKING:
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
    "Sentence",
    "Tagger",
    "Token",
    "Word",
    "analyze",
    "generate",
    "paradigm",
    "segment",
    "stem",
    "stem_text",
    "tag",
]


def __getattr__(name: str) -> object:
    """The upper layers are imported on first use, since most programs need only words."""
    if name == "mt":
        return import_module(f"morphind.{name}")
    if name not in __all__:
        raise AttributeError(f"module 'morphind' has no attribute {name!r}")
    module = "tagger" if name == "Tagger" else "sentence"
    return getattr(import_module(f"morphind.tagging.{module}"), name)
