"""A trained parser in memory, and its file. docs/file-formats.md describes the file."""

import math
import os
from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from morphind.errors import ModelError
from morphind.storage.container import Container, ContainerWriter, Kind, reopened
from morphind.syntax import collins
from morphind.syntax.network import Network
from morphind.syntax.units import Unit
from morphind.tagging.linear import digest

SHIPPED = Path(__file__).parent.parent / "data" / "icon.parser"
PARSER = Kind(b"morphpar", 1, "model", "morphind parser model", "train", ModelError)
_STEPS = 16  # a probability is stored as a byte: so many steps for each unit of its logarithm


def key(label: str, is_tag: bool) -> int:
    """A label as the head-driven model knows it. ICON has PRN as a tag and as a phrase."""
    return digest(label, is_tag)


def dump(
    about: Mapping[str, Any],
    features: Sequence[str],
    matrices: Mapping[str, tuple["array[int]", float]],
    table: Mapping[int, float],
) -> bytes:
    writer = ContainerWriter(PARSER)
    keys = sorted(table)
    gaps = array("I", [after - before for before, after in pairwise([0, *keys])])
    costs = array("B", [min(255, round(-_STEPS * math.log(table[key]))) for key in keys])
    places = {
        "features": writer.add_lines(features),
        "matrices": {name: [writer.add(cells), scale] for name, (cells, scale) in matrices.items()},
        "table": [writer.add(gaps), writer.add(costs)],
    }
    return writer.finish({**about, **places})


class ParserModel:
    def __init__(self, data: bytes, name: str) -> None:
        self._data = data
        self._file = file = Container(PARSER, data, name)
        try:
            header = file.header
            self.tags = file.strings(header["tags"])
            self.labels = file.strings(header["labels"])
            self.tag_keys = [key(tag, True) for tag in self.tags]
            self.label_keys = [key(label, False) for label in self.labels]
            self.hyphen_tag = str(header["hyphen_tag"])
            self.bound = frozenset(header["bound"])  # see units.clitic_kind
            self._features = {name: n for n, name in enumerate(file.lines(header["features"]))}
            matrices = {
                name: (file.unpack("b", place), float(scale))
                for name, (place, scale) in header["matrices"].items()
            }
            if not all(0 <= scale < 1 for _, scale in matrices.values()):
                raise ValueError
            sizes = len(self._features), len(self.tags), len(self.labels)
            self.network = Network(sizes, matrices)
            gaps, costs = header["table"]
            shares = [math.exp(-cost / _STEPS) for cost in range(256)]
            values = map(shares.__getitem__, file.unpack("B", costs))
            table = dict(zip(accumulate(file.unpack("I", gaps)), values, strict=True))
            self.events = collins.Events(table)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise file.damaged() from None

    def numbers(self, unit: Unit) -> list[int]:
        return [self._features.get(feature, -1) for feature in unit.features]

    def __reduce__(self) -> tuple[Any, ...]:
        if self._file.name == os.fspath(SHIPPED):
            return shipped, ()
        return reopened, (ParserModel, self._data, self._file.name)


def load(path: str | os.PathLike[str]) -> ParserModel:
    return ParserModel(PARSER.read(Path(path)), os.fspath(path))


@cache
def shipped() -> ParserModel:
    return load(SHIPPED)
