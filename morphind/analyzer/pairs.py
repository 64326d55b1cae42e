"""Two words that a hyphen joins, and that are no reduplication: suami-istri, makanan-minuman."""

from collections.abc import Callable, Sequence
from typing import Any

from morphind.analyzer.analysis import Analysis, Level, Morpheme
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import DASH, word_class
from morphind.fst.layout import COST_SCALE, PRODUCTIVE, ROOT
from morphind.fst.walk import new_path
from morphind.text.hyphens import halves

_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
_SHORTEST = 3


def pair(
    word: str, analyze: Callable[[str], Sequence[Analysis]], generator: Generator
) -> "Pair | None":
    """The reading of a pair of common words. A second capital makes a name: Hindia-Belanda."""
    parts = halves(word)
    if len(parts) != 2 or min(map(len, parts)) < _SHORTEST or parts[0].lower() == parts[1].lower():
        return None
    if not all(map(str.isalpha, parts)) or not (parts[1].islower() or word.isupper()):
        return None
    readings = [reading for part in parts for reading in analyze(part)[:1]]
    if len(readings) < 2 or readings[0].clitics or readings[1].morphemes[0].kind == "proclitic":
        return None
    if any(r.source not in ("lexicon", "user") or r.upos not in _CLASSES for r in readings):
        return None
    return Pair(word, readings[0], readings[1], generator)


class Pair(Analysis):
    """Its root is the two roots, and its tag that of the first half. The second has its clitics."""

    __slots__ = ("_first", "_maker", "_second")

    def __init__(self, word: str, first: Analysis, second: Analysis, generator: Generator) -> None:
        notation = generator.notation
        own, other = (notation.parse(half.frame)[1] for half in (first, second))
        enclitics = other[len(other) - len(second.clitics) :]
        frame = bytes([ROOT, word_class(own), own[-1]]) + enclitics
        cost = round((first.weight + second.weight) * COST_SCALE)
        path = new_path(f"{first.root}-{second.root}", frame, bytes(len(frame)), cost, PRODUCTIVE)
        super().__init__(word, path, generator, None)
        self._first, self._second, self._maker = first, second, generator

    @property
    def halves(self) -> tuple[Analysis, ...]:
        return self._first, self._second

    @property
    def headword(self) -> str:
        return self.host.standard

    @property
    def morphemes(self) -> tuple[Morpheme, ...]:
        """The hyphen belongs to the second half."""
        at = len(self._first.word) + 1
        moved = [
            m.moved(m.start + at if m.start else at - 1, m.end + at) for m in self._second.morphemes
        ]
        return *self._first.morphemes, *moved

    @property
    def transitive(self) -> bool | None:
        return self._first.transitive

    @property
    def gloss(self) -> str | None:
        return f"{self._first.gloss}-{self._second.gloss}"

    def segments(self, level: Level = "morph") -> list[str]:
        left, (start, *right) = (half.segments(level) for half in self.halves)
        start = self.word[len(self._first.word)] + start
        return [*left, start, *right] if level == "morph" else [self._first.word + start, *right]

    def words(self) -> list[Analysis]:
        host, *clitics = self._second.words()
        word = self.word[: len(self._first.word) + 1] + host.word
        return [Pair(word, self._first, host, self._maker), *clitics] if clitics else [self]

    def forms(self) -> list[str]:
        return [f"{left}-{right}" for left in self._first.forms() for right in self._second.forms()]

    def __str__(self) -> str:
        return format(self, "s")

    def __format__(self, spec: str) -> str:
        if spec not in ("lower", "s"):
            return format(str(self), spec)
        return DASH.join([format(half, spec) for half in self.halves])

    def __reduce__(self) -> tuple[Any, ...]:
        return Pair, (self.word, self._first, self._second, self._maker)
