"""The rows of a user lexicon, from a mapping or a file. docs/user-lexicon.md describes both."""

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
    word_column, class_column = 0, 1
    for n, row in enumerate(rows[: tables.MOST_TITLES + 1]):
        table = tables.Table(str(path), row.separator, row, rows[n + 1 : tables.HEAD])
        if _names_columns(table, is_first=n == 0):
            word_column, class_column = _columns(table)
            del rows[: n + 1]
            break
    _check_last_words(path, rows)
    return tuple(
        UserWord(f"{path}:{row.number}", row.cell(word_column), row.cell(class_column))
        for row in rows
    )


def _tidied(row: Record) -> Record:
    """On a line without a separator, the last word is the class."""
    cells = row.cells[0].rsplit(maxsplit=1) if row.separator == ONE_COLUMN else row.cells
    return row._replace(cells=[" ".join(cell.split()) for cell in cells])


def _names_columns(table: tables.Table, is_first: bool) -> bool:
    assert table.header
    words, classes = table.named("word"), table.named("class")
    if classes:
        return bool(words or classes[0])  # kelas,noun is an entry
    others = table.header.cells[1:]
    if words == [0] and not any(others):
        return is_first
    return bool(words) and all(tables.role(name) for name in others if name)


def _columns(table: tables.Table) -> tuple[int, int]:
    """The columns of the words and of their classes. Any other is the user's own notes."""
    assert table.header
    classes = table.named("class")
    unnamed = [n for n in range(table.width) if not tables.role(table.header.cell(n))]
    before = [n for n in unnamed if classes and n < classes[0] and n not in table.numeric()]
    words = table.named("word")[:1] or before or [n for n in table.named("other", "text") if not n]
    if len(words) != 1:
        raise LexiconError(
            f"{table.name}:{table.header.number}: no column is plainly the words; name one of "
            f"these 'word': {table.listing()}"
        )
    return words[0], classes[0] if classes else max(table.width, 1)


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
