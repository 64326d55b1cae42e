"""The counts in a table of words."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from morphind.errors import TableError
from morphind.text.records import BESIDE_COUNTS, Record, is_number
from morphind.text.tables import Table, is_missing

_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}").fullmatch


def counted(
    table: Table, column: int, rows: Iterable[tuple[Record, str | None]]
) -> Iterator[tuple[str, float]]:
    """Each cell of a column with its count, which is 1 where the table has none."""
    counts = _count_column(table, column)
    doubtful, has_decimals = None, False
    for row, cell in rows:
        value = "" if counts is None else row.cell(counts)
        if _GROUPED(value):
            doubtful = doubtful or (row.number, value)
        elif re.fullmatch(r"\d*[.,]\d+", value):
            has_decimals = True
        if cell is not None:
            yield cell, 1 if is_missing(value) else _count(value, f"{table.name}:{row.number}")
    if doubtful and not has_decimals:
        raise TableError(
            f"{table.name}:{doubtful[0]}: {doubtful[1]} may be thousands or a fraction; write the "
            "counts without a mark between thousands"
        )


def _count(value: str, place: str) -> float:
    if not re.fullmatch(r"\+?(?:\d*[.,])?\d+(?:[eE][-+]?\d{1,2})?", value):
        raise TableError(f"{place}: a count is a plain number of zero or more, not {value!r}")
    return float(value.replace(",", "."))


def _count_column(table: Table, column: int) -> int | None:
    """The column that is named as counts, or else the only one that can be."""
    if column not in table.named("text") and (named := table.named("count")):
        return named[0]
    cells = table.values(column)
    if column in table.named("text") or 2 * sum(" " in cell for cell in cells) >= len(cells):
        return None  # a number beside a text is its label or its key
    others = [column, *table.named("number", "class", "other")]
    if table.header and not table.header.cell(0) and table.separator not in BESIDE_COUNTS:
        others.append(0)  # the index, as pandas and R write it
    found = [n for n in table.numeric() if n not in others and _may_be_counts(table, n, column)]
    if len(found) > 1:
        raise TableError(
            f"{table.name}: the counts may be in more than one of the columns {table.listing()}; "
            "give the table a first row that names the right one 'count'"
        )
    return found[0] if found else None


def _may_be_counts(table: Table, column: int, words: int) -> bool:
    """Scores below zero and percentages are no counts, nor is 1, 2, 3 before the words."""
    values = [value for value in table.values(column) if is_number(value)]
    if any(value[0] in "-−" or value[-1] == "%" for value in values):
        return False
    ranks = [int(value.rstrip(".")) for value in values if re.fullmatch(r"\d{1,9}\.?", value)]
    is_rank = len(ranks) == len(values) and all(b == a + 1 for a, b in pairwise(ranks))
    return not (is_rank and column < words and ranks[0] <= 1)
