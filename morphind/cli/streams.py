"""Where the commands read and write: files and standard streams, as text."""

import argparse
import codecs
import errno
import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, BinaryIO, cast

from morphind.errors import MorphindError
from morphind.storage.files import descriptor, writing
from morphind.text.lines import with_line_feeds

BLOCK = 65_536
_PATIENCE = 2  # seconds before a progress bar shows


def is_typed(options: argparse.Namespace) -> bool:
    return not options.files and options.text is None and _standard("input", sys.stdin).isatty()


def is_read_by_a_person(options: argparse.Namespace) -> bool:
    return not options.output and bool(sys.stdout and sys.stdout.isatty())


def only(options: argparse.Namespace, *files: str) -> argparse.Namespace:
    """The options for reading other files than the command's main input."""
    return argparse.Namespace(**{**vars(options), "files": files, "text": None})


def texts(options: argparse.Namespace, size: int = BLOCK) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the text of each input, in pieces of up to `size` bytes, as they arrive."""
    if options.text is not None:
        data = options.text.encode(errors="surrogatepass")
        yield "-t", with_line_feeds(_decoded("-t", [data], "utf-8"))
        return
    for name in options.files or ["-"]:
        label = "standard input" if name == "-" else name
        with (
            nullcontext(_standard("input", sys.stdin)) if name == "-" else Path(name).open("rb")
        ) as stream:
            _check_is_not_output(label, stream, options.output)
            blocks = iter(partial(cast(io.BufferedIOBase, stream).read1, size), b"")
            if _is_watched(options) and not stream.isatty():
                blocks = _with_progress(blocks, label, os.fstat(stream.fileno()).st_size)
            yield label, with_line_feeds(_decoded(label, blocks, options.encoding))


def _standard(name: str, stream: Any) -> BinaryIO:
    if stream is None:
        raise MorphindError(f"standard {name} is closed")
    return cast(BinaryIO, stream.buffer)


def _check_is_not_output(name: str, stream: IO[bytes], output: Path | None) -> None:
    """With `stem words >> words`, the file would grow without end."""
    with suppress(OSError):  # a stream that is no file is not that one
        number = descriptor(output) if output else _standard("output", sys.stdout).fileno()
        status = os.fstat(stream.fileno())
        if number and stat.S_ISREG(status.st_mode) and os.path.samestat(status, os.fstat(number)):
            raise MorphindError(f"{name}: the input is also the output; -o can replace a file")


def _is_watched(options: argparse.Namespace) -> bool:
    """Whether a terminal is free to show progress."""
    is_terminal = [bool(stream and stream.isatty()) for stream in (sys.stderr, sys.stdout)]
    to_file = options.output and descriptor(options.output) is None
    return is_terminal[0] and bool(to_file or not is_terminal[1])


def _with_progress(blocks: Iterator[bytes], name: str, size: int) -> Iterator[bytes]:
    from tqdm import tqdm

    settings: dict[str, Any] = {"unit": "B", "unit_scale": True, "delay": _PATIENCE, "leave": False}
    with tqdm(desc=name, total=size or None, **settings) as bar:
        for block in blocks:
            yield block
            bar.update(len(block))


def _decoded(name: str, blocks: Iterable[bytes], encoding: str) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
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


@contextmanager
def opened(output: Path | None) -> Iterator[BinaryIO]:
    """A file to write, or standard output."""
    if output and descriptor(output) != 1:
        with writing(output) as stream:
            yield stream
        return
    try:
        yield _standard("output", sys.stdout)
        sys.stdout.flush()
    except OSError as cause:
        if cause.errno == errno.EINVAL and not cause.filename and sys.platform == "win32":
            raise BrokenPipeError from None  # that is how Windows reports a closed pipe
        raise


def write(output: Path | None, pieces: Iterable[str]) -> None:
    with opened(output) as stream:
        for piece in pieces:
            stream.write(piece.encode(errors="backslashreplace"))  # an argument may have any bytes
            stream.flush()


def aligned(rows: Sequence[Sequence[str]], left: int) -> str:
    """A table for people. Its first columns are set left, and its numbers right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = [
        [*map(str.ljust, row[:left], widths), *map(str.rjust, row[left:], widths[left:])]
        for row in rows
    ]
    return "".join("  ".join(row) + "\n" for row in cells)


def report(message: str) -> None:
    if sys.stderr:  # or print would write to standard output
        print(message, file=sys.stderr)
