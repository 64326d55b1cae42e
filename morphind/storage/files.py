"""Reading users' text files, and writing files so that a failure loses nothing."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO

from morphind.errors import MorphindError

STANDARD_OUTPUT = Path("/dev/stdout")
_DESCRIPTORS = {"/dev/stdout": 1, "/dev/stderr": 2}


def read_text(
    path: Path, error: type[MorphindError], encoding: str = "utf-8-sig", advice: str = ""
) -> str:
    try:
        return path.read_text(encoding)
    except OSError as cause:
        raise error(f"{path}: {cause.strerror}") from None
    except UnicodeError as cause:
        line = 1
        if isinstance(cause, UnicodeDecodeError):
            line += cause.object.count(b"\n", 0, cause.start)
        name = encoding.removesuffix("-sig").upper()
        raise error(f"{path}:{line}: not {name} text; save the file as UTF-8{advice}") from None


def descriptor(path: Path) -> int | None:
    """The number of the open file that a path such as /dev/stdout or /dev/fd/3 stands for."""
    name = path.as_posix()
    if name.startswith(("/dev/fd/", "/proc/self/fd/")) and re.fullmatch("[0-9]+", path.name):
        return int(path.name)
    return _DESCRIPTORS.get(name)


def writing(path: Path) -> AbstractContextManager[BinaryIO]:
    """Open an output. A regular file is replaced only once the block has succeeded."""
    if (number := descriptor(path)) is not None:  # opening its name would undo the shell's >>
        return os.fdopen(number, "wb", closefd=False)
    if path.exists() and not path.is_file():  # a device or a pipe
        return path.open("wb")
    return _replacing(path)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    target = Path(os.path.realpath(path))
    try:
        mode = stat.S_IMODE(path.stat().st_mode)
    except FileNotFoundError:
        mode = None
    if mode is not None and not (mode & 0o222 and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "the file is read-only", os.fspath(path))
    # On Windows, a draft made anywhere else would keep the access list of that other folder.
    draft = target.with_name(f".morphind-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as stream:
            if mode is not None:
                draft.chmod(mode)
            yield stream
        draft.replace(target)
    except OSError as cause:
        if cause.filename not in (None, os.fspath(draft)):
            raise  # it is about an input
        raise OSError(cause.errno, cause.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
