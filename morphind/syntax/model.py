"""A trained parser in memory, and its file. docs/file-formats.md describes the file."""

import math
from array import array
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from morphind.errors import ModelError
from morphind.storage.container import Container, ContainerWriter, FileKind
from morphind.storage.needs import Needs
from morphind.storage.stored import DATA, Stored
from morphind.syntax.collins import STEPS, Events, label_key
from morphind.syntax.network import Network, Shape
from morphind.syntax.probes import parser_features
from morphind.syntax.units import Unit, WordNotes

PARSER = FileKind(b"morphpar", 2, "model", "morphind parser model", "train", ModelError)
_FORMAT_1_NETWORK = {"width": 128, "layers": 2}


def dump(
    about: Mapping[str, Any],
    features: Sequence[str],
    matrices: Mapping[str, tuple["array[int]", float]],
    table: Mapping[int, float],
    notes: WordNotes,
) -> bytes:
    writer = ContainerWriter(PARSER)
    keys = sorted(table)
    gaps = array("I", [after - before for before, after in pairwise([0, *keys])])
    costs = array("B", [min(255, round(-STEPS * math.log(table[key]))) for key in keys])
    places = {
        "features": writer.add_lines(features),
        "matrices": {name: [writer.add(cells), scale] for name, (cells, scale) in matrices.items()},
        "table": [writer.add(gaps), writer.add(costs)],
        "notes": [writer.add_lines(list(notes)), writer.add_lines(list(notes.values()))],
    }
    return writer.finish({**about, **places})


class ParserModel(Stored):
    KIND = PARSER
    SHIPPED = DATA / "icon.parser"

    def _read(self, file: Container) -> None:
        header = file.header
        self.needs = Needs.of(file, "parser")
        self.needs.check_features(self.name, parser_features())
        self.tags = file.strings(header["tags"])
        self.labels = file.strings(header["labels"])
        self.tag_keys = [label_key(tag, True) for tag in self.tags]
        self.label_keys = [label_key(label, False) for label in self.labels]
        self.hyphen_tag = str(header["hyphen_tag"])
        self.bound = frozenset(header["bound"])  # see units.clitic_kind
        self._features = {name: n for n, name in enumerate(file.lines(header["features"]))}
        columns = [file.lines(place) for place in header.get("notes", ())]
        self.notes: WordNotes = dict(zip(*columns, strict=True))
        self.network = self._network(file)
        gaps, costs = header["table"]
        self.events = Events(file.unpack("I", gaps), file.unpack("B", costs))

    def _network(self, file: Container) -> Network:
        matrices = {
            name: (file.unpack("b", place), float(scale))
            for name, (place, scale) in file.header["matrices"].items()
        }
        if not all(0 <= scale < 1 for _, scale in matrices.values()):
            raise file.damaged()
        size = _FORMAT_1_NETWORK if file.version == 1 else file.header["network"]
        return Network(
            Shape(len(self._features), len(self.tags), len(self.labels), **size), matrices
        )

    def numbers(self, unit: Unit) -> list[int]:
        return [self._features.get(feature, -1) for feature in unit.features]
