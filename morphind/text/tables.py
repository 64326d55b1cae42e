"""Whether a file is a table, and which of its columns to read. docs/tables.md gives the rules.

Nothing is guessed: a row is skipped only if it names the columns or is a title above that row, and
a column is read only if it was asked for, is named as words or texts, or has no rival.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from morphind.errors import TableError
from morphind.text.records import (
    BESIDE_COUNTS,
    COUNT_FIRST,
    COUNT_LAST,
    ONE_COLUMN,
    SEPARATORS,
    Record,
    is_number,
    records,
)
from morphind.text.rule_tables import rows

HEAD = 50  # the lines that decide
MOST_TITLES = 5
LONGEST_COMPOUND = 4  # words

_LONGEST_NAME = 40
_MISSING = ("nan", "na", "n/a", "null", "none", "inf", "-inf")


@cache
def _roles() -> dict[str, str]:
    table = rows(Path(__file__).with_name("columns.tsv"))
    return {name: role for _, (role, *names) in table for name in names}


def _key(name: str) -> str:
    return "_".join(name.lower().split())


def role(name: str) -> str | None:
    """What a column of this name holds, by columns.tsv."""
    return _roles().get(_key(name))


def is_missing(cell: str) -> bool:
    """Whether a cell stands for a number that is not there: NaN, -, #DIV/0!."""
    return cell.lower() in _MISSING or cell.startswith("#") or not any(map(str.isalnum, cell))


def is_numeric(cells: Iterable[str]) -> bool:
    """Whether most of a column's values are numbers."""
    present = [cell for cell in cells if not is_missing(cell)]
    return 2 * sum(1 for cell in present if is_number(cell)) > len(present)


class Table(NamedTuple):
    """What the first lines of a file tell of it. `sample` is their rows, below any `header`."""

    name: str
    separator: str
    header: Record | None
    sample: list[Record]

    @property
    def width(self) -> int:
        if self.header:
            return len(self.header.cells)
        return Counter(len(row.cells) for row in self.sample).most_common(1)[0][0]

    def fitting(self) -> list[Record]:
        """The rows of the sample that have a cell for each column, and no more."""
        width = self.width
        return [row for row in self.sample if len(row.cells) == width]

    def values(self, column: int) -> list[str]:
        width = self.width
        return [row.cell(column) for row in self.sample if len(row.cells) >= min(width, 2)]

    def named(self, *roles: str) -> list[int]:
        names = self.header.cells if self.header else []
        return [column for column, name in enumerate(names) if role(name) in roles]

    def numeric(self) -> list[int]:
        return [column for column in range(self.width) if is_numeric(self.values(column))]

    def textual(self) -> list[int]:
        """The columns that have something other than numbers."""
        columns = sorted(set(range(self.width)) - set(self.numeric()))
        return [column for column in columns if not all(map(is_missing, self.values(column)))]

    def listing(self) -> str:
        """Each column's number, with its name or else its first value."""
        row = self.header or self.fitting()[0]
        return ", ".join(f"{n + 1} {row.cell(n)[:_LONGEST_NAME]!r}" for n in range(self.width))

    def column(self, wanted: str | None, by_name_only: bool = False) -> int:
        """The column that was asked for by name or number, or else the one with words or texts."""
        if wanted is not None:
            names = [_key(name) for name in self.header.cells] if self.header else []
            if _key(wanted) in names:
                return names.index(_key(wanted))
            if wanted.isdecimal() and 0 < int(wanted) <= self.width:
                return int(wanted) - 1
            raise TableError(f"{self.name}: there is no column {wanted!r}, only {self.listing()}")
        named = [n for n in self.named("word", "text") if n not in self.numeric()]
        found = named or ([] if by_name_only else self.textual())
        if len(found) != 1:
            raise TableError(
                f"{self.name}: this is a table, with the columns {self.listing()}; choose one with "
                "--column NAME or --column NUMBER, or read it as plain text with --no-table"
            )
        self._check_first_row(found[0])
        return found[0]

    def _check_first_row(self, column: int) -> None:
        """A first row that alone has a word among the numbers may be a row of unknown names."""
        if self.header:
            return
        first = self.fitting()[0]
        for numbers in self.numeric():
            odd = [
                cell for cell in self.values(numbers) if not (is_number(cell) or is_missing(cell))
            ]
            if odd == [first.cell(numbers)]:
                raise TableError(
                    f"{self.name}:{first.number}: this row may name the columns; give --column "
                    f"{first.cell(column)!r} if it does, or --column {column + 1} if it does not"
                )

    def read(self, lines: Iterable[str], column: int) -> Iterator[tuple[Record, str | None]]:
        """Each row with its cell, or None where it is blank, a title or the names of the columns.

        A row that does not fit the columns is an error if they have names. Otherwise it is read as
        one cell, so that none of its words is lost.
        """
        start, width = self.header.number if self.header else 0, self.width
        for row in records(lines, self.separator):
            filled = row.filled()
            if row.number <= start or not filled:
                yield row, None
            elif column < len(row.cells) and not any(map(str.strip, row.cells[width:])):
                yield row, row.cells[column] if self._fits(row) else row.text
            elif len(row.cells) < width and all(map(is_number, filled)) and self.header:
                yield row, None
            elif self.header:
                raise TableError(
                    f"{self.name}:{row.number}: the row has {len(row.cells)} cells, but the table "
                    f"has {width} columns; give each column a name, and put a cell that "
                    "contains the separator in double quotes"
                )
            else:
                yield Record(row.number, [row.text], row.text, ONE_COLUMN), row.text

    def _fits(self, row: Record) -> bool:
        return self.separator not in BESIDE_COUNTS or len(row.cells[1].split()) <= LONGEST_COMPOUND


def recognized(name: str, head: Sequence[str], wanted: str | None, spaces: bool) -> Table | None:
    """The table that a file's first lines start, if they do.

    With a `wanted` column, any file is one. With `spaces`, a list of words and counts is one too.
    """
    separators = [mark for mark in SEPARATORS if any(mark in line for line in head)]
    readings = {mark: _rows(head, mark) for mark in separators}
    for mark, found in readings.items():
        if table := _with_header(name, mark, found, wanted):
            return table
    # In "membaca 4,5" the comma is a number's.
    if spaces and not set(separators) - {","} and (table := _with_counts(name, head)):
        return table
    for mark, found in readings.items():
        table = Table(name, mark, None, found)
        if found and _has_columns(table) and (wanted or _is_no_prose(table)):
            return table
    found = _rows(head, ONE_COLUMN)
    table = _with_header(name, ONE_COLUMN, found, wanted)
    if wanted is None:
        return table if table and _has_texts(table) else None
    return table or (Table(name, ONE_COLUMN, None, found) if found else None)


def _has_texts(table: Table) -> bool:
    """Whether a name is over cells of texts. Over single words, it may be one of them."""
    is_quoted = any(row.text != row.cells[0] for row in table.sample)
    return (is_quoted or _is_named_as_table(table)) and any(" " in t for t in table.values(0))


def _is_named_as_table(table: Table) -> bool:
    return table.name.lower().endswith((".csv", ".tsv"))


def may_be_rows(text: str, spaces: bool) -> bool:
    """Whether more lines are needed to tell what a file is."""
    numbers = r"|^ *\d|\d *$" if spaces else ""
    return bool(
        re.search(rf"\t|[;|]\S|\D,\S|,[^\d\s]|[;|,] \d+$|^\d+,{numbers}", text, re.MULTILINE)
    )


def _rows(head: Sequence[str], separator: str) -> list[Record]:
    return [row for row in records(head, separator) if row.filled()]


def _with_header(
    name: str, separator: str, found: list[Record], wanted: str | None
) -> Table | None:
    for n, row in enumerate(found[: MOST_TITLES + 1]):
        table = Table(name, separator, row, found[n + 1 :])
        is_wide = len(row.cells) > 1 or separator == ONE_COLUMN
        if wanted and not wanted.isdecimal():
            if is_wide and _key(wanted) in map(_key, row.cells):
                return table
        elif is_wide and _are_titles(found[:n], row) and _names_columns(table, row):
            return table
    return None


def _are_titles(above: list[Record], header: Record) -> bool:
    """A title fills fewer cells than the names do. Names with prose above them have no spaces."""
    is_fuller = all(len(row.filled()) < max(2, len(header.filled())) for row in above)
    return is_fuller and not (above and _has_spaces(header) and header.separator != "|")


def _is_data(row: Record) -> bool:
    return any(map(is_number, row.filled()))


def _names_columns(table: Table, row: Record) -> bool:
    """Whether a row has known names, and could not be one of the rows below it."""
    names = row.filled()
    known = sum(1 for name in names if role(name))
    if not known or max(map(len, names)) > _LONGEST_NAME or _is_data(row):
        return False
    if table.separator == ONE_COLUMN:
        return row.number == 1 and bool(table.named("word", "text"))
    if 2 * sum(len(below.cells) >= len(names) for below in table.sample) <= len(table.sample):
        return False
    over_numbers = [name for name in map(row.cell, table.numeric()) if name]
    if any(is_missing(name) and not role(name) for name in over_numbers):
        return False  # kata,NaN is the word kata
    is_over_texts = any(" " in cell for n in table.named("text") for cell in table.values(n))
    has_index = not row.cell(0) and 0 in table.numeric()  # as pandas writes it
    is_plain = len(names) > 1 and (is_over_texts or known > 1) and not _has_spaces(row)
    return bool(over_numbers) or has_index or is_plain or known == len(names) > 1


def _has_spaces(row: Record) -> bool:
    """Whether a separator has a space after it, as in prose, and as no program writes it."""
    mark = re.escape(row.separator)
    outside_quotes = re.sub(rf'(?:^|(?<={mark}))"(?:[^"]|"")*"(?={mark}|$)', "x", row.text)
    return row.separator != "\t" and f"{row.separator} " in outside_quotes


def _has_columns(table: Table) -> bool:
    """Whether most rows have several cells, and the same number unless it is a .csv file."""
    fitting = table.fitting()
    if _is_named_as_table(table) and table.width > 1:
        fitting = [row for row in table.sample if len(row.cells) > 1]
    used = {n for row in fitting for n in range(len(row.cells)) if row.cell(n)}
    return len(used) > 1 and 2 * len(fitting) > len(table.sample)


def _is_no_prose(table: Table) -> bool:
    """Whether the separators are more than punctuation that happens to line up."""
    fitting = table.fitting()
    if _is_named_as_table(table) and not any(map(_has_spaces, fitting)):
        return True
    if all(re.fullmatch(r"(?:\w{1,3}[.)]|[-•])\t[^\t]+ [^\t]+", row.text) for row in fitting):
        return False  # a numbered list, as a word processor pastes it
    plain_commas = sum(bool(re.search(r"(?<!\d),.|,[^\d]", row.text)) for row in fitting)
    if len(fitting) == 1 or (table.separator == "," and plain_commas < 2):
        has_words = all(" " not in row.text for row in fitting)  # ke-3,12 and not naik 3,5
        return has_words and bool(table.numeric() and table.textual())
    if table.numeric() or _is_named_as_table(table):
        return True
    has_titles_only = len(table.sample) - len(fitting) <= (len(fitting) + 7) // 10
    return has_titles_only and not any(map(_has_spaces, fitting))


def _with_counts(name: str, head: Sequence[str]) -> Table | None:
    """A list in which most lines are one word, with a count or a rank beside it."""
    found = _rows(head, COUNT_LAST)
    mark = COUNT_LAST
    if sum(bool(row.cells[0]) for row in found) > sum(bool(row.cells[2]) for row in found):
        mark, found = COUNT_FIRST, _rows(head, COUNT_FIRST)
    counted = [row for row in found if row.cells[0] or row.cells[2]]
    single = [row for row in counted if not re.search(r" |\D,", row.cells[1])]
    if len(counted) < 2 or 2 * len(counted) <= len(found) or 2 * len(single) < len(counted):
        return None
    names = found[0].text.split()
    if len(names) > 1 and all(map(role, names)):
        return Table(name, mark, found[0]._replace(cells=["", "word", ""]), found[1:])
    return Table(name, mark, None, found)
