"""Where the commands read and write."""

import argparse
import codecs
import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from morphind.errors import MorphindError
from morphind.files import replacing

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]

LONGEST_LINE = 1_000_000


def add_command(commands: "Commands", name: str, summary: str) -> argparse.ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}."
    return commands.add_parser(name, help=summary, description=description)


def add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: standard input")
    parser.add_argument("-t", "--text", help="read this text in place of files")
    add_encoding(parser)


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", type=_encoding, default="utf-8", help="default: utf-8")


def add_output(parser: argparse.ArgumentParser, default: str = "standard output") -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="PATH", help=f"default: {default}")


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None
    return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name


def positive(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def is_typed(options: argparse.Namespace) -> bool:
    return not options.files and options.text is None and sys.stdin.isatty()


def texts(
    options: argparse.Namespace, limit: int = 65_536, newline: str | None = None
) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the text of each input, in lines that are cut at `limit`, unless it is 0."""
    if options.text is not None:
        yield "-t", _pieces("-t", io.StringIO(options.text, newline), limit)
        return
    for name in options.files or ["-"]:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as stream:
            label = "standard input" if name == "-" else name
            text = io.TextIOWrapper(stream, options.encoding, "surrogateescape", newline)
            yield label, _pieces(label, text, limit)
            text.detach()


def inputs(options: argparse.Namespace) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the lines of each input."""
    for name, lines in texts(options, limit=0):
        yield name, map(str.rstrip, lines, repeat("\n"))


def sentences(options: argparse.Namespace) -> Iterator[str]:
    """The lines of all inputs, as `wc -l` counts them: a stray CR would misalign parallel files."""
    for name, lines in texts(options, LONGEST_LINE + 1, newline="\n"):
        for number, line in enumerate(lines, 1):
            if len(line) > LONGEST_LINE:
                raise MorphindError(
                    f"{name}:{number}: the line has over {LONGEST_LINE:,} characters; "
                    "put one sentence on each line"
                )
            if number == 1 and line[-1] == "\r":  # a file whose lines all end in CR alone
                yield from line[:-1].split("\r")
            else:
                yield line


def only(options: argparse.Namespace, *files: str) -> argparse.Namespace:
    """The options for reading other files than the command's main input."""
    return argparse.Namespace(files=files, text=None, encoding=options.encoding)


def _pieces(name: str, stream: TextIO, limit: int) -> Iterator[str]:
    number = 1
    try:
        for piece in iter(partial(stream.readline, limit), "") if limit else stream:
            if "\0" in piece:
                raise UnicodeError
            if not piece.isascii():
                piece.encode()  # fails on the bytes that did not decode
            yield piece
            number += piece[-1] == "\n"
    except UnicodeError:
        raise MorphindError(
            f"{name}:{number}: not text in the expected encoding; save it as UTF-8, or "
            "name its encoding, as in --encoding cp1252 or --encoding utf-16"
        ) from None


def report(message: str) -> None:
    print(message, file=sys.stderr)


def table(rows: Sequence[Sequence[str]], left: int) -> Iterator[str]:
    """The lines of a table for people. Its first columns are set left, and its numbers right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [*map(str.ljust, row[:left], widths), *map(str.rjust, row[left:], widths[left:])]
        yield "  ".join(cells) + "\n"


def write(output: Path | None, pieces: Iterable[str]) -> None:
    with replacing(output) if output else nullcontext(sys.stdout.buffer) as stream:
        text = io.TextIOWrapper(stream, "utf-8", newline="\n", line_buffering=stream.isatty())
        try:
            text.writelines(pieces)
        finally:
            text.detach()  # flushes, and leaves the stream open


def each_line(options: argparse.Namespace, rewrite: Callable[[str], str]) -> None:
    write(options.output, (rewrite(line) + "\n" for line in sentences(options)))
