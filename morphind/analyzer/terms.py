# cython: language_level=3, annotation_typing=False
"""The terms that a word gives to a vectorizer, and those that it gives to an index.

Capitals play no part, since queries have none. Cython compiles this file with terms.pxd.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import Summary
from morphind.analyzer.ranking import Reader
from morphind.analyzer.spelling import LONGEST_WORD
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE, GUESS, STYLE
from morphind.fst.walk import FstPath
from morphind.search.scanner import Term
from morphind.text import tokens
from morphind.text.folding import plain
from morphind.text.hyphens import HYPHENS
from morphind.text.tokens import Tokenizer

_WHOLE = (tokens.LINK, tokens.HASHTAG, tokens.MENTION, tokens.EMOJI)
_PARTS = re.compile(rf"[^{HYPHENS}_/]+").finditer
_APOSTROPHE = re.compile(r"'s$|'").sub
# An emoji is the same term in any colour and skin tone.
_STYLES = re.compile(r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]").sub
_COMMON = 9 * COST_SCALE  # the cost of a measure that is common enough for a stop word
_SHORTEST_PART = 3  # letters, of a compound

StopWords = bool | frozenset[str]  # none, the function words, or those of a user


class Wording:
    """Works on the chunks of a text. `analyze` is asked only about pairs of words."""

    def __init__(
        self,
        reader: Reader,
        generator: Generator,
        user: UserLexicon | None,
        tokenizer: Tokenizer,
        analyze: Callable[[str], Sequence[Analysis]],
    ) -> None:
        self.reader, self.generator, self.user = reader, generator, user
        self.cut, self.analyze = tokenizer.cut, analyze
        self.common, self.lexicon = generator.grammar.shortcuts, generator.grammar.productive
        self.summary = generator.notation.summary

    def terms(self, stop_words: StopWords, headwords: bool, chunk: str) -> tuple[str, ...]:
        found: list[str] = []
        chunk = chunk.casefold()
        for token in (chunk,) if chunk.isalpha() else self.cut(chunk):
            if token.isalpha() or tokens.is_word(token):
                self.add_word(token, stop_words, headwords, found)
            elif tokens.kind(token) in _WHOLE:
                found.append(_STYLES("", token) or token)
        return tuple(found)

    def add_word(self, word: str, stop_words: StopWords, headwords: bool, found: list[str]) -> None:
        path = self.reader.best_in_any_case(word)
        if path is not None and not (path.flags & GUESS and path.text == word):
            summary = self.summary(path.frame)
            if len(word) == 1 and path.flags & STYLE and not summary.is_negative:
                found.append(word)  # vitamin D is no di
                return
            if stop_words and self.is_dropped(word, path, summary, stop_words):
                return
            if headwords:
                found.append(Analysis(word, path, self.generator, self.user).headword.lower())
            else:
                found += summary.negations
                found += _folded(path.text).split()
            return
        is_pair = "-" in word or (path is not None and path.flags & STYLE != 0)
        readings = self.analyze(word) if is_pair else ()
        halves = readings[0].halves if readings else ()
        if halves and word.isalnum():  # two words that lack their space
            for half in halves:
                self.add_word(half.word, stop_words, headwords, found)
        elif isinstance(stop_words, bool) or word not in stop_words:
            found.append(_folded(readings[0].root if halves and not headwords else word))

    def is_dropped(self, word: str, path: FstPath, summary: Summary, stop_words: StopWords) -> bool:
        """A stop word goes in any spelling, and with any clitic."""
        if isinstance(stop_words, bool):
            is_measure = summary.upos == "DET" and bool(summary.affixes[0])  # sebuah, but sebotol
            return summary.is_stop_word and not (is_measure and path.cost > _COMMON)
        host = Analysis(word, path, self.generator, self.user).host
        return word in stop_words or host.standard.lower() in stop_words

    def is_stop_word(self, stop_words: StopWords, word: str) -> bool:
        return not self.terms(stop_words, False, word)

    def index_terms(self, chunk: str) -> tuple[Term, ...]:
        found: list[Term] = []
        if len(lower := chunk.lower()) == len(chunk):
            chunk = lower
        start = 0
        for token in (chunk,) if chunk.isalpha() else self.cut(chunk):
            if token.isalpha() or tokens.is_word(token):
                self.add_index_terms(token, start, found)
            elif (kind := tokens.kind(token)) in _WHOLE:
                text = _STYLES("", token.casefold()) or token
                text = text[1:] if kind in (tokens.HASHTAG, tokens.MENTION) else text
                found.append(Term(text, start, start + len(token)))
            start += len(token)
        return tuple(found)

    def add_index_terms(self, token: str, start: int, found: list[Term]) -> None:
        """Two words under a hyphen give a term each, and so do the words of a compound."""
        word = token.casefold()
        if not word.isalnum() and len(parts := list(_PARTS(token))) > 1:
            path = self.reader.best_in_any_case(word)
            is_one = path is not None and not (path.flags & GUESS and path.text == word)
            if not is_one or len(set(path.text.split("-"))) > 1:  # type: ignore[union-attr]
                for part in parts:
                    self.add_index_terms(part[0], start + part.start(), found)
                return
        roots: list[str] = []
        self.add_word(word, True, False, roots)
        for root in roots:
            if not root.isalpha():
                root = _APOSTROPHE("", root.partition("-")[0]) or root  # kupu-kupu is kupu
            for text in self.compound(root) if len(root) > 2 * _SHORTEST_PART else (root,):
                found.append(Term(text, start, start + len(token)))

    def compound(self, root: str) -> tuple[str, ...]:
        """The terms of a root that people write both solid and with a space.

        Each word gives its own, so ibukota finds ibu kota. If it should be solid, so does the root.
        """
        for cut in range(_SHORTEST_PART, min(len(root), LONGEST_WORD) - _SHORTEST_PART + 1):
            first = root[:cut]
            if self.common.readings(first, False) and (spaced := self.spaced(root, cut)):
                found = [root] if spaced.flags & STYLE else []
                self.add_word(first, True, False, found)
                self.add_word(root[cut:], True, False, found)
                return tuple(found) or (root,)
        return (root,)

    def spaced(self, root: str, cut: int) -> FstPath | None:
        """The reading of a root with a space in it."""
        for path in self.lexicon.lookup(f"{root[:cut]} {root[cut:]}"):
            if path.text == root:
                return path
        return None


def _folded(word: str) -> str:
    """A word without Latin accents. Other scripts need their marks, and keep them."""
    if word.isascii():
        return word.lower()
    letters = plain(word)
    is_latin = letters.isascii() and letters
    return (letters if is_latin else unicodedata.normalize("NFKC", word)).casefold()
