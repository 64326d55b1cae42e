"""From analyses to their standard spellings."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from operator import attrgetter

from morphind.analyzer.facts import DerivationStep
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.notation import (
    ANY_ROOT,
    Affixes,
    keys,
    with_class,
    word_class,
)
from morphind.analyzer.spelling import expand
from morphind.fst.layout import PRODUCTIVE, SEEN
from morphind.fst.walk import FstPath, new_path
from morphind.symbols import ECHO_REDUPLICATION, GUESSED_CLASSES

_by_cost = attrgetter("cost")


class Generator:
    """Spells a root in a frame. A path's `text` is the word, and its frame is fully marked."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.notation = grammar.notation
        self.guessed_classes = self.notation.frame(GUESSED_CLASSES)
        self._subclasses = self.notation.of_kind("subclass")
        self._enclitics = self.notation.of_kind("enclitic")
        self.commonest_form = lru_cache(20_000)(self._commonest_form)

    def __reduce__(self) -> tuple[type["Generator"], tuple[Grammar]]:
        return Generator, (self.grammar,)

    def forms(self, root: str, frame: bytes, any_root: bool) -> list[FstPath]:
        """The forms in every pattern of reduplication that the notation fits, commonest first."""
        if frame in (self.grammar.unknown, self.grammar.foreign, self.grammar.punctuation):
            return [new_path(root, frame, b"", 0, 0)]
        if not root.isascii():  # other code points are the keys of symbols
            return []
        analysis = keys(root, frame.translate(None, self.notation.hidden))
        paths = [
            path for generator in self.grammar.generators for path in generator.lookup(analysis)
        ]
        if any_root and not paths:
            paths = self.grammar.open_generator.lookup(analysis)
        for path in paths:
            path.text = expand(path.text, root)
        return sorted(paths, key=_by_cost)

    def exact_forms(self, root: str, frame: bytes, any_root: bool) -> list[FstPath]:
        """The forms in the frame's own pattern of reduplication."""
        pattern = frame.translate(None, self._subclasses)
        paths = self.forms(root, frame, any_root)
        return [path for path in paths if path.frame.translate(None, self._subclasses) == pattern]

    def _commonest_form(self, root: str, frame: bytes, any_root: bool) -> str | None:
        """The first of the exact forms. A word in use is found without a search of all others."""
        pattern = frame.translate(None, self._subclasses)
        analysis = keys(root, frame.translate(None, self.notation.hidden))
        paths = self.grammar.generators[0].lookup(analysis) if root.isascii() else []
        if len(paths) == 1 and paths[0].frame.translate(None, self._subclasses) == pattern:
            return expand(paths[0].text, root)
        return next((path.text for path in self.exact_forms(root, frame, any_root)), None)

    def headword_forms(self, root: str, frame: bytes, any_root: bool) -> list[FstPath]:
        """The forms of the dictionary entry that a word belongs to."""
        host = frame.translate(None, self._enclitics + self._subclasses)
        entries = sorted(self.grammar.headwords.lookup(keys(ANY_ROOT, host)), key=_by_cost)
        choices = [forms for e in entries if (forms := self.exact_forms(root, e.frame, any_root))]
        in_use = [forms for forms in choices if any(not path.flags & PRODUCTIVE for path in forms)]
        return (in_use or choices or [self.exact_forms(root, host, any_root)])[0]

    @cached_property
    def steps_of(self) -> Callable[[Affixes, bool], list[tuple[DerivationStep, Affixes]]]:
        """`Facts.steps_of`, remembered."""
        assert self.grammar.facts
        return lru_cache(5000)(self.grammar.facts.steps_of)

    @cached_property
    def frames(self) -> dict[Affixes, dict[int, set[bytes]]]:
        """The frames in use, by their affixes and their root's class. Any takes an unknown root."""
        frames: dict[Affixes, dict[int, set[bytes]]] = {}
        for frame in self.grammar.attested_frames:
            by_class = frames.setdefault(self.notation.affixes(frame), {})
            for number in word_class(frame), self.guessed_classes[0]:
                by_class.setdefault(number, set()).add(with_class(frame, number))
        return frames

    def family(self, root: str, number: int) -> list[FstPath]:
        """The bare root, and its forms in one word class that are listed or were counted."""
        return [
            path
            for frame in self._frames_by_class.get(number, ())
            for path in self.exact_forms(root, frame, any_root=False)
            if not path.flags & PRODUCTIVE and (path.flags & SEEN or path.text == root)
        ]

    @cached_property
    def _frames_by_class(self) -> dict[int, list[bytes]]:
        """An echo is listed whole, and need not have the class of its root: tindak-tanduk."""
        frames = self.grammar.attested_frames
        echoes = {
            frame
            for frame in frames
            if self.notation.summary(frame).reduplication == ECHO_REDUPLICATION
        }
        return {
            number: [frame for frame in frames if word_class(frame) == number or frame in echoes]
            for number in self.notation.of_kind("class")
        }
