"""A user's own words. They select among the readings of a grammar that accepts any root."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from morphind import symbols
from morphind.analyzer import user_table
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import word_class
from morphind.analyzer.spelling import LONGEST_WORD, fold
from morphind.analyzer.user_table import CLASS_NAMES, CLASSES, UserWord
from morphind.errors import LexiconError, NotationError
from morphind.fst.layout import COST_SCALE, PRODUCTIVE, ROOT, STYLE, USER
from morphind.fst.walk import FstPath, new_path
from morphind.text.folding import plain

_WRITABLE = re.compile(r"[A-Za-z0-9 '.-]+")

# A user's root ranks like a common word, and its derivations like uncommon ones.
_ROOT_COST = 6 * COST_SCALE
_DERIVATION_COST = 4 * COST_SCALE

_SHORTEST_SLANG, _LONGEST_PREFIXES = 2, 6  # letters


class _Root(NamedTuple):
    spelling: str
    word_class: int
    is_name: bool


class UserLexicon:
    def __init__(self, rows: Sequence[UserWord], generator: Generator) -> None:
        self._generator = generator
        self._grammar = generator.grammar
        self._name = generator.notation.numbers[symbols.NAME]
        self._roots: dict[str, list[_Root]] = {}
        self._whole: set[str] = set()
        self._fixed: dict[str, list[tuple[str, bytes]]] = {}
        self.slang: dict[str, str] = {}
        is_slang = user_table.slang_test(rows)
        for row in rows:
            if not 0 < len(row.word) <= LONGEST_WORD:
                raise LexiconError(f"{row.place}: a word has 1 to {LONGEST_WORD} characters")
            if row.meaning.startswith(user_table.SLANG) or is_slang(row):
                self._add_slang(row.word, row.meaning.removeprefix(user_table.SLANG).strip())
            elif "<" in row.meaning:
                self._add_analysis(row)
            else:
                self._add_root(row)

    def _add_slang(self, word: str, standard: str) -> None:
        text = fold(word).text
        if 0 < len(standard) <= LONGEST_WORD and text != fold(standard).text:
            self.slang.setdefault(text, standard)

    def _add_root(self, row: UserWord) -> None:
        place, word, label = row
        name = CLASS_NAMES.get(label.lower()) if label else "noun"
        if name is None:
            raise LexiconError(
                f"{place}: {label!r} is not a word class; after the word comes one of "
                f"{', '.join(CLASSES)}, an analysis such as buku<n>_NSD, or = and a standard form"
            )
        # Spreadsheets capitalize what is typed, so a stated class outranks the word's capitals.
        initials = word.isupper() and not label.isupper()
        by_shape = initials or (word != word.lower() and (not label or name == "whole"))
        is_name = name == "name" or (by_shape and CLASSES[name][0] == symbols.NOUN)
        spelling = plain(word if is_name else word.lower())
        if name == "whole":
            self._whole.add(fold(word).text)
        if _WRITABLE.fullmatch(spelling):
            word_class = self._generator.notation.numbers.get(CLASSES[name][0])
            if word_class is None:
                raise LexiconError(f"{place}: the grammar has no class {CLASSES[name][0]}")
            root = _Root(spelling, word_class, is_name)
            self._roots.setdefault(spelling.lower().replace(" ", ""), []).append(root)
        elif name != "whole":
            raise LexiconError(
                f"{place}: a root has only Latin letters, digits and - ' . : {word!r}"
            )

    def _add_analysis(self, row: UserWord) -> None:
        try:
            root, frame = self._generator.notation.parse(row.meaning)
        except NotationError as cause:
            raise LexiconError(f"{row.place}: {cause}") from None
        forms = self._generator.forms(root, frame, any_root=True)
        if not forms:
            raise LexiconError(f"{row.place}: the grammar makes no word of {row.meaning}")
        word = fold(row.word).text
        form = next((form for form in forms if form.text.lower() == word), forms[0])
        self._fixed.setdefault(word, []).append((root, form.frame))

    def spellings(self, root: str) -> list[str]:
        """How the user writes a root: with its spaces and capitals."""
        return [entry.spelling for entry in self._roots.get(root.lower(), ())]

    def lookup(self, text: str) -> list[FstPath]:
        """The readings of lower-case text that rest on a user's root."""
        solid = text.replace(" ", "")
        found = []
        for path in self._grammar.open_analyzer.lookup(solid):
            for root in self._roots.get(path.text, ()):
                if self._fits(root, path) and (solid == text or " " in root.spelling):
                    found.append(self._reading(root, path, text))
        return found

    def slang_in(self, text: str, inside: bool) -> Iterator[tuple[int, int, str]]:
        """The slang that is the text, then any `inside` it, longest first, and its standard."""
        sizes = range(len(text), _SHORTEST_SLANG - 1, -1) if inside else ()
        for size in sizes or [len(text)]:
            for start in range(min(len(text) - size, _LONGEST_PREFIXES) + 1):
                standard = self.slang.get(text[start : start + size], "")
                if standard and len(text) + len(standard) - size <= LONGEST_WORD:
                    yield start, start + size, standard

    @cached_property
    def beginnings(self) -> frozenset[str]:
        """Every beginning of a root, which a search for a misspelled one keeps to."""
        return frozenset(root[:end] for root in self._roots for end in range(1, len(root) + 1))

    def selected(self, paths: list[FstPath]) -> list[FstPath]:
        """Those paths of a search for any root that rest on a user's root."""
        return [
            self._reading(root, path, None)
            for path in paths
            for root in self._roots.get(path.text, ())
            if self._fits(root, path)
        ]

    def _fits(self, root: _Root, path: FstPath) -> bool:
        derived = path.flags & PRODUCTIVE
        named = self._name in path.frame
        return word_class(path.frame) == root.word_class and bool(derived or named == root.is_name)

    def _reading(self, root: _Root, path: FstPath, text: str | None) -> FstPath:
        cost = path.cost + _ROOT_COST + (_DERIVATION_COST if path.flags & PRODUCTIVE else 0)
        cuts = path.cuts
        if text is not None:
            cost = 0 if path.text == text.replace(" ", "") else cost
            places = bytes([*(n for n, letter in enumerate(text) if letter != " "), len(text)])
            cuts = cuts.translate(places.ljust(256))
        flags = path.flags & (PRODUCTIVE if root.is_name else PRODUCTIVE | STYLE) | USER
        return new_path(root.spelling.replace(" ", ""), path.frame, cuts, cost, flags)

    def verdict(self, word: str, paths: list[FstPath]) -> list[FstPath]:
        """The only readings that the user allows a word, if the lexicon has a say."""
        if not (self._fixed or self._whole):
            return []
        text = fold(word).text
        if text in self._fixed:
            return [self._fixed_reading(word, *analysis, paths) for analysis in self._fixed[text]]
        if text not in self._whole:  # but it may be such a word with clitics
            own = [path for path in paths if path.flags & (USER | PRODUCTIVE | STYLE) == USER]
            return [path for path in own if path.text.lower() in self._whole]
        paths = paths + self._grammar.productive.lookup(text)
        uncut = [path for path in paths if path.text.lower() == text.replace(" ", "")]
        uncut.sort(key=lambda path: (path.flags & USER, path.cost))  # the lexicon knows the class
        root, frame = (uncut[0].text, uncut[0].frame) if uncut else (word, self._grammar.unknown)
        return [self._fixed_reading(word, root, frame, uncut)]

    def _fixed_reading(self, word: str, root: str, frame: bytes, paths: list[FstPath]) -> FstPath:
        # If the grammar does not spell the analysis this way, the root takes the whole word.
        at = frame.index(ROOT) + 1
        cuts = bytes(at) + bytes([len(word)]) * (len(frame) - at)
        for path in [*paths, *self._grammar.open_analyzer.lookup(word.lower())]:
            if path.frame == frame and path.text.lower() == root.lower():
                cuts = path.cuts
                break
        return new_path(root, frame, cuts, 0, USER)
