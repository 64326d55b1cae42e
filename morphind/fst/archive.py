"""The grammar file: transducers that are unpacked on first use."""

import json
from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

from morphind.errors import GrammarError
from morphind.fst.walk import Transducer
from morphind.storage.container import Container, ContainerWriter, Kind

GRAMMAR = Kind(b"morphind", 1, "grammar", "compiled morphind grammar", "build", GrammarError)


class Arrays(NamedTuple):
    arcs: "array[int]"
    effects: "array[int]"


def dump(
    about: Mapping[str, Any], transducers: Mapping[str, Arrays], workings: Any = None
) -> bytes:
    writer = ContainerWriter(GRAMMAR)
    contents = {
        # The same field of every arc compresses far better than whole arcs do.
        name: [*(writer.add(arcs[field::4]) for field in range(4)), writer.add(effects)]
        for name, (arcs, effects) in transducers.items()
    }
    place = writer.add_lines([json.dumps(workings, sort_keys=True)])
    return writer.finish({"about": about, "transducers": contents, "workings": place})


class Archive(Container):
    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(GRAMMAR, data, name)
        try:
            self.about: dict[str, Any] = self.header["about"]
            self._contents = self.header["transducers"]
        except (LookupError, TypeError):
            raise self.damaged() from None

    def workings(self) -> Any:
        """The sources and the single rules, which only explain words, or None."""
        return (
            json.loads(self.lines(self.header["workings"])[0])
            if "workings" in self.header
            else None
        )

    def names(self) -> list[str]:
        return list(self._contents)

    def arrays(self, name: str) -> Arrays:
        try:
            *fields, effects = self._contents[name]
            arcs = array("I")
            for field, place in enumerate(fields):
                values = self.unpack("I", place)
                arcs = arcs or values * 4
                arcs[field::4] = values
            return Arrays(arcs, self.unpack("Q", effects))
        except (ValueError, LookupError, TypeError):
            raise self.damaged() from None

    def transducer(self, name: str) -> Transducer:
        return Transducer(*self.arrays(name))
