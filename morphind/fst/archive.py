"""The grammar file: a checked header, then transducers that are unpacked on first use."""

import json
import struct
import sys
import zlib
from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

from morphind.errors import GrammarError
from morphind.fst.walk import Transducer

MAGIC = b"morphind"
VERSION = 1
_PREAMBLE = struct.Struct("<8sIII")  # magic, version, checksum of the rest, length of the header


class Arrays(NamedTuple):
    arcs: "array[int]"
    effects: "array[int]"


def _little_endian(values: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values


def dump(about: Mapping[str, Any], transducers: Mapping[str, Arrays]) -> bytes:
    contents: dict[str, list[tuple[int, int]]] = {name: [] for name in transducers}
    body = b""
    for name, (arcs, effects) in transducers.items():
        # The same field of every arc compresses far better than whole arcs do.
        for values in (*(arcs[field::4] for field in range(4)), effects):
            packed = zlib.compress(_little_endian(values))
            contents[name].append((len(body), len(packed)))
            body += packed
    header = json.dumps({"about": about, "transducers": contents}, sort_keys=True).encode()
    return _PREAMBLE.pack(MAGIC, VERSION, zlib.crc32(header + body), len(header)) + header + body


class Archive:
    """The contents of a grammar file. `name` is what error messages call it."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        if len(data) < _PREAMBLE.size or not data.startswith(MAGIC):
            raise GrammarError(f"{name}: not a compiled morphind grammar")
        _, version, checksum, length = _PREAMBLE.unpack_from(data)
        if version > VERSION:
            raise GrammarError(
                f"{name}: written by a newer morphind (format {version}, and this one reads up to "
                f"{VERSION}); upgrade morphind"
            )
        rest = memoryview(data)[_PREAMBLE.size :]
        if version < 1 or zlib.crc32(rest) != checksum:
            raise self.damaged()
        try:
            header = json.loads(bytes(rest[:length]))
            self.about: dict[str, Any] = header["about"]
            self._contents = header["transducers"]
        except (ValueError, LookupError, TypeError):
            raise self.damaged() from None
        self._body = rest[length:]

    def damaged(self) -> GrammarError:
        return GrammarError(
            f"{self.name}: the grammar file is damaged; build it again, or reinstall morphind"
        )

    def names(self) -> list[str]:
        return list(self._contents)

    def arrays(self, name: str) -> Arrays:
        try:
            *fields, effects = self._contents[name]
            arcs = array("I")
            for field, place in enumerate(fields):
                values = self._unpack("I", *place)
                arcs = arcs or values * 4
                arcs[field::4] = values
            return Arrays(arcs, self._unpack("Q", *effects))
        except (ValueError, LookupError, TypeError, zlib.error):
            raise self.damaged() from None

    def _unpack(self, code: str, start: int, size: int) -> "array[int]":
        return _little_endian(array(code, zlib.decompress(self._body[start : start + size])))

    def transducer(self, name: str) -> Transducer:
        return Transducer(*self.arrays(name))
