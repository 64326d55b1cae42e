"""What grammars and models have in common: how they are opened, shared and pickled."""

import mmap
import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from morphind.storage.container import Container, FileKind

StrPath = str | os.PathLike[str]
_Self = TypeVar("_Self", bound="Stored")

DATA = Path(__file__).parent.parent / "data"


class Stored:
    """A file in memory. A subclass names its kind and the shipped file, and reads the contents."""

    KIND: ClassVar[FileKind]
    SHIPPED: ClassVar[Path]

    def __init__(self, data: bytes | mmap.mmap, name: str) -> None:
        self.data = data
        self.name = name
        self.file = Container(self.KIND, data, name)
        with self.reading():
            self._read(self.file)

    def _read(self, file: Container) -> None:
        raise NotImplementedError

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Contents of the wrong shape, which pass the checksum, are reported as damage."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self.file.damaged() from None

    @classmethod
    def open(cls: type[_Self], source: "StrPath | _Self | None" = None) -> _Self:
        """The file at a path, or with no path the shipped one, which is read only once."""
        if isinstance(source, cls):
            return source
        if not source:
            shipped: _Self = _shipped(cls)  # type: ignore[arg-type]
            return shipped
        assert not isinstance(source, Stored)
        try:
            # The shipped file stays as it is, so processes can share it, and need not copy it.
            data = _mapped(cls.SHIPPED) if source is cls.SHIPPED else Path(source).read_bytes()
        except OSError as cause:
            message = f"{source}: cannot read the {cls.KIND.noun}: {cause.strerror}"
            raise cls.KIND.error(message) from None
        return cls(data, os.fspath(source))

    @property
    def is_shipped(self) -> bool:
        return self.name == os.fspath(self.SHIPPED)

    def __reduce__(self) -> tuple[Any, ...]:
        # Another machine has the shipped file, but not a user's.
        if self.is_shipped:
            return _shipped, (type(self),)
        return shared, (type(self), self.data, self.name)


def _mapped(path: Path) -> bytes | mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.peek() else b""


@cache
def _shipped(cls: Any) -> Any:
    return cls.open(cls.SHIPPED)


@lru_cache(16)
def shared(cls: Callable[..., Any], *arguments: Hashable) -> Any:
    """Unpickles. Equal pickles give one object, so that a worker's tasks share data and caches."""
    return cls(*arguments)
