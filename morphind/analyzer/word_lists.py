"""The words on a line, which may be an entry of a list, a few of them, or running text."""

import re

from morphind.analyzer.analyzer import Analyzer
from morphind.text.tables import LONGEST_COMPOUND

_SEPARATOR = re.compile(r"[\t;|]|,(?!\d)|(?<!\d),")  # a comma between digits is part of a number


def entries(analyzer: Analyzer, line: str) -> list[str]:
    """The entries of a list, without its separators and quotes, or else every token of a text."""
    if line.isalpha():
        return [line]
    found = []
    for cell in _SEPARATOR.split(line):
        cell = " ".join(cell.strip().removeprefix('"').removesuffix('"').split())
        if cell and not is_one_word(analyzer, cell):
            tokenizer = analyzer.tokenizer
            return [token for chunk in tokenizer.chunks(line) for token in tokenizer.cut(chunk)]
        found += [cell] if cell else []
    return found or line.split()


def is_one_word(analyzer: Analyzer, text: str) -> bool:
    """Whether a text is one token, a listed word such as dll., or a compound: tanggung jawab."""
    parts = text.split(maxsplit=LONGEST_COMPOUND)
    if len(parts) == 1:
        return len(analyzer.tokenizer.cut(parts[0])) == 1 or _is_listed(analyzer, parts[0])
    if not 1 < len(parts) <= LONGEST_COMPOUND or not analyzer.is_known(" ".join(parts)):
        return False
    # di rumah and apa pun are two words each.
    return any(" " in piece.strip() for piece in analyzer.segment(" ".join(parts), "clitic"))


def _is_listed(analyzer: Analyzer, word: str) -> bool:
    return analyzer.is_known(word) and analyzer.analyze(word)[0].upos != "PUNCT"
