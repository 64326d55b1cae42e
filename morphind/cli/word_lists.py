"""The words in a list, as typed or as saved from a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import chain, takewhile
from typing import NamedTuple

from morphind import Analyzer
from morphind.cli.streams import Lines

_SEPARATOR = re.compile(r"[\t;|]|,(?!\d)|(?<!\d),")  # a comma between digits is part of a number
_COUNT = re.compile(r"[.,]?\d[\d.,]*(?:%|[eE][-+]?\d+)?")
_BLANK = "\t;|, "
_HEAD = 8  # lines: five titles, and three rows


def word_column(batches: Iterator[Lines]) -> Iterator[Lines]:
    """The lines. Of a table with counts, only the words stay: no titles, and no other columns."""
    head: list[Lines] = []
    for batch in batches:
        head.append(batch)
        if batch.goes_on or batch.number + len(batch.lines) > _HEAD:
            break
    table = _table([line for batch in head for line in batch.lines[:_HEAD]][:_HEAD])
    for batch in chain(head, batches):
        if table:
            numbered = enumerate(batch.lines, batch.number)
            batch.lines[:] = [
                _word(row, table.width) if n >= table.start else "" for n, row in numbered
            ]
        yield batch


class _Table(NamedTuple):
    start: int  # the number of its first row
    width: int


def _table(head: list[str]) -> _Table | None:
    """The table that the lines end in, if its rows have one width, and each has a count."""
    rows = [(n, _cells(line)) for n, line in enumerate(head, 1) if line.strip(_BLANK)]
    width = len(rows[-1][1]) if rows else 0

    def fits(row: tuple[int, list[str]]) -> bool:
        return len(row[1]) == width > 1 and any(map(_COUNT.fullmatch, row[1]))

    counted = list(takewhile(fits, reversed(rows)))
    titles = rows[: len(rows) - len(counted)]
    if len(counted) < 2 or (titles and len(titles[-1][1]) != width):
        return None
    return _Table(counted[-1][0], width)


def _cells(line: str) -> list[str]:
    cells = re.split("[\t;|]", line.strip(_BLANK))
    return [cell.strip().strip('"') for cell in (cells if cells[1:] else cells[0].split(","))]


def _word(row: str, width: int) -> str:
    """The first cell that is no count. A row of another width stays as it is."""
    cells = _cells(row)
    words = [cell for cell in cells if cell and not _COUNT.fullmatch(cell)]
    return words[0] if words and len(cells) == width else row if any(cells) else ""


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
