"""The layout that grammar files and model files share: a checked header, then arrays."""

import json
import mmap
import re
import struct
import sys
import zlib
from array import array
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from morphind.errors import MorphindError

_PREAMBLE = struct.Struct("<8sIII")  # magic, version, checksum of the rest, length of the header
_ALIGNMENT = 16

Place = Sequence[int]  # where an array starts in the body, and its size there


class FileKind(NamedTuple):
    """A kind of file: how it starts, its newest format, and what messages say of it."""

    magic: bytes
    version: int
    noun: str
    title: str
    verb: str
    error: type[MorphindError]


def _little_endian(values: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values


class ContainerWriter:
    """Collects the arrays of a file. The header is the place to say where each one lies."""

    def __init__(self, kind: FileKind) -> None:
        self._kind = kind
        self._body = b""

    def add(self, values: "array[int]") -> Place:
        return self._append(zlib.compress(_little_endian(values)))

    def add_lines(self, lines: Sequence[str]) -> Place:
        return self.add(array("B", "".join(f"{line}\n" for line in lines).encode()))

    def add_uncompressed(self, values: "array[int]") -> Place:
        """Add an array that a reader can use where it lies."""
        self._append(bytes(-len(self._body) % _ALIGNMENT))
        return self._append(_little_endian(values).tobytes())

    def _append(self, data: bytes) -> Place:
        self._body += data
        return len(self._body) - len(data), len(data)

    def finish(self, header: Mapping[str, Any]) -> bytes:
        head = json.dumps(header, sort_keys=True).encode()
        head += b" " * (-(_PREAMBLE.size + len(head)) % _ALIGNMENT)
        rest = head + self._body
        kind = self._kind
        return _PREAMBLE.pack(kind.magic, kind.version, zlib.crc32(rest), len(head)) + rest


class Container:
    """The contents of a file. `name` is what error messages call it."""

    def __init__(self, kind: FileKind, data: bytes | mmap.mmap, name: str) -> None:
        self.name = name
        self._kind = kind
        if len(data) < _PREAMBLE.size or data[: len(kind.magic)] != kind.magic:
            raise kind.error(f"{name}: not a {kind.title}")
        _, self.version, checksum, length = _PREAMBLE.unpack_from(data)
        if self.version > kind.version:
            raise kind.error(
                f"{name}: written by a newer morphind (format {self.version}, and this one reads "
                f"up to {kind.version}); upgrade morphind"
            )
        rest = memoryview(data)[_PREAMBLE.size :]
        if self.version < 1 or zlib.crc32(rest) != checksum:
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

    def uncompressed(self, code: Literal["B", "I"], place: Place) -> Sequence[int]:
        """An array where it lies, without a copy on the usual machines."""
        start, size = place
        values = self._body[start : start + size].cast(code)
        return values if sys.byteorder == "little" else _little_endian(array(code, values))

    def strings(self, values: Any, pattern: str = ".+") -> list[str]:
        """A list from the header, which must be of strings like the pattern."""
        if not isinstance(values, list) or not all(map(re.compile(pattern).fullmatch, values)):
            raise self.damaged()
        return values

    def lines(self, place: Place) -> list[str]:
        return str(self.unpack("B", place), "utf-8").split("\n")[:-1]
