"""The words in a list, as typed or as saved from a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import chain, takewhile

from morphind import Analyzer
from morphind.cli.streams import Lines

_SEPARATOR = re.compile(r"[\t;|]|,(?!\d)|(?<!\d),")  # a comma between digits is part of a number
_COUNT = re.compile(r"[.,]?\d[\d.,]*(?:%|[eE][-+]?\d+)?")
_BLANK = "\t;|, "
_HEAD = 8  # lines: five titles, and three rows


def without_titles(batches: Iterator[Lines]) -> Iterator[Lines]:
    """The lines, with the title rows and empty rows of a table of counts made blank."""
    head: list[Lines] = []
    for batch in batches:
        head.append(batch)
        if batch.goes_on or batch.number + len(batch.lines) > _HEAD:
            break
    start = _first_count([line for batch in head for line in batch.lines[:_HEAD]][:_HEAD])
    for batch in chain(head, batches):
        if start:
            numbered = enumerate(batch.lines, batch.number)
            batch.lines[:] = [
                row if n >= start and row.strip(_BLANK) else "" for n, row in numbered
            ]
        yield batch


def _first_count(head: list[str]) -> int | None:
    """The number of the first row with a count, if the lines begin a table of counts."""
    rows = [(n, _cells(line)) for n, line in enumerate(head, 1) if line.strip(_BLANK)]
    counted = list(takewhile(lambda row: _is_counted(row[1]), reversed(rows)))
    titles = rows[: len(rows) - len(counted)]
    if len(counted) < 2 or (titles and len(titles[-1][1]) != len(counted[-1][1])):
        return None
    return counted[-1][0]


def _cells(line: str) -> list[str]:
    return [cell.strip().strip('"') for cell in re.split("[\t;|,]", line.strip(_BLANK))]


def _is_counted(cells: list[str]) -> bool:
    return len(cells) > 1 and bool(_COUNT.fullmatch(cells[-1]))


def entries(analyzer: Analyzer, line: str) -> list[str]:
    """The words on a line. A compound is one entry, and a count or a rank beside it is none."""
    if line.replace("-", "").isalnum():
        return [line]
    found: list[str] = []
    for cell in _SEPARATOR.split(line):
        words = (cell.strip().strip('"') or cell).split()
        words = [word for word in words if not _COUNT.fullmatch(word)] or words[:1]
        found += [" ".join(words)] if is_compound(analyzer, words) else words
    return [word for word in found if not _COUNT.fullmatch(word)] or found[:1] or line.split()


def is_compound(analyzer: Analyzer, words: list[str]) -> bool:
    if not 1 < len(words) <= 4:
        return False
    best = analyzer.analyze(" ".join(words))[0]
    # di rumah and apa pun are two words each.
    return best.source != "guess" and any(" " in part.strip() for part in best.segments("clitic"))
