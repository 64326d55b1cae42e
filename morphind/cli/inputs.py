"""A command's inputs, each as plain lines or as one column of a table."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeVar

from morphind.analyzer.analyzer import Analyzer
from morphind.cli import streams
from morphind.errors import MorphindError
from morphind.integrations.workers import mapped
from morphind.text import lines, tables
from morphind.text.lines import Lines
from morphind.text.records import Record

_Answer = TypeVar("_Answer")

# What a command takes. `words` may have counts beside them, even after a space. `cells` are words
# or texts. `sentences` would be out of step with other files if a column were chosen unasked, so
# it must be named as texts. `lines` are a table only with --column.
Content = Literal["words", "cells", "sentences", "lines"]


class Rows(NamedTuple):
    """Rows of a table that is written back, each with its cell in the column."""

    column: int
    rows: list[tuple[Record, str | None]]

    def rewritten(self, rewrite: Callable[[str], str]) -> str:
        return "".join(
            (row.replaced(self.column, rewrite(cell)) if cell else row.text) + "\n"
            for row, cell in self.rows
        )


class Source(NamedTuple):
    """One input. If it is a table, `column` is the one to read."""

    name: str
    pieces: Iterator[str]
    table: tables.Table | None = None
    column: int = 0

    def rows(self) -> Iterator[tuple[Record, str | None]]:
        assert self.table
        whole = lines.whole(lines.in_lines(self.name, self.pieces))
        return self.table.read(lines.each(whole), self.column)

    def row_batches(self, size: int) -> Iterator[list[tuple[Record, str | None]]]:
        """Rows of about `size` characters in all. A row of several lines ends its batch."""
        batch, length = [], 0
        for row, cell in self.rows():
            batch.append((row, cell))
            length += len(row.text) + 1
            if length >= size or "\n" in row.text:
                yield batch
                batch, length = [], 0
        if batch:
            yield batch

    def rows_to_rewrite(self) -> Iterator[Rows]:
        return (Rows(self.column, rows) for rows in self.row_batches(streams.BLOCK))

    def batches(self, size: int = streams.BLOCK) -> Iterator[Lines]:
        """The lines or, for a table, a line for each row. A row without the cell gives a blank."""
        if not self.table:
            return lines.in_lines(self.name, self.pieces)
        return (
            Lines(
                self.name, rows[0][0].number, [" ".join((cell or "").split()) for _, cell in rows]
            )
            for rows in self.row_batches(size)
        )


def sources(
    options: argparse.Namespace, content: Content, size: int = streams.BLOCK
) -> Iterator[Source]:
    wanted = options.column
    is_plain = options.no_table or content == "lines" or getattr(options, "pretokenized", False)
    is_plain = is_plain or options.text is not None or streams.is_typed(options)
    for name, pieces in streams.texts(options, size):
        if is_plain and wanted is None:
            yield Source(name, pieces)
            continue
        spaces = content == "words"
        start, head = _start(pieces, wanted is not None, spaces)
        table = tables.recognized(name, head, wanted, spaces)
        column = table.column(wanted, by_name_only=content == "sentences") if table else 0
        yield Source(name, chain(start, pieces), table, column)


def _start(pieces: Iterator[str], is_table: bool, spaces: bool) -> tuple[list[str], list[str]]:
    """The first pieces, and their lines. A program that waits for each answer gets it if it can."""
    start: list[str] = []
    count = size = 0
    for piece in pieces:
        start.append(piece)
        count, size = count + piece.count("\n"), size + len(piece)
        is_table = is_table or (count < tables.HEAD and tables.may_be_rows(piece, spaces))
        if (
            count >= tables.HEAD
            or size > lines.LONGEST_LINE
            or (piece[-1] == "\n" and not is_table)
        ):
            return start, "".join(start).split("\n", tables.HEAD)[:-1]
    return start, "".join(start).split("\n")


def plain_lines(options: argparse.Namespace) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the lines of each input, in a format that is no table of texts."""
    for name, pieces in streams.texts(options):
        yield name, lines.each(lines.whole(lines.in_lines(name, pieces)))


def sentences(options: argparse.Namespace, *files: str) -> Iterator[str]:
    """The lines of the input, or of other files."""
    inputs = plain_lines(streams.only(options, *files) if files else options)
    return chain.from_iterable(found for _, found in inputs)


def sentence_batches(
    options: argparse.Namespace, content: Content = "sentences", size: int = streams.BLOCK
) -> Iterator[Lines]:
    for source in sources(options, content, size):
        yield from lines.whole(source.batches(size))


def word_counts(options: argparse.Namespace, analyzer: Analyzer) -> dict[str, float]:
    """The words of texts and of tables, with their counts."""
    from morphind.text.frequencies import counted

    counts: dict[str, float] = defaultdict(float)
    for source in sources(options, "words"):
        found: Iterable[tuple[str, float]]
        if source.table:
            found = counted(source.table, source.column, source.rows())
        else:
            found = ((line, 1) for line in lines.each(source.batches()))
        for text, count in found:
            for word in analyzer.tokenizer.words(text):
                counts[word] += count
    return counts


def answered(answer: Callable[[str], _Answer], batch: Lines) -> list[_Answer]:
    """The answer to each line. A refusal gets the line's place."""
    answers: list[_Answer] = []
    try:
        answers.extend(map(answer, batch.lines))
    except MorphindError as error:
        raise MorphindError(f"{batch.name}:{batch.number + len(answers)}: {error}") from None
    return answers


def each_line(
    options: argparse.Namespace,
    rewrite: Callable[[str], str],
    content: Content = "sentences",
    size: int = streams.BLOCK,
) -> None:
    write_each(options, partial(_rewritten, rewrite), sentence_batches(options, content, size))


def _rewritten(rewrite: Callable[[str], str], batch: Lines) -> str:
    return "\n".join(answered(rewrite, batch)) + "\n"


def write_each(
    options: argparse.Namespace, work: Callable[[Any], str], parts: Iterable[Any]
) -> None:
    streams.write(options.output, mapped(work, parts, options.jobs))
