"""A user lexicon's table, as typed in an editor or saved from a spreadsheet."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from morphind.errors import LexiconError
from morphind.files import read_text

_SEPARATORS = "\t;,|"
_COLUMN_NAMES = {
    *("word", "words", "root", "roots", "lemma", "form", "entry", "term"),
    *("class", "word class", "pos", "upos", "type", "tag", "category", "analysis"),
    *("kata", "kata dasar", "kelas", "kelas kata", "jenis", "kategori", "analisis"),
}
_TITLE_ROWS = 5


class Row(NamedTuple):
    place: str
    word: str
    meaning: str  # a word class, an analysis or nothing


def read_rows(path: Path) -> list[Row]:
    rows = list(_rows(path))
    for n, row in enumerate(rows[: _TITLE_ROWS + 1]):
        names = [cell.lower().replace("_", " ") for cell in (row.word, row.meaning) if cell]
        if names[-1] in _COLUMN_NAMES and (row.meaning or n == 0):
            return rows[n + 1 :]
    return rows


def _rows(path: Path) -> Iterator[Row]:
    for number, line in enumerate(read_text(path, LexiconError).split("\n"), 1):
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
        # Columns past the second are the user's own notes.
        word, meaning, *_ = [" ".join(cell.split()) for cell in (*cells, "", "")]
        if word:
            yield Row(place, word, meaning)
        elif any(map(str.strip, cells)):
            raise LexiconError(f"{place}: the first column, which holds the word, is empty")
