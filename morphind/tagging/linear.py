# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""Linear models over hashed features. Cython compiles this file with linear.pxd.

Features are numbers, because building and looking up a string for each would take most of the time.
"""

from array import array
from collections.abc import Mapping, Sequence

from morphind.errors import ModelError
from morphind.tagging import sizes

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

SCALE = 500  # weights are whole numbers, so that every machine gives the same result
MOST_LABELS = sizes.LABELS - 1

_BASIS = 0x811C9DC5
_PRIME = 0x01000193
_MASK = 0xFFFFFFFF
_PROBES = 200
_LEAST = 0.03  # a smaller weight is not stored


def digest(text: str, key: int) -> int:
    """Hash a text into a key, by FNV-1a on its code points."""
    for character in text:
        key = ((key ^ ord(character)) * _PRIME) & _MASK
    return mix(key, 0)


def mix(key: int, other: int) -> int:
    key = ((key ^ _BASIS) * _PRIME + other) & _MASK
    key = ((key ^ key >> 15) * _PRIME) & _MASK
    return key ^ key >> 13


class Features:
    """The features of one case. Each has a name, and a text or two numbers as its value.

    Only their keys are kept, unless `with_names`.
    """

    __slots__ = ("count", "keys", "names", "places", "touched")

    def __init__(self, with_names: bool = False) -> None:
        if not cython.compiled:
            self.keys, self.places = [0] * sizes.FEATURES, [0] * sizes.FEATURES
        self.names: list[str] | None = [] if with_names else None
        self.count = self.touched = 0

    def add(self, name: str, text: str, number: int = 0) -> None:
        self.pair(name, digest(text, 0), number)

    def add_part(self, name: str, text: str, start: int, end: int) -> None:
        """Add as much of text[start:end] as there is, without making a string of it."""
        key = 0
        for at in range(max(start, 0), min(end, len(text))):
            key = mix(key, ord(text[at]))
        self.pair(name, key, end - start)

    def pair(self, name: str, first: int, second: int) -> None:
        if self.count < sizes.FEATURES:
            self.keys[self.count] = mix(digest(name, first), second) | 1  # 0 marks an empty slot
            self.count += 1
            if self.names is not None:
                self.names.append(name)

    def all(self) -> list[int]:
        return [self.keys[n] for n in range(self.count)]


class Scores:
    """A score for each column, starting at 0."""

    __slots__ = ("values",)

    def __init__(self) -> None:
        if not cython.compiled:
            self.values = [0] * sizes.LABELS


class Weights:
    """A sparse matrix, with a row for each feature and a column for each label.

    `slots` is a hash table of pairs: a key, then its row's start in `cells` and, in the low byte,
    its length. A cell is a weight and, in the low byte, its column.
    """

    def __init__(self, labels: Sequence[str], slots: Sequence[int], cells: Sequence[int]) -> None:
        if len(labels) > MOST_LABELS or len(slots) < 2:
            raise ValueError("not a table of weights")
        self.labels = list(labels)
        self.slots = slots
        self.cells = cells
        self.last = len(slots) // 2 - 1

    def add(self, features: Features, scores: Scores) -> None:
        """Add the rows of the features to `scores`.

        The first two loops only touch memory, so that the processor fetches many places at once.
        """
        touched = 0
        for n in range(features.count):
            touched |= self.slots[2 * ((features.keys[n] >> 1) & self.last)]
        for n in range(features.count):
            place = features.places[n] = self.place(features.keys[n])
            if (place >> 8) + (place & 255) > len(self.cells):
                raise ModelError("the model is damaged: a feature has no weights")
            touched |= self.cells[place >> 8] if place & 255 else 0
        features.touched = touched
        for n in range(features.count):
            place = features.places[n]
            for at in range(place >> 8, (place >> 8) + (place & 255)):
                cell = self.cells[at]
                scores.values[cell & 255] += cell >> 8

    def place(self, key: int) -> int:
        """Where a feature's row lies, or 0 if it has none."""
        for probe in range(_PROBES):
            slot = 2 * (((key >> 1) + probe) & self.last)
            if self.slots[slot] == key:
                return self.slots[slot + 1]
            if not self.slots[slot]:
                break
        return 0

    def best(self, features: Features, refused: tuple[str, ...] = ()) -> str | None:
        """The best label that is not refused, if there is one."""
        scores = Scores()
        self.add(features, scores)
        best = -1
        for column in range(len(self.labels)):
            is_better = best < 0 or scores.values[column] > scores.values[best]
            if is_better and self.labels[column] not in refused:
                best = column
        return self.labels[best] if best >= 0 else None


def arrays(rows: Mapping[int, Mapping[int, float]]) -> tuple["array[int]", "array[int]"]:
    """The slots and cells of a matrix, without the weights too small to matter."""
    cells = array("i")
    places = {}
    for key in sorted(rows):
        row = [round(w * SCALE) << 8 | n for n, w in sorted(rows[key].items()) if abs(w) >= _LEAST]
        if row:
            places[key] = len(cells) << 8 | len(row)
            cells.extend(row)
    size = 2 << len(places).bit_length()  # at most half full
    slots = array("I", [0]) * (2 * size)
    for key, place in places.items():
        slot = (key >> 1) % size
        while slots[2 * slot]:
            slot = (slot + 1) % size
        slots[2 * slot : 2 * slot + 2] = array("I", [key, place])
    return slots, cells
