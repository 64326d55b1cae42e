# cython: language_level=3, annotation_typing=False
"""The functions of the package, which share an analyzer and a tagger, each loaded on first use.

Cython compiles this file with functions.pxd because, on running text, a Python call would cost more
than the work.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from morphind.analyzer.analysis import Analysis, Level
from morphind.analyzer.analyzer import Analyzer
from morphind.search.scanner import Term

if TYPE_CHECKING:
    from morphind.tagging.sentence import Sentence
    from morphind.tagging.tagger import Tagger

_analyzer: Analyzer | None = None
_tagger: "Tagger | None" = None


def _default() -> Analyzer:
    global _analyzer
    if _analyzer is None:
        _analyzer = Analyzer()
    return _analyzer


def default_analyzer() -> Analyzer:
    return _default()


def default_tagger() -> "Tagger":
    global _tagger
    if _tagger is None:
        from morphind.tagging.tagger import Tagger

        _tagger = Tagger()
    return _tagger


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


def stem_text(text: str, *, drop_stop_words: bool | Iterable[str] = False) -> str:
    """Running text with each word stemmed. Punctuation, spacing and links stay as they are."""
    return _default().stem_text(text, drop_stop_words=drop_stop_words)


def terms(
    text: str, *, drop_stop_words: bool | Iterable[str] = False, headwords: bool = False
) -> list[str]:
    """The roots of a text's words, or their `headwords`, in lower case, for a vectorizer."""
    return _default().terms(text, drop_stop_words=drop_stop_words, headwords=headwords)


def index_terms(text: str) -> list[Term]:
    """The terms of a document or a query for a search engine, each with its place."""
    return _default().index_terms(text)


def stop_words() -> list[str]:
    """The standard words that `drop_stop_words=True` drops, in alphabetical order."""
    return _default().stop_words()


def correct(word: str) -> list[str]:
    """The standard words that may be meant, best first. A word that is right has none."""
    return _default().correct(word)


def paradigm(root: str) -> list[Analysis]:
    """The words in use that are built on a root, commonest first."""
    return _default().paradigm(root)


def normalize(text: str) -> str:
    """Informal text in standard spelling: Sudah bayar tapi belum, for Udh bayar tp blm."""
    return default_tagger().normalize(text)


def tag(text: str) -> "list[Sentence]":
    """The sentences of a text. Each is a sequence of words, tagged in context."""
    return default_tagger().tag(text)
