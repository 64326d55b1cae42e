"""A finite-state morphological analyzer for Indonesian.

>>> import morphind
>>> str(morphind.analyze("dituliskannya")[0])
'di+tulis<v>+kan_VSP+dia<p>_PS3'
"""

from functools import cache as _cache

from morphind.analyzer.analysis import Analysis, Level, Morpheme
from morphind.analyzer.analyzer import Analyzer
from morphind.errors import GrammarError, LexiconError, MorphindError, NotationError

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

_default = _cache(Analyzer)


def analyze(word: str) -> list[Analysis]:
    """The readings of a word, best first."""
    return _default().analyze(word)


def segment(word: str, level: Level = "morph") -> list[str]:
    """The morphs of a word, or with level="clitic" its host and clitics: ['buku-buku', 'nya']."""
    return _default().segment(word, level)


def generate(analysis: str | Analysis) -> list[str]:
    """The standard spellings of an analysis: meN+tulis<v>+kan_VSA gives ['menuliskan']."""
    return _default().generate(analysis)


def stem(word: str) -> str:
    """The root of a word: tulis for dituliskannya."""
    return _default().stem(word)


def stem_text(text: str, *, drop_stop_words: bool = False) -> str:
    """Running text with each word stemmed. Punctuation, spacing and links stay as they are."""
    return _default().stem_text(text, drop_stop_words=drop_stop_words)


def paradigm(root: str) -> list[Analysis]:
    """The words in use that are built on a root, commonest first."""
    return _default().paradigm(root)
