"""The fingerprints of the parser's features, on the words of tagging/probes.py."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from morphind.storage.needs import fingerprints
from morphind.syntax.collins import LEFT, RIGHT, Counts, Phrase, label_key
from morphind.syntax.units import later_features, unit
from morphind.tagging.probes import WORDS


@cache
def parser_features() -> dict[str, int]:
    return fingerprints(_values())


def _values() -> Iterator[tuple[str, Any]]:
    units = [unit(form, reading, "VERB") for form in WORDS for reading in WORDS[form]]
    features = [feature for word in units for feature in word.features]
    for feature in (*features, *later_features("a\tb", True, False)):
        yield f"unit/{feature.split()[0]}", feature

    parent, tag = label_key("A", False), label_key("B", True)
    head, child = Phrase(parent, tag, units[0]), Phrase(tag, tag, units[2])
    heads, modifiers = Counts(), Counts()
    heads.head(parent, head)
    modifiers.modifier(parent, head, LEFT, tag, True, child)
    modifiers.modifier(parent, head, RIGHT, tag, False, None)
    yield "events/head", sorted(heads.seen)
    yield "events/modifier", sorted(modifiers.seen)
