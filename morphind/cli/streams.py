"""Where the commands read and write."""

import argparse
import codecs
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from morphind.errors import MorphindError
from morphind.files import replacing

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]


def add_command(commands: "Commands", name: str, summary: str) -> argparse.ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}."
    return commands.add_parser(name, help=summary, description=description)


def add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: standard input")
    parser.add_argument("-t", "--text", help="read this text in place of files")
    parser.add_argument("--encoding", type=_encoding, default="utf-8", help="default: utf-8")


def add_output(parser: argparse.ArgumentParser, default: str = "standard output") -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="PATH", help=f"default: {default}")


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None
    return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name


def is_typed(options: argparse.Namespace) -> bool:
    return not options.files and options.text is None and sys.stdin.isatty()


def texts(options: argparse.Namespace, limit: int = 65_536) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the text of each input, in lines that are cut at `limit`, unless it is 0."""
    if options.text is not None:
        yield "-t", _pieces("-t", io.StringIO(options.text, newline=None), limit)
        return
    for name in options.files or ["-"]:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as stream:
            label = "standard input" if name == "-" else name
            text = io.TextIOWrapper(stream, options.encoding, errors="surrogateescape")
            yield label, _pieces(label, text, limit)
            text.detach()


def inputs(options: argparse.Namespace) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the lines of each input."""
    for name, lines in texts(options, limit=0):
        yield name, map(str.rstrip, lines, repeat("\n"))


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


def write(output: Path | None, pieces: Iterable[str]) -> None:
    with replacing(output) if output else nullcontext(sys.stdout.buffer) as stream:
        text = io.TextIOWrapper(stream, "utf-8", newline="\n", line_buffering=stream.isatty())
        try:
            text.writelines(pieces)
        finally:
            text.detach()  # flushes, and leaves the stream open
