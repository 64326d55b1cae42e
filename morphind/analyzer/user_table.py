"""A user lexicon's table, as typed in an editor or saved from a spreadsheet."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from morphind.errors import LexiconError
from morphind.storage.files import read_text

_SEPARATORS = "\t;,|"
_WORD_COLUMNS = {"word", "words", "root", "roots", "lemma", "form", "entry", "kata", "kata dasar"}
_CLASS_COLUMNS = {
    *("class", "word class", "pos", "upos", "type", "tag", "category", "analysis"),
    *("kelas", "kelas kata", "jenis", "kategori", "analisis"),
}
_TITLE_ROWS = 5


class Row(NamedTuple):
    place: str
    word: str
    meaning: str  # a word class, an analysis or nothing


class Table(NamedTuple):
    """A user's file. It is UTF-8, or else in the encoding that a command was given."""

    path: Path
    encoding: str = "utf-8-sig"

    def rows(self) -> list[Row]:
        try:
            text = read_text(self.path, LexiconError)
        except LexiconError:
            text = read_text(self.path, LexiconError, self.encoding, ", or name its --encoding")
        return _rows(list(_lines(self.path, text)))


def _rows(lines: list[tuple[str, list[str]]]) -> list[Row]:
    word_column, class_column = 0, 1
    for n, (_, cells) in enumerate(lines[: _TITLE_ROWS + 1]):
        names = [cell.lower().replace("_", " ") for cell in cells]
        words = [column for column, name in enumerate(names) if name in _WORD_COLUMNS]
        classes = [column for column, name in enumerate(names) if name in _CLASS_COLUMNS]
        # A row such as "kelas,noun" is an entry, and names no column.
        if (classes and (words or classes[0])) or (n == 0 and words and not any(names[1:])):
            word_column, class_column = [*words, 0][0], [*classes, 1][0]
            del lines[: n + 1]
            break
    # Other columns are the user's own notes.
    rows = [(place, dict(enumerate(cells))) for place, cells in lines]
    return [Row(place, row.get(word_column, ""), row.get(class_column, "")) for place, row in rows]


def _lines(path: Path, text: str) -> Iterator[tuple[str, list[str]]]:
    for number, line in enumerate(text.split("\n"), 1):
        place = f"{path}:{number}"
        line = line.strip()
        if line.startswith(("#", "!", "sep=")):
            continue
        if separator := next((c for c in line if c in _SEPARATORS), None):
            try:
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            except csv.Error as cause:
                raise LexiconError(f"{place}: {cause}") from None
        else:
            cells = line.strip('"').rsplit(maxsplit=1)
        if any(cells := [" ".join(cell.split()) for cell in cells]):
            yield place, cells
