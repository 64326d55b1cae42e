"""Two words in one token: joined by a hyphen (suami-istri), or without their space (gabisa)."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

from morphind.analyzer.analysis import Analysis, Level, Morpheme
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import DASH, SPACE, word_class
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
    readings = _halves(parts, analyze)
    if readings and all(r.source in ("lexicon", "user") and r.upos in _CLASSES for r in readings):
        return Pair(word, readings[0], readings[1], generator)
    return None


def fused(
    word: str, joint: int, analyze: Callable[[str], Sequence[Analysis]], generator: Generator
) -> "Pair | None":
    """The reading of two words that lack their space at `joint`."""
    readings = _halves([word[:joint], word[joint:]], analyze)
    return Pair(word, readings[0], readings[1], generator) if readings else None


def _halves(parts: list[str], analyze: Callable[[str], Sequence[Analysis]]) -> list[Analysis]:
    """The best readings of two known words, unless a clitic stands between them."""
    found = [r for part in parts for r in analyze(part)[:1] if r.source != "guess" and not r.halves]
    if len(found) < 2 or found[0].clitics or found[1].morphemes[0].kind == "proclitic":
        return []
    return found


class Pair(Analysis):
    """Its root is the two roots, and its clitics are those of the second half.

    Its tag is that of the first half or, if the two are fused, of the rarer.
    """

    __slots__ = ("_first", "_hyphen", "_joint", "_maker", "_second")

    def __init__(self, word: str, first: Analysis, second: Analysis, generator: Generator) -> None:
        notation = generator.notation
        own, other = (notation.parse(half.frame)[1] for half in (first, second))
        self._hyphen = word[len(first.word) : len(word) - len(second.word)]  # as it was typed
        self._joint = "-" if self._hyphen else " "
        head = own if self._hyphen or first.weight > second.weight else other
        enclitics = other.translate(None, other.translate(None, notation.of_kind("enclitic")))
        tag = next(number for number in head if number in notation.of_kind("tag"))
        frame = bytes([ROOT, word_class(head), tag]) + enclitics
        cost = round((first.weight + second.weight) * COST_SCALE)
        path = new_path(
            first.root + self._joint + second.root, frame, bytes(len(frame)), cost, PRODUCTIVE
        )
        super().__init__(word, path, generator, None)
        self._first, self._second, self._maker = first, second, generator

    @property
    def halves(self) -> tuple[Analysis, ...]:
        return self._first, self._second

    @property
    def is_standard(self) -> bool:
        return bool(self._hyphen) and self._first.is_standard and self._second.is_standard

    @property
    def headword(self) -> str:
        return self.host.standard

    @property
    def morphemes(self) -> tuple[Morpheme, ...]:
        """The hyphen belongs to the second half."""
        start = len(self._first.word)
        at = start + len(self._hyphen)
        moved = [
            m.moved(m.start + at if m.start else start, m.end + at) for m in self._second.morphemes
        ]
        return *self._first.morphemes, *moved

    @property
    def transitive(self) -> bool | None:
        return next((half.transitive for half in self.halves if half.upos == self.upos), None)

    @property
    def steps(self) -> tuple[str, ...]:
        return self._first.steps + self._second.steps

    @property
    def gloss(self) -> str | None:
        return f"{self._first.gloss}{self._joint}{self._second.gloss}"

    def segments(self, level: Level = "morph") -> list[str]:
        left, (start, *right) = (half.segments(level) for half in self.halves)
        start = self._hyphen + start
        return [*left, start, *right] if level == "morph" else [self._first.word + start, *right]

    def words(self) -> list[Analysis]:
        host, *clitics = self._second.words()
        word = self._first.word + self._hyphen + host.word
        return [Pair(word, self._first, host, self._maker), *clitics] if clitics else [self]

    def forms(self) -> list[str]:
        return list(map(self._joint.join, product(self._first.forms(), self._second.forms())))

    def __str__(self) -> str:
        return format(self, "s")

    def __format__(self, spec: str) -> str:
        if spec not in ("lower", "s"):
            return format(str(self), spec)
        return (DASH if self._hyphen else SPACE).join([format(half, spec) for half in self.halves])

    def __reduce__(self) -> tuple[Any, ...]:
        return Pair, (self.word, self._first, self._second, self._maker)
