"""A finite-state morphological analyzer for Indonesian.

>>> import morphind
>>> str(morphind.analyze("dituliskannya")[0])
'di+tulis<v>+kan_VSP+dia<p>_PS3'
"""

from morphind.analyzer.analysis import Analysis, Morpheme
from morphind.analyzer.analyzer import Analyzer
from morphind.errors import GrammarError, LexiconError, MorphindError, NotationError
from morphind.functions import analyze, generate, paradigm, segment, stem, stem_text

__all__ = [
    "Analysis",
    "Analyzer",
    "GrammarError",
    "LexiconError",
    "Morpheme",
    "MorphindError",
    "NotationError",
    "analyze",
    "generate",
    "paradigm",
    "segment",
    "stem",
    "stem_text",
]
