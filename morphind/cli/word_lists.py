"""The words in a list, as typed or as saved from a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from morphind import Analyzer

_SEPARATOR = re.compile(r"[\t;|]|,(?!\d)|(?<!\d),")  # a comma between digits is part of a number
_COUNT = re.compile(r"[\d.,]+")
_BLANK = "\t;|, "
_TITLE_ROWS = 5


def without_titles(lines: Iterator[str]) -> Iterator[str]:
    """The lines, with the title rows and empty rows of a table of counts made blank."""
    head = list(islice(lines, _TITLE_ROWS + 3))
    rows = [(n, _cells(line)) for n, line in enumerate(head) if line.strip(_BLANK)]
    counted = list(takewhile(lambda row: _is_counted(row[1]), reversed(rows)))
    titles = rows[: len(rows) - len(counted)]
    if len(counted) < 2 or (titles and len(titles[-1][1]) != len(counted[-1][1])):
        return chain(head, lines)
    start = counted[-1][0]
    table = chain([""] * start, head[start:], lines)
    return (line if line.strip(_BLANK) else "" for line in table)


def _cells(line: str) -> list[str]:
    return [cell.strip().strip('"') for cell in re.split("[\t;|,]", line.strip(_BLANK))]


def _is_counted(cells: list[str]) -> bool:
    return len(cells) > 1 and bool(_COUNT.fullmatch(cells[-1]))


def entries(analyzer: Analyzer, line: str) -> list[str]:
    """The words on a line. A compound is one entry, and a count after the first word is none."""
    if line.isalpha():
        return [line]
    found: list[str] = []
    for cell in _SEPARATOR.split(line):
        words = (cell.strip().strip('"') or cell).split()
        if len(words) > 1 and _COUNT.fullmatch(words[-1]):
            words.pop()
        found += [" ".join(words)] if is_compound(analyzer, words) else words
    return found[:1] + [word for word in found[1:] if not _COUNT.fullmatch(word)] or line.split()


def is_compound(analyzer: Analyzer, words: list[str]) -> bool:
    if not 1 < len(words) <= 4:
        return False
    best = analyzer.analyze(" ".join(words))[0]
    # di rumah and apa pun are two words each.
    return best.source != "guess" and any(" " in part.strip() for part in best.segments("clitic"))
