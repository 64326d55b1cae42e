"""The lines of a text that comes in pieces."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from morphind.errors import MorphindError

LONGEST_LINE = 1_000_000


class Lines(NamedTuple):
    """Some lines of an input, and the number of the first. A very long one comes in parts."""

    name: str
    number: int
    lines: list[str]
    goes_on: bool = False


def with_line_feeds(pieces: Iterator[str]) -> Iterator[str]:
    """The text with a bare line feed at the end of each line, as `wc -l` counts lines.

    A stray carriage return becomes a space, since an extra line would misalign parallel files. It
    ends lines only in a text that has no line feed within the limit of a line.
    """
    start = ""
    for piece in pieces:
        start += piece
        if "\n" in piece or len(start) > LONGEST_LINE:
            break
    is_line_end = "\r" in start and "\n" not in start
    held = ""  # returns, which a line feed may yet follow
    for piece in chain([start], pieces):
        if is_line_end:
            piece = piece.replace("\r", "\n")
        elif held or "\r" in piece:
            text = held + piece
            piece = text.rstrip("\r")
            held = text[len(piece) :][:LONGEST_LINE]
            piece = re.sub(r"(?<!\r)\r+\n", "\n", piece).replace("\r", " ")
        if piece:
            yield piece


def in_lines(name: str, pieces: Iterable[str]) -> Iterator[Lines]:
    """The lines of a text. One that is past the limit is cut at spaces."""
    number, rest = 1, ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        if lines:
            yield Lines(name, number, lines)
            number += len(lines)
        elif len(rest) > LONGEST_LINE:
            part, space, rest = rest.rpartition(" ")
            if not space:
                raise MorphindError(
                    f"{name}:{number}: over {LONGEST_LINE:,} characters without a space"
                )
            yield Lines(name, number, [part], goes_on=True)
    if rest:
        yield Lines(name, number, [rest])


def whole(batches: Iterable[Lines]) -> Iterator[Lines]:
    """The same batches, for work that cannot take a line in parts."""
    for batch in batches:
        if batch.goes_on or len(batch.lines[0]) > LONGEST_LINE:
            raise MorphindError(
                f"{batch.name}:{batch.number}: the line has over {LONGEST_LINE:,} characters; "
                "put one sentence on each line"
            )
        yield batch


def each(batches: Iterable[Lines]) -> Iterator[str]:
    return chain.from_iterable(batch.lines for batch in batches)
