"""The transducers of a grammar file. docs/file-formats.md describes it."""

import json
from array import array
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from morphind.errors import GrammarError
from morphind.storage.container import Container, ContainerWriter, FileKind

GRAMMAR = FileKind(b"morphind", 2, "grammar", "compiled morphind grammar", "build", GrammarError)

# Every analysis may need these, and to unpack them would take a third of a command's start.
_UNCOMPRESSED = ("attested", "productive", "prefix_guesser", "bare_guesser")
_FIELDS = 4  # of an arc


class Arrays(NamedTuple):
    arcs: Sequence[int]
    effects: Sequence[int]


def dump(
    about: Mapping[str, Any], transducers: Mapping[str, Arrays], workings: Any = None
) -> bytes:
    writer = ContainerWriter(GRAMMAR)
    contents = {}
    for name, (arcs, effects) in transducers.items():
        words = array("I", arcs)
        if name in _UNCOMPRESSED:
            places = [writer.add_uncompressed(words)]
        else:  # the same field of every arc compresses far better than whole arcs do
            places = [writer.add(words[field::_FIELDS]) for field in range(_FIELDS)]
        contents[name] = [*places, writer.add(array("Q", effects))]
    place = writer.add_lines([json.dumps(workings, sort_keys=True)])
    return writer.finish({"about": about, "transducers": contents, "workings": place})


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
