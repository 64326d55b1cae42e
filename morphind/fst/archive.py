"""The transducers of a grammar file. docs/file-formats.md describes it."""

import json
from array import array
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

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
    parts: Mapping[str, Any] | None = None,
    tables: Mapping[str, "array[int]"] | None = None,
) -> bytes:
    """`parts` are stored as compressed JSON, and `tables` as they are."""
    writer = ContainerWriter(GRAMMAR)
    contents = {}
    for name, (arcs, effects) in transducers.items():
        words = array("I", arcs)
        if name in ANALYZERS:
            places = [writer.add_uncompressed(words)]
        else:  # the same field of every arc compresses far better than whole arcs do
            places = [writer.add(words[field::_FIELDS]) for field in range(_FIELDS)]
        contents[name] = [*places, writer.add(array("Q", effects))]
    header: dict[str, Any] = {"about": about, "transducers": contents}
    for name, part in (parts or {}).items():
        header[name] = writer.add_lines([json.dumps(part, sort_keys=True)])
    header["tables"] = {name: writer.add_uncompressed(v) for name, v in (tables or {}).items()}
    return writer.finish(header)


def table(file: Container, name: str, code: Literal["B", "I"]) -> Sequence[int]:
    """An array of those that are stored as they are. Format 1 has none, and gives it empty."""
    return file.uncompressed(code, file.header.get("tables", {}).get(name, (0, 0)))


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
