"""Finds the doubtful words of a text."""

from collections.abc import Iterator

from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.correction import is_right
from morphind.symbols import FOREIGN_TAG
from morphind.text.hyphens import halves
from morphind.text.tokens import is_word


def doubtful_words(analyzer: Analyzer, line: str) -> Iterator[tuple[int, str]]:
    """The offset of each word that is unknown or nonstandard, but no name, link or English."""
    end, before = 0, ""
    for chunk in analyzer.tokenizer.chunks(line):
        for token in analyzer.tokenizer.cut(chunk):
            start = line.index(token, end)
            end = start + len(token)
            if is_word(token) and _is_doubtful(analyzer, token, before in ("", ".", "?", "!")):
                yield start, token
            before = token


def _is_doubtful(analyzer: Analyzer, word: str, is_first: bool) -> bool:
    best = analyzer.analyze(word)[0]
    if best.source != "guess":
        return not is_right(best) or (best.source == "productive" and bool(analyzer.correct(word)))
    if len(parts := halves(word)) > 1:
        return best.is_bare and any(_is_doubtful(analyzer, part, False) for part in parts)
    if not (word.isalpha() and word.isascii() and len(word) > 1):
        return False
    if word.islower() and best.tag != FOREIGN_TAG[1:]:
        return True
    may_be_typo = word.islower() or (is_first and word.istitle())
    return may_be_typo and analyzer.is_near_a_word(word.lower())
