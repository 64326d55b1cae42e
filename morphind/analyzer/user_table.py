"""The rows of a user lexicon, from a mapping or a file. docs/user-lexicon.md describes both."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from morphind import symbols
from morphind.errors import LexiconError
from morphind.storage.files import read_text
from morphind.text import tables
from morphind.text.records import ONE_COLUMN, Record, records

# Each class by its name: its symbol, then its MorphInd letter, its UPOS and its Indonesian names.
CLASSES = {
    "noun": (symbols.NOUN, "n", "nomina", "kata benda"),
    "verb": (symbols.VERB, "v", "verba", "kata kerja"),
    "adjective": (symbols.ADJECTIVE, "a", "adj", "adjektiva", "kata sifat"),
    "adverb": (symbols.ADVERB, "d", "adv", "adverbia", "kata keterangan"),
    "name": (symbols.NOUN, "propn", "nama", "abbreviation", "singkatan"),
    "whole": (symbols.NOUN, "keep", "utuh"),
}
CLASS_NAMES = {alias: name for name, (_, *others) in CLASSES.items() for alias in (name, *others)}


class UserWord(NamedTuple):
    place: str
    word: str
    meaning: str  # a word class, an analysis or nothing


def from_mapping(words: Mapping[str, str]) -> tuple[UserWord, ...]:
    found = []
    for word, meaning in words.items():
        place = f"user_lexicon[{word!r}]"
        if not (isinstance(word, str) and isinstance(meaning, str | None)):
            raise LexiconError(
                f"{place}: a word and its class are each a str, not {word!r} and {meaning!r}; "
                'for no class, give ""'
            )
        found.append(UserWord(place, word.strip(), (meaning or "").strip()))
    return tuple(found)


def from_file(path: Path, encoding: str = "utf-8-sig") -> tuple[UserWord, ...]:
    """The file is UTF-8, or else in the encoding that a command was given for its input."""
    try:
        text = read_text(path, LexiconError)
    except LexiconError:
        text = read_text(path, LexiconError, encoding, ", or name its --encoding")
    found = records(text.split("\n"), None, comments="#!")
    rows = [_tidied(row) for row in found if row.filled() and not row.text.startswith("sep=")]
    word_column, class_column = 0, None
    if table := _with_header(path, rows):
        assert table.header
        word_column, class_column = _columns(table)
        del rows[: rows.index(table.header) + 1]
    _check_last_words(path, rows)
    _check_is_no_list(path, rows, word_column)
    return tuple(
        UserWord(f"{path}:{row.number}", row.cell(word_column), _meaning(row, class_column))
        for row in rows
    )


def _meaning(row: Record, column: int | None) -> str:
    """Without names, the class is in the second column, or after tabs that line the classes up."""
    if column is not None:
        return row.cell(column)
    later = next(filter(None, row.cells[1:]), "")
    return later if _is_meaning(later) else row.cell(1)


def _is_meaning(cell: str) -> bool:
    return cell.lower() in CLASS_NAMES or ">_" in cell or ">+" in cell


def _tidied(row: Record) -> Record:
    """On a line without a separator, the last word is the class."""
    cells = row.cells[0].rsplit(maxsplit=1) if row.separator == ONE_COLUMN else row.cells
    return row._replace(cells=[" ".join(cell.split()) for cell in cells])


def _with_header(path: Path, rows: list[Record]) -> tables.Table | None:
    """The table, if one of its first rows names its columns. No entry can stand above that row."""
    for n, row in enumerate(rows[: tables.MOST_TITLES + 1]):
        if any(map(_is_meaning, row.cells[1:])) and not any(map(tables.role, row.cells[2:])):
            break  # kelas,noun and istilah,nama are entries
        table = tables.Table(str(path), row.separator, row, rows[n + 1 : tables.HEAD])
        words, classes = table.named("word"), table.named("class")
        is_known = all(map(tables.role, row.filled()))
        if row.separator == ONE_COLUMN and not is_known:
            continue  # a title: Daftar Kata
        if (classes and (words or classes[0])) or (n == 0 and words and is_known):
            return table
    return None


def _columns(table: tables.Table) -> tuple[int, int | None]:
    """The columns of the words and of their classes. Any other is the user's own notes."""
    assert table.header
    columns = range(table.width)
    classes = table.named("class") or [
        n for n in columns[1:] if any(map(_is_meaning, table.values(n)))
    ]
    unnamed = [n for n in columns if not tables.role(table.header.cell(n))]
    before = [n for n in unnamed if classes and n < classes[0] and n not in table.numeric()]
    words = table.named("word")[:1] or before or [n for n in table.named("other", "text") if not n]
    if len(words) != 1:
        raise LexiconError(
            f"{table.name}:{table.header.number}: no column is plainly the words; name one of "
            f"these 'word': {table.listing()}"
        )
    if classes := [n for n in classes if n not in words]:
        return words[0], classes[0]
    return words[0], table.width if table.width > 1 else None


def _check_is_no_list(path: Path, rows: list[Record], column: int) -> None:
    """Refuse the numbers and dashes of a list, which would become a part of each word."""
    if rows and all(re.search(r"^(?:\d+[.)]?|-) | -$", row.cell(column)) for row in rows):
        raise LexiconError(
            f"{path}:{rows[0].number}: {rows[0].cell(column)!r} has the number or dash of a list; "
            "write each line as word,class"
        )


def _check_last_words(path: Path, rows: list[Record]) -> None:
    """Refuse a line whose last word may be its class or a part of it: vitamin A, papan nama.

    Other lines of the file can show that it has classes after spaces, written in that way.
    """
    spaced = [row for row in rows if row.separator == ONE_COLUMN and row.cell(1)]
    doubtful = [row for row in spaced if _may_end_a_compound(*row.cells)]
    labels = {row.cells[1] for row in spaced}
    has_capitals = (
        labels & {"N", "V"} and len(spaced) == len(rows) > 1 and all(map(str.isupper, labels))
    )
    for row in doubtful:
        if not (has_capitals if row.cells[1].isupper() else len(doubtful) < len(spaced)):
            word, label = row.cells
            raise LexiconError(
                f"{path}:{row.number}: {label!r} may be a class or the end of a compound; write "
                f"'{word},{label}' or '{word} {label},noun'"
            )


def _may_end_a_compound(word: str, label: str) -> bool:
    if len(label) == 1 and label.lower() in CLASS_NAMES:
        return label not in "nv"
    return label == "nama" and word.islower()
