"""Reading users' text files, and writing files so that a failure loses nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from morphind.errors import MorphindError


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


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once the block has succeeded."""
    if path.exists() and not path.is_file():  # /dev/stdout, a pipe
        with path.open("wb") as stream:
            yield stream
        return
    import shutil  # these two are slow to import
    import tempfile

    target = path.resolve()
    draft = None
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".morphind-") as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as stream:
                yield stream
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as cause:
        if draft and cause.filename not in (None, os.fspath(draft)):
            raise  # it is about an input
        raise OSError(cause.errno, cause.strerror, os.fspath(path)) from None
