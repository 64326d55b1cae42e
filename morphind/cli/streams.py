"""Where the commands read and write."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from morphind.errors import MorphindError
from morphind.integrations import workers
from morphind.storage.files import replacing

_Answer = TypeVar("_Answer")

LONGEST_LINE = 1_000_000
_BLOCK = 65_536
_PATIENCE = 2  # seconds before a progress bar shows


class Lines(NamedTuple):
    """Some lines of an input, and the number of the first. A very long one comes in parts."""

    name: str
    number: int
    lines: list[str]
    goes_on: bool = False


def is_typed(options: argparse.Namespace) -> bool:
    return not options.files and options.text is None and sys.stdin.isatty()


def only(options: argparse.Namespace, *files: str) -> argparse.Namespace:
    """The options for reading other files than the command's main input."""
    return argparse.Namespace(**{**vars(options), "files": files, "text": None})


def texts(
    options: argparse.Namespace, size: int = _BLOCK, any_newline: bool = True
) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the text of each input, in pieces of up to `size` bytes, as they arrive."""
    if options.text is not None:
        data = options.text.encode(errors="surrogatepass")
        yield "-t", _decoded("-t", [data], "utf-8", any_newline)
        return
    for name in options.files or ["-"]:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as stream:
            label = "standard input" if name == "-" else name
            blocks: Iterator[bytes] = iter(
                partial(cast(io.BufferedIOBase, stream).read1, size), b""
            )
            is_watched = sys.stderr.isatty() and (options.output or not sys.stdout.isatty())
            if is_watched and not stream.isatty():
                blocks = _with_progress(blocks, label, os.fstat(stream.fileno()).st_size)
            yield label, _decoded(label, blocks, options.encoding, any_newline)


def _with_progress(blocks: Iterator[bytes], name: str, size: int) -> Iterator[bytes]:
    from tqdm import tqdm

    settings: dict[str, Any] = {"unit": "B", "unit_scale": True, "delay": _PATIENCE, "leave": False}
    with tqdm(desc=name, total=size or None, **settings) as bar:
        for block in blocks:
            yield block
            bar.update(len(block))


def _decoded(name: str, blocks: Iterable[bytes], encoding: str, any_newline: bool) -> Iterator[str]:
    letters = codecs.getincrementaldecoder(encoding)("surrogateescape")
    decoder = io.IncrementalNewlineDecoder(letters, any_newline)
    number = 1
    try:
        for block in chain(blocks, [b""]):
            piece = decoder.decode(block, final=not block)
            if "\0" in piece:
                raise UnicodeEncodeError("", piece, piece.index("\0"), 0, "")
            if not piece.isascii():
                piece.encode()  # fails on the bytes that did not decode
            number += piece.count("\n")
            if piece:
                yield piece
    except UnicodeError as cause:
        if isinstance(cause, UnicodeEncodeError):
            number += cause.object.count("\n", 0, cause.start)
        raise MorphindError(
            f"{name}:{number}: not text in the expected encoding; save it as UTF-8, or "
            "name its encoding, as in --encoding cp1252 or --encoding utf-16"
        ) from None


def batches(name: str, pieces: Iterable[str]) -> Iterator[Lines]:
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


def inputs(options: argparse.Namespace) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the lines of each input."""
    for name, pieces in texts(options):
        yield name, chain.from_iterable(batch.lines for batch in batches(name, pieces))


def sentence_batches(options: argparse.Namespace, size: int = _BLOCK) -> Iterator[Lines]:
    """The lines of all inputs, as `wc -l` counts them: a stray CR would misalign parallel files."""
    for name, pieces in texts(options, size, any_newline=False):
        for batch in batches(name, _without_lone_returns(pieces)):
            if batch.goes_on or len(batch.lines[0]) > LONGEST_LINE:
                raise MorphindError(
                    f"{name}:{batch.number}: the line has over {LONGEST_LINE:,} characters; "
                    "put one sentence on each line"
                )
            yield batch


def _without_lone_returns(pieces: Iterator[str]) -> Iterator[str]:
    """A text with no line feed within the limit of a line ends its lines with CR alone."""
    start = ""
    for piece in pieces:
        start += piece
        if "\n" in piece or len(start) > LONGEST_LINE:
            break
    has_feeds = "\n" in start
    for piece in chain([start], pieces):
        yield piece if has_feeds else piece.replace("\r", "\n")


def sentences(options: argparse.Namespace) -> Iterator[str]:
    return chain.from_iterable(batch.lines for batch in sentence_batches(options))


def each_line(
    options: argparse.Namespace, rewrite: Callable[[str], str], size: int = _BLOCK
) -> None:
    write_each(options, partial(_rewritten, rewrite), sentence_batches(options, size))


def _rewritten(rewrite: Callable[[str], str], batch: Lines) -> str:
    return "\n".join(answered(rewrite, batch)) + "\n"


def answered(answer: Callable[[str], _Answer], batch: Lines) -> list[_Answer]:
    """The answer to each line. A refusal gets the line's place."""
    answers: list[_Answer] = []
    try:
        answers.extend(map(answer, batch.lines))
    except MorphindError as error:
        raise MorphindError(f"{batch.name}:{batch.number + len(answers)}: {error}") from None
    return answers


def write_each(
    options: argparse.Namespace, work: Callable[[Any], str], parts: Iterable[Any]
) -> None:
    write(options.output, workers.mapped(work, parts, options.jobs))


def write(output: Path | None, pieces: Iterable[str]) -> None:
    with replacing(output) if output else nullcontext(sys.stdout.buffer) as stream:
        for piece in pieces:
            stream.write(piece.encode(errors="backslashreplace"))  # an argument may have any bytes
            stream.flush()


def table(rows: Sequence[Sequence[str]], left: int) -> str:
    """A table for people. Its first columns are set left, and its numbers right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = [
        [*map(str.ljust, row[:left], widths), *map(str.rjust, row[left:], widths[left:])]
        for row in rows
    ]
    return "".join("  ".join(row) + "\n" for row in cells)


def report(message: str) -> None:
    print(message, file=sys.stderr)
