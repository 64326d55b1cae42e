"""The transducers of a grammar file. docs/file-formats.md describes it."""

import json
from array import array
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from morphind.errors import GrammarError
from morphind.storage.container import Container, ContainerWriter, FileKind

GRAMMAR = FileKind(b"morphind", 2, "grammar", "compiled morphind grammar", "build", GrammarError)

# Every analysis may need these, and to unpack them would take a third of a command's start.
ANALYZERS = ("attested", "productive", "prefix_guesser", "bare_guesser")
_FIELDS = 4  # of an arc


class Arrays(NamedTuple):
    arcs: Sequence[int]
    effects: Sequence[int]


def dump(
    about: Mapping[str, Any],
    transducers: Mapping[str, Arrays],
    workings: Any = None,
    facts: Any = None,
    shortcuts: tuple[Sequence[int], bytes] = ((), b""),
) -> bytes:
    writer = ContainerWriter(GRAMMAR)
    contents = {}
    for name, (arcs, effects) in transducers.items():
        words = array("I", arcs)
        if name in ANALYZERS:
            places = [writer.add_uncompressed(words)]
        else:  # the same field of every arc compresses far better than whole arcs do
            places = [writer.add(words[field::_FIELDS]) for field in range(_FIELDS)]
        contents[name] = [*places, writer.add(array("Q", effects))]
    parts = {"workings": workings, "facts": facts}
    places_of = {
        name: writer.add_lines([json.dumps(v, sort_keys=True)]) for name, v in parts.items() if v
    }
    table = [writer.add_uncompressed(array(*part)) for part in zip("IB", shortcuts, strict=True)]
    return writer.finish({"about": about, "transducers": contents, "shortcuts": table, **places_of})


def shortcuts(file: Container) -> tuple[Sequence[int], bytes]:
    """The slots and records of the table of common words. Format 1 has none."""
    slots, records = file.header.get("shortcuts", [(0, 0), (0, 0)])
    return file.uncompressed("I", slots), bytes(file.uncompressed("B", records))


def arrays(file: Container, name: str) -> Arrays:
    *places, effects = file.header["transducers"][name]
    if len(places) == 1:
        return Arrays(file.uncompressed("I", places[0]), file.unpack("Q", effects))
    arcs = array("I")
    for field, place in enumerate(places):
        values = file.unpack("I", place)
        arcs = arcs or values * _FIELDS
        arcs[field::_FIELDS] = values
    return Arrays(arcs, file.unpack("Q", effects))
