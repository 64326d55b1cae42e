"""The layout that grammar files and model files share: a checked header, then packed arrays."""

import json
import re
import struct
import sys
import zlib
from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from morphind.errors import MorphindError

_PREAMBLE = struct.Struct("<8sIII")  # magic, version, checksum of the rest, length of the header

Place = Sequence[int]  # where an array starts in the body, and its packed size


class Kind(NamedTuple):
    """A kind of file: how it starts, and what messages say of it."""

    magic: bytes
    version: int
    noun: str
    title: str
    verb: str
    error: type[MorphindError]

    def read(self, path: Path) -> bytes:
        try:
            return path.read_bytes()
        except OSError as cause:
            raise self.error(f"{path}: cannot read the {self.noun}: {cause.strerror}") from None


def _little_endian(values: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values


class ContainerWriter:
    """Collects the arrays of a file. The header is the place to say where each one lies."""

    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self._body = b""

    def add(self, values: "array[int]") -> Place:
        start = len(self._body)
        self._body += zlib.compress(_little_endian(values))
        return start, len(self._body) - start

    def add_lines(self, lines: Sequence[str]) -> Place:
        return self.add(array("B", "".join(f"{line}\n" for line in lines).encode()))

    def finish(self, header: Mapping[str, Any]) -> bytes:
        head = json.dumps(header, sort_keys=True).encode()
        rest = head + self._body
        kind = self._kind
        return _PREAMBLE.pack(kind.magic, kind.version, zlib.crc32(rest), len(head)) + rest


class Container:
    """The contents of a file. `name` is what error messages call it."""

    def __init__(self, kind: Kind, data: bytes, name: str) -> None:
        self.name = name
        self._kind = kind
        if len(data) < _PREAMBLE.size or not data.startswith(kind.magic):
            raise kind.error(f"{name}: not a {kind.title}")
        _, version, checksum, length = _PREAMBLE.unpack_from(data)
        if version > kind.version:
            raise kind.error(
                f"{name}: written by a newer morphind (format {version}, and this one reads up to "
                f"{kind.version}); upgrade morphind"
            )
        rest = memoryview(data)[_PREAMBLE.size :]
        if version < 1 or zlib.crc32(rest) != checksum:
            raise self.damaged()
        try:
            self.header: dict[str, Any] = json.loads(bytes(rest[:length]))
        except ValueError:
            raise self.damaged() from None
        self._body = rest[length:]

    def damaged(self) -> MorphindError:
        kind = self._kind
        return kind.error(
            f"{self.name}: the {kind.noun} file is damaged; {kind.verb} it again, or reinstall "
            "morphind"
        )

    def unpack(self, code: str, place: Place) -> "array[int]":
        try:
            start, size = place
            return _little_endian(array(code, zlib.decompress(self._body[start : start + size])))
        except (ValueError, TypeError, zlib.error):
            raise self.damaged() from None

    def strings(self, values: Any, pattern: str = ".+") -> list[str]:
        """A list from the header, which must be of strings like the pattern."""
        if not isinstance(values, list) or not all(map(re.compile(pattern).fullmatch, values)):
            raise self.damaged()
        return values

    def lines(self, place: Place) -> list[str]:
        return str(self.unpack("B", place), "utf-8").split("\n")[:-1]


@lru_cache(4)
def reopened(cls: Callable[[bytes, str], Any], data: bytes, name: str) -> Any:
    """Unpickles a user's file, once in each process however many tasks bring it along."""
    return cls(data, name)
