"""A finite-state morphological analyzer for Indonesian.

>>> import morphind
>>> str(morphind.analyze("dituliskannya")[0])
'di+tulis<v>+kan_VSP+dia<p>_PS3'
"""

from morphind.analyzer.analysis import Analysis, Morpheme
from morphind.analyzer.analyzer import Analyzer
from morphind.errors import GrammarError, LexiconError, ModelError, MorphindError, NotationError
from morphind.functions import analyze, generate, paradigm, segment, stem, stem_text, tag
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
