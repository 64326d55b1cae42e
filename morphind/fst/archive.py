"""The grammar file: a checked header, then transducers that are unpacked on first use."""

import json
import struct
import sys
import zlib
from array import array
from collections.abc import Mapping, Sequence
from typing import Any

from morphind.errors import GrammarError
from morphind.fst.layout import ARRAYS
from morphind.fst.walk import Transducer

MAGIC = b"morphind"
VERSION = 1
_PREAMBLE = struct.Struct("<8sIII")  # magic, version, checksum of the rest, length of the header

Arrays = Mapping[str, Sequence[int]]


def _little_endian(values: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        values.byteswap()
    return values


def typed(arrays: Arrays) -> "dict[str, array[int]]":
    return {key: array(code, arrays[key]) for key, code in ARRAYS.items()}


def dump(about: Mapping[str, Any], transducers: Mapping[str, Arrays]) -> bytes:
    contents, body = {}, b""
    for name, arrays in transducers.items():
        raw = b"".join(map(_little_endian, typed(arrays).values()))
        packed = zlib.compress(raw)
        lengths = [len(arrays[key]) for key in ARRAYS]
        contents[name] = {"start": len(body), "size": len(packed), "lengths": lengths}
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

    def arrays(self, name: str) -> Arrays:
        arrays = {}
        try:
            entry = self._contents[name]
            raw = memoryview(zlib.decompress(self._body[entry["start"] :][: entry["size"]]))
            for (key, code), length in zip(ARRAYS.items(), entry["lengths"], strict=True):
                values = array(code)
                size = length * values.itemsize
                values.frombytes(raw[:size])
                arrays[key], raw = _little_endian(values), raw[size:]
        except (ValueError, LookupError, TypeError, zlib.error):
            raise self.damaged() from None
        return arrays

    def transducer(self, name: str) -> Transducer:
        return Transducer(self.arrays(name))
