"""The rows of a user lexicon, from a mapping or a file. docs/user-lexicon.md describes both."""

import re
from collections.abc import Callable, Mapping, Sequence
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

SLANG = "="  # before a standard spelling that is surely no class
_FEW = 10  # rows


class UserWord(NamedTuple):
    place: str
    word: str
    meaning: str  # a word class, an analysis, a standard spelling or nothing


def slang_test(rows: Sequence[UserWord]) -> Callable[[UserWord], bool]:
    """A test for the rows that have a standard spelling in the place of a class: bgs,bagus.

    What may be a mistyped class counts only if most rows are slang, or if it is like its word.
    """
    parts = {part for name in CLASS_NAMES for part in name.split() if len(part) > 2}

    def has_words(row: UserWord) -> bool:
        are_words = all(any(map(str.isalpha, cell)) for cell in (row.word, row.meaning))
        return are_words and not _is_meaning(row.meaning) and "<" not in row.meaning

    def is_plain(row: UserWord) -> bool:
        import difflib  # which only slang needs

        word, meaning = row.word.lower(), row.meaning.lower()
        last = meaning.split()[-1]
        is_like_class = len(last) == 1 or difflib.get_close_matches(last, parts, 1, 0.7)
        if tables.role(word) and tables.role(meaning):  # a row of names, out of its place
            return False
        return not is_like_class or difflib.SequenceMatcher(None, word, meaning).ratio() >= 0.5

    if sum(map(has_words, rows)) > max(len(rows) / 2, _FEW):
        return has_words
    return lambda row: has_words(row) and is_plain(row)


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
    if re.match(r"\s*[{[]", text):
        raise LexiconError(f"{path}:1: this is JSON; give a table, or in Python a mapping")
    found = records(text.split("\n"), None, comments="#!")
    rows = [_tidied(row) for row in found if row.filled() and not row.text.startswith("sep=")]
    word_column, class_column = 0, None
    if table := _with_header(path, rows):
        assert table.header
        del rows[: rows.index(table.header) + 1]
        if table.named("slang", "formal") and table.width > 1:
            return _slang(table, rows)
        word_column, class_column = _columns(table)
    _check_last_words(path, rows)
    _check_is_no_list(path, rows, word_column)
    return tuple(
        UserWord(f"{path}:{row.number}", row.cell(word_column), _meaning(row, class_column))
        for row in rows
    )


def _slang(table: tables.Table, rows: list[Record]) -> tuple[UserWord, ...]:
    """The rows of a table whose header says that it is slang, where no cell is a class."""
    columns = [n for n in range(table.width) if n not in table.named("number", "count")]
    typed = [*table.named("slang"), *(n for n in columns if n not in table.named("formal"))][:1]
    standard = [*table.named("formal"), *(n for n in columns if n not in typed)][:1]
    return tuple(
        UserWord(f"{table.name}:{row.number}", row.cell(a), SLANG + row.cell(b))
        for row in rows
        for a, b in zip(typed, standard, strict=False)
        if row.cell(a) and row.cell(b)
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
        is_slang = (
            table.named("slang", "formal") and sum(map(bool, map(tables.role, row.cells))) > 1
        )
        if is_slang or (classes and (words or classes[0])) or (n == 0 and words and is_known):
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
    for row in spaced:
        if not _is_meaning(row.cells[1]):
            word, label = row.cells[0].rstrip(" :=->"), row.cells[1]
            raise LexiconError(
                f"{path}:{row.number}: {label!r} is not a word class; write '{word} {label},noun' "
                f"for a compound, or '{word},{label}' for slang and its standard form"
            )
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
