"""A trained tagger in memory, and its file. docs/file-formats.md describes the file."""

import os
from array import array
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from morphind.errors import ModelError
from morphind.storage.container import Container, ContainerWriter, Kind, Place, reopened
from morphind.tagging import linear
from morphind.tagging.linear import Weights
from morphind.tagging.profiles import TAGS, Notes

SHIPPED = Path(__file__).parent.parent / "data" / "gsd.tagger"
TAGGER = Kind(b"morphtag", 1, "model", "morphind tagger model", "train", ModelError)
_FEATS = r"|[^=|]*=[^|]*(?:\|[^=|]*=[^|]*)*"
_LABELS = {
    "tags": ".*",
    "splits": ".*",
    "lemmas": r"(?:lower )?(?:root|form|headword|stem \d \d|pronoun .+ .+)",
}


class Fitted(NamedTuple):
    """Weights as training leaves them: by feature, then by column."""

    labels: list[str]
    rows: dict[int, dict[int, float]]


def dump(about: Mapping[str, Any], tables: Mapping[str, Fitted], notes: Notes) -> bytes:
    writer = ContainerWriter(TAGGER)
    contents = {}
    for name, (labels, rows) in sorted(tables.items()):
        contents[name] = [labels, *map(writer.add, linear.arrays(rows))]
    words = sorted(notes)
    kinds = {kind: n for n, kind in enumerate(sorted(set(notes.values())))}
    places = [
        writer.add_lines(words),
        writer.add(array("I", [kinds[notes[word]] for word in words])),
        writer.add_lines(["\t".join(kind) for kind in kinds]),
    ]
    return writer.finish({**about, "tables": contents, "notes": places})


class TaggerModel:
    def __init__(self, data: bytes, name: str) -> None:
        self._data = data
        self._file = file = Container(TAGGER, data, name)
        try:
            tables = {
                name: self._weights(name, *table) for name, table in file.header["tables"].items()
            }
            self.tags = tables.pop("tags")
            self.splits = tables.pop("splits")
            self.lemmas = tables.pop("lemmas")
            self.feats = tables  # by UPOS
            costs = file.header["reading_costs"]
            self.reading_costs = {
                tag: {upos: float(cost) for upos, cost in costs.get(tag, {}).items()}
                for tag in TAGS
            }
            self.hyphen_with_host: bool = file.header["hyphen_with_host"]
            words, numbers, kinds = file.header["notes"]
            notes = [tuple(kind.split("\t")) for kind in file.lines(kinds)]
            found = map(notes.__getitem__, file.unpack("I", numbers))
            self.notes: Notes = dict(zip(file.lines(words), found, strict=True))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise file.damaged() from None

    def _weights(self, name: str, labels: list[str], slots: Place, cells: Place) -> Weights:
        labels = self._file.strings(labels, _LABELS.get(name, _FEATS))
        return Weights(labels, self._file.unpack("I", slots), self._file.unpack("i", cells))

    def __reduce__(self) -> tuple[Any, ...]:
        if self._file.name == os.fspath(SHIPPED):
            return shipped, ()
        return reopened, (TaggerModel, self._data, self._file.name)


def load(path: str | os.PathLike[str]) -> TaggerModel:
    return TaggerModel(TAGGER.read(Path(path)), os.fspath(path))


@cache
def shipped() -> TaggerModel:
    return load(SHIPPED)
