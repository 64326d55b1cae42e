# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""Turns a text into terms without making a string of each word, by a table of those it has seen.

Cython compiles this file with scanner.pxd.
"""

from array import array
from collections.abc import Callable, Iterator
from threading import Lock
from typing import Any

from morphind.text.tokens import Tokenizer

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

_START, _PRIME, _MASK = 0xCBF29CE484222325, 0x100000001B3, 0xFFFFFFFFFFFFFFFF  # FNV-1a
_FEWEST_SLOTS, _MOST_SLOTS = 1 << 10, 1 << 19
_LONGEST_KEPT = 100


@cython.no_gc
@cython.cclass
class Term:
    """A term of an index, which stands for text[start:end]. It unpacks into those three."""

    __slots__ = ("end", "start", "text")

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, end

    def __iter__(self) -> Iterator[Any]:
        return iter((self.text, self.start, self.end))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Term, tuple(self)

    def __repr__(self) -> str:
        return f"Term({self.text!r}, {self.start}, {self.end})"


def moved(term: Term, offset: int) -> Term:
    new = Term.__new__(Term)  # much faster than __init__ once compiled
    new.text, new.start, new.end = term.text, term.start + offset, term.end + offset
    return new


class Seen:
    """A hash table. Two chunks are taken for the same if their hashes of 64 bits are."""

    __slots__ = ("codes", "count", "last", "lock", "values")

    def __init__(self, size: int) -> None:
        self.codes = array("Q", [0]) * size
        self.values: list[Any] = [None] * size
        self.last, self.count = size - 1, 0
        self.lock = Lock()  # for writing; a code is written after its value

    def slot(self, code: int) -> int:
        at = (code >> 32) & self.last
        while self.codes[at] != code and self.codes[at] != 0:
            at = (at + 1) & self.last
        return at

    def put(self, code: int, value: Any) -> None:
        with self.lock:
            if 4 * self.count < 3 * self.last:
                self.put_alone(code, value)

    def put_alone(self, code: int, value: Any) -> None:
        at = self.slot(code)
        self.values[at] = value
        self.codes[at] = code
        self.count += 1

    def successor(self) -> "Seen":
        """A larger table with the same contents or, at the limit, an empty one."""
        size = self.last + 1
        new = Seen(min(4 * size, _MOST_SLOTS))
        for at in range(size if size < _MOST_SLOTS else 0):
            if self.codes[at]:
                new.put_alone(self.codes[at], self.values[at])
        return new


class Scanner:
    """`compute` gives the terms of a chunk, whatever its capitals: strings, or else `Term`s."""

    def __init__(self, tokenizer: Tokenizer, compute: Callable[[str], tuple[Any, ...]]) -> None:
        self.tokenizer, self.compute = tokenizer, compute
        self.seen = Seen(_FEWEST_SLOTS)

    def scan(self, text: str, with_places: bool) -> list[Any]:
        found: list[Any] = []
        start = 0
        for begin, end, word in self.tokenizer.irregular(text):
            self.add_chunks(text, start, begin, with_places, found)
            for term in self.compute(word) if word else ():
                found.append(Term(term.text, begin, end) if with_places else term)
            start = end
        self.add_chunks(text, start, len(text), with_places, found)
        return found

    def add_chunks(
        self, text: str, at: int, stop: int, with_places: bool, found: list[Any]
    ) -> None:
        while at < stop:
            start, code, before, letters = at, _START, _START, 0
            while at < stop:
                number = ord(character := text[at])
                if 97 <= number | 32 <= 122:
                    number |= 32
                    letters += 1
                elif character.isspace():
                    break
                before, code = code, (code ^ number) * _PRIME & _MASK
                at += 1
            end = at
            at += 1
            if letters and letters == end - start - 1 and text[end - 1] in ",.":  # which is no term
                end, code = end - 1, before
            if end > start:
                for term in self.terms(text, start, end, code | 1):
                    found.append(moved(term, start) if with_places else term)

    def terms(self, text: str, start: int, end: int, code: int) -> tuple[Any, ...]:
        with cython.critical_section(self):
            seen = self.seen
        at = seen.slot(code)
        if seen.codes[at] == code:
            return seen.values[at]  # type: ignore[no-any-return]
        terms = self.compute(text[start:end])
        if end - start <= _LONGEST_KEPT:
            seen.put(code, terms)
            if 2 * seen.count > seen.last:
                seen = seen.successor()
                with cython.critical_section(self):
                    self.seen = seen
        return terms
