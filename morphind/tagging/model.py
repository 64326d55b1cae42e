"""A trained tagger in memory, and its file. docs/file-formats.md describes the file."""

from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

from morphind.errors import ModelError
from morphind.storage.container import Container, ContainerWriter, FileKind, Place
from morphind.storage.needs import Needs
from morphind.storage.stored import DATA, Stored
from morphind.tagging import linear, recipes
from morphind.tagging.candidates import Uses
from morphind.tagging.linear import Weights
from morphind.tagging.probes import tagger_features
from morphind.tagging.profiles import TAGS, Notes

TAGGER = FileKind(b"morphtag", 2, "model", "morphind tagger model", "train", ModelError)
_FEATS = r"|[^=|]*=[^|]*(?:\|[^=|]*=[^|]*)*"
_LABELS = {"tags": ".*", "splits": ".*", "roots": ".*", "lemmas": recipes.LABELS}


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


class TaggerModel(Stored):
    KIND = TAGGER
    SHIPPED = DATA / "indonesian.tagger"

    def _read(self, file: Container) -> None:
        self.needs = Needs.of(file, "tagger")
        self.needs.check_features(self.name, tagger_features())
        tables = {
            name: self._weights(name, *table) for name, table in file.header["tables"].items()
        }
        self.tags = tables.pop("tags")
        self.splits = tables.pop("splits")
        self.lemmas = tables.pop("lemmas")
        self.recipes = {label: recipes.Recipe.of(label) for label in self.lemmas.labels}
        self.roots = tables.pop("roots", None)
        self.feats = tables  # by UPOS
        self.ambiguous = frozenset(file.strings(file.header["ambiguous"]) if self.roots else ())
        self.uses = Uses(file.header.get("uses"))
        costs = file.header["reading_costs"]
        self.reading_costs = {
            tag: {upos: float(cost) for upos, cost in costs.get(tag, {}).items()} for tag in TAGS
        }
        self.hyphen_with_host: bool = file.header["hyphen_with_host"]
        words, numbers, kinds = file.header["notes"]
        notes = [tuple(kind.split("\t")) for kind in file.lines(kinds)]
        found = map(notes.__getitem__, file.unpack("I", numbers))
        self.notes: Notes = dict(zip(file.lines(words), found, strict=True))

    def _weights(self, name: str, labels: list[str], slots: Place, cells: Place) -> Weights:
        labels = self.file.strings(labels, _LABELS.get(name, _FEATS))
        return Weights(labels, self.file.unpack("I", slots), self.file.unpack("i", cells))
