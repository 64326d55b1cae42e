"""The rows and cells of a table, as an editor or a spreadsheet saves them."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SEPARATORS = "\t;|,"
# These are no true separators. They stand for a word with a number after a space, or before one.
COUNT_LAST, COUNT_FIRST = BESIDE_COUNTS = "word 1", "1 word"
ONE_COLUMN = "\0"

is_number = re.compile(r"[-+−]?[.,]?\d[\d.,]*(?:%|[eE][-+]?\d+)?").fullmatch


class Record(NamedTuple):
    """A row, with the number of its first line and its text. A quoted cell may have line breaks."""

    number: int
    cells: list[str]
    text: str
    separator: str

    def cell(self, column: int) -> str:
        """A cell without the spaces around it. A row may end before its last columns."""
        return self.cells[column].strip() if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        """The cells that have anything in them. The rule of a Markdown table has none."""
        cells = [cell for cell in map(str.strip, self.cells) if cell]
        return [] if self.separator == "|" and not "".join(cells).strip("-:") else cells

    def replaced(self, column: int, value: str) -> str:
        """The row's text with another value in one cell. Cells that had quotes keep them."""
        if len(self.cells) == 1:  # a row that did not fit the columns, or a table of one
            column = 0
        cells = [*self.cells[:column], value, *self.cells[column + 1 :]]
        return self.separator.join(
            _quoted(new) if _quoted(old) in self.text else new
            for old, new in zip(self.cells, cells, strict=False)
        )


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def records(lines: Iterable[str], separator: str | None, comments: str = "") -> Iterator[Record]:
    """The rows of the lines. Without a `separator`, each row has the first that it contains."""
    rest, returned = iter(lines), deque[str]()

    def more(taken: list[str]) -> Iterator[str]:
        yield taken[0] + "\n"
        while (line := returned.popleft() if returned else next(rest, None)) is not None:
            taken.append(line)
            yield line + "\n"

    number = 1
    while (line := returned.popleft() if returned else next(rest, None)) is not None:
        taken = [line]
        own = separator or next((c for c in line.strip() if c in SEPARATORS), ONE_COLUMN)
        if own in BESIDE_COUNTS:
            cells = _beside_numbers(line, own == COUNT_FIRST)
        elif comments and line.lstrip().startswith(tuple(comments)):
            cells = []
        elif '"' not in line:
            cells = line.split(own) if separator else line.strip().split(own)
        else:
            delimiter = "\x1f" if own == ONE_COLUMN else own  # csv takes no NUL
            taken[0] = line if separator else line.strip()
            reader = csv.reader(
                more(taken), delimiter=delimiter, skipinitialspace=True, strict=True
            )
            try:
                cells = next(reader)
            except csv.Error:
                cells = []
            # Most files with tabs quote nothing, and two stray quotes may then enclose whole rows.
            if not cells or (own == "\t" and any("\t" in c and "\n" in c for c in cells)):
                returned.extendleft(reversed(taken[1:]))
                del taken[1:]
                cells = _loosely(taken[0], delimiter)
        yield Record(number, cells, "\n".join(taken), own)
        number += len(taken)


def _loosely(line: str, separator: str) -> list[str]:
    """The cells of a line that is no strict CSV. Only quotes around a whole cell are removed."""
    between = re.escape(separator)
    cell = rf'(?:^|{between})(?: *"((?:[^"]|"")*)" *(?={between}|$)|([^{between}]*))'
    return [quoted.replace('""', '"') or bare for quoted, bare in re.findall(cell, line)]


def _beside_numbers(line: str, is_count_first: bool) -> list[str]:
    """The number before a word, the word, and the number after it."""
    parts = line.split()
    before = after = ""
    while len(parts) > 1 + is_count_first and is_number(parts[-1]):
        after = parts.pop()
    if len(parts) > 1 and is_number(parts[0]):
        before = parts.pop(0)
    return [before, " ".join(parts), after]
