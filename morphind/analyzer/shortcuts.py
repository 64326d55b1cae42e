# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""The readings of the common words, which the build works out ahead, in a hash table.

A walk reads a dozen places in memory, and this reads two. docs/file-formats.md describes the
table. Cython compiles this file with the types in shortcuts.pxd.
"""

from array import array
from collections.abc import Mapping, Sequence

from morphind.errors import GrammarError
from morphind.fst.walk import FstPath, new_path

_PLACE_BITS = 24  # of a slot. Its other bits are those of the hash.
_FNV_START, _FNV_PRIME, _LOW_HALF = 0x811C9DC5, 0x01000193, 0xFFFFFFFF
_REPORTED = 0xFF  # of a path's flags


class Shortcuts:
    def __init__(self, slots: Sequence[int], records: bytes) -> None:
        self.slots = slots
        self.records = records

    def readings(self, word: str, every: bool) -> list[FstPath] | None:
        """`every` reading or only the best, if the table has the word."""
        code, size = _hash(word), len(self.slots)
        for step in range(size):
            slot = self.slots[(code + step) & (size - 1)]
            if not slot:
                break
            if slot >> _PLACE_BITS == code >> _PLACE_BITS:
                try:
                    if paths := self.read(slot & ((1 << _PLACE_BITS) - 1), word, every):
                        return paths
                except IndexError:
                    raise GrammarError("the grammar is damaged: a record is cut off") from None
        return None

    def words(self) -> list[str]:
        places = [slot & ((1 << _PLACE_BITS) - 1) for slot in self.slots if slot]
        return [self.records[at + 1 : at + 1 + self.records[at]].decode("latin-1") for at in places]

    def read(self, at: int, word: str, every: bool) -> list[FstPath] | None:
        records = self.records
        if records[at] != len(word):
            return None
        for letter in word:
            at += 1
            if records[at] != ord(letter):
                return None
        count = records[at + 1] if every else 1
        at += 2
        paths = []
        for _ in range(count):
            cost, flags = records[at] | records[at + 1] << 8, records[at + 2]
            frame = at + 5 + records[at + 3]
            cuts = frame + records[at + 4]
            end = cuts + records[at + 4]
            root = records[at + 5 : frame].decode("latin-1")
            paths.append(new_path(root, records[frame:cuts], records[cuts:end], cost, flags))
            at = end
        return paths


def _hash(word: str) -> int:
    """FNV-1a."""
    code = _FNV_START
    for letter in word:
        code = (code ^ ord(letter)) * _FNV_PRIME & _LOW_HALF
    return code


def pack(readings: Mapping[str, Sequence[FstPath]]) -> tuple["array[int]", bytes]:
    """The slots and the records for some ASCII words, as many as fit."""
    records = bytearray(1)
    places = {}
    for word, paths in readings.items():
        if len(records) >> _PLACE_BITS or not 0 < len(paths) < 256:
            continue
        places[word] = len(records)
        records += bytes([len(word), *word.encode(), len(paths)])
        for path in paths:
            records += path.cost.to_bytes(2, "little")
            records += bytes([path.flags & _REPORTED, len(path.text), len(path.frame)])
            records += path.text.encode() + path.frame + path.cuts
    slots = array("I", [0]) * (2 << len(places).bit_length())
    for word, place in places.items():
        at = code = _hash(word)
        while slots[at % len(slots)]:
            at += 1
        slots[at % len(slots)] = code >> _PLACE_BITS << _PLACE_BITS | place
    return slots, bytes(records)
