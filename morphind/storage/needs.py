"""What a model needs of the code and of the grammar, and the check that it still gets that.

A model has weights for features, and the code computes them. So a model's header has a fingerprint
of each feature: a checksum of its values on some fixed, made-up words. The code may gain features,
but one that a model needs must keep its name and its fingerprint.
"""

import json
import warnings
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from morphind.errors import ModelError
from morphind.storage.container import Container
from morphind.storage.stored import DATA

_MOST_SHOWN = 5


class Needs(NamedTuple):
    features: dict[str, int]  # the fingerprint of each, by its name
    symbols: list[str]  # those that the grammar had in training, whose names are in the features

    @classmethod
    def of(cls, file: Container, layer: str) -> "Needs":
        """Format 1 had no place to say them. All its models have the same features."""
        if file.version == 1:
            return cls(json.loads((DATA / "format-1.json").read_text("utf-8"))[layer], [])
        stored = file.header["needs"]
        return cls(dict(stored["features"]), file.strings(stored["symbols"]))

    def check_features(self, name: str, computed: dict[str, int]) -> None:
        if lost := [key for key, value in self.features.items() if computed.get(key) != value]:
            raise ModelError(
                f"{name}: the model needs features that this morphind does not compute as it did "
                f"in training: {_some(lost)}; upgrade morphind, or train the model again"
            )

    def check_symbols(self, name: str, declared: Collection[str]) -> None:
        """Only a warning, since a linguist may well try a grammar before training for it."""
        if lost := [symbol for symbol in self.symbols if symbol not in declared]:
            warnings.warn(
                f"{name} was trained with symbols that the grammar lacks: {_some(lost)}. If they "
                "were renamed, it will be less accurate until it is trained again.",
                stacklevel=3,
            )


def fingerprints(values: Iterable[tuple[str, Any]]) -> dict[str, int]:
    """For each name, a checksum of its values."""
    found: dict[str, int] = defaultdict(int)
    for name, value in values:
        found[name] = zlib.crc32(str(value).encode(), found[name])
    return dict(found)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_SHOWN} more" if len(names) > _MOST_SHOWN else ""
    return ", ".join(names[:_MOST_SHOWN]) + more
