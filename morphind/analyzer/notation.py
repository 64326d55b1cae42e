"""MorphInd notation, read and written with the symbols that a grammar declares.

An analysis is a root and a frame. Inside the package a frame is always bytes: the numbers of the
symbols around the root, with ROOT in the root's place. `Analysis.frame` writes it out.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from morphind.errors import GrammarError, NotationError
from morphind.fst.layout import ROOT, SYMBOL_KEYS

BEFORE_ROOT = ("proclitic", "prefix", "infix")
CLITICS = ("proclitic", "enclitic")
HIDDEN = ("reduplicant", "subclass")
KINDS = (*BEFORE_ROOT, "class", "suffix", "tag", "enclitic", *HIDDEN)
ANY_ROOT = "*"  # stands for the root where only the frame matters
DASH = "$DASH^"  # joins the analyses of the two halves of a word, as MorphInd does
SPACE = "$SPACE^"  # and of two words that lack their space
COPY = "REDP"  # stands for the copy among the morphs of a reduplicated word
GUESSED_CLASSES = ("<x>", "<f>")
CLOSED_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"})

_NEGATIVE, _QUESTION = "Polarity=Neg", "PronType=Int"
_KEYS = "".join(map(chr, range(SYMBOL_KEYS, SYMBOL_KEYS + 256)))
_RESERVED = r"\\+<>_{}^$/"
_TO_ESCAPE = re.compile(rf"[{_RESERVED}]|^\s")
_ROOT = rf"(?:\\.|[^{_RESERVED}])+"

Affixes = tuple[tuple[str, ...], tuple[str, ...]]


class Symbol(NamedTuple):
    name: str
    kind: str
    form: str = ""
    upos: str = ""
    features: tuple[str, ...] = ()


class Summary(NamedTuple):
    """What the words of one frame have in common."""

    written: str  # the frame in the notation, with * for the root
    symbols: tuple[str, ...]
    tag: str
    upos: str
    features: dict[str, str]
    reduplication: str | None
    clitics: tuple[str, ...]
    affixes: Affixes
    proclitics: int
    has_preposition: bool
    negations: tuple[str, ...]  # the prefixes that negate
    is_negative: bool
    is_stop_word: bool
    before: str  # the notation on each side of the root
    after: str


class Notation:
    def __init__(self, declared: Iterable[Symbol]) -> None:
        self.declared = tuple(declared)
        self.symbols = (Symbol("", "epsilon"), Symbol("", "root"), *self.declared)
        self.numbers = {symbol.name: n for n, symbol in enumerate(self.symbols) if symbol.name}
        self.of_kind = lru_cache(self._of_kind)
        self.hidden = self.of_kind(*HIDDEN)
        self._around_root = lru_cache(10_000)(self._write_frame)
        self.clitic = lru_cache(self._parse_clitic)
        self.summary = lru_cache(10_000)(self._summarize)

    def _of_kind(self, *kinds: str) -> bytes:
        return bytes(n for n, symbol in enumerate(self.symbols) if symbol.kind in kinds)

    def frame(self, names: Iterable[str]) -> bytes:
        """The frame with these symbols, where the empty name is the root."""
        return bytes(self.numbers[name] if name else ROOT for name in names)

    def names(self, frame: bytes) -> list[str]:
        return [self.symbols[number].name for number in frame]

    def sequence(self, root: Sequence[str], frame: bytes) -> list[str]:
        """The symbols of an analysis, with those of the root in its place."""
        return [symbol for name in self.names(frame) for symbol in ([name] if name else root)]

    def affixes(self, frame: bytes) -> Affixes:
        """The underlying forms of the morphs on each side of the root."""
        before, after = (
            tuple(
                COPY if symbol.kind == "reduplicant" else symbol.form
                for symbol in map(self.symbols.__getitem__, side)
                if symbol.form
            )
            for side in frame.split(bytes([ROOT]), 1)
        )
        return before, after

    def write(self, root: str, frame: bytes) -> str:
        before, after = self._around_root(frame)
        return before + escaped(root) + after

    def _write_frame(self, frame: bytes) -> tuple[str, str]:
        before, _, after = frame.partition(bytes([ROOT]))
        return "".join(self.names(before)), "".join(self.names(after))

    def _summarize(self, frame: bytes) -> Summary:
        symbols = [self.symbols[number] for number in frame if number < len(self.symbols)]
        first = {symbol.kind: symbol for symbol in reversed(symbols)}
        if len(symbols) < len(frame) or not first.keys() >= {"root", "tag"}:
            raise GrammarError("the grammar is damaged: a word has no root, or no tag")
        proclitics = [number for number in frame if self.symbols[number].kind == "proclitic"]
        finest = first.get("subclass", first["tag"])
        prefixed = [pair for s in symbols if s.kind == "prefix" for pair in s.features]
        features = sorted([*finest.features, *prefixed])
        return Summary(
            self.write(ANY_ROOT, frame),
            tuple(symbol.name for symbol in symbols if symbol.name),
            first["tag"].name[1:],
            finest.upos,
            dict(pair.split("=") for pair in features),
            first["reduplicant"].form if "reduplicant" in first else None,
            tuple(symbol.form for symbol in symbols if symbol.kind in CLITICS),
            self.affixes(frame),
            len(proclitics),
            any(self.summary(self.clitic(number)[1]).upos == "ADP" for number in proclitics),
            tuple(s.form for s in symbols if s.kind == "prefix" and _NEGATIVE in s.features),
            _NEGATIVE in features,
            (finest.upos in CLOSED_CLASSES or _QUESTION in features) and _NEGATIVE not in features,
            *self._around_root(frame.translate(None, self.hidden)),
        )

    def parse(self, text: str) -> tuple[str, bytes]:
        """The root and frame of an analysis, with or without ^ and $ around it."""
        text = text.strip()
        match = self._analysis.fullmatch(text)
        if not match:
            shown = text if len(text) <= 200 else f"{text[:200]}…"
            raise NotationError(f"{self._fault(text)[:200]} in the analysis {shown!r}")
        before, root, after = match.groups()
        names = [*self._symbol.findall(before), "", *self._symbol.findall(after)]
        return re.sub(r"\\(.)", r"\1", root, flags=re.DOTALL), self.frame(names)

    def _parse_clitic(self, number: int) -> tuple[str, bytes]:
        """The word that a clitic stands for: dia<p>_PS3 for -nya."""
        return self.parse(self.symbols[number].name.strip("+"))

    def _any(self, *kinds: str) -> str:
        names = sorted(self.names(self.of_kind(*kinds)), key=len, reverse=True)
        return f"(?:{'|'.join(map(re.escape, names))})"

    @cached_property
    def _symbol(self) -> re.Pattern[str]:
        return re.compile(self._any(*KINDS))

    @cached_property
    def _analysis(self) -> re.Pattern[str]:
        before = f"{self._any(*BEFORE_ROOT, *HIDDEN)}{{0,8}}?"
        ending = f"{self._any('class')}{self._any('suffix', *HIDDEN)}*{self._any('tag')}"
        return re.compile(
            rf"\^?({before})({_ROOT})({ending}{self._any('enclitic')}*)\$?", re.DOTALL
        )

    def _fault(self, text: str) -> str:
        plain = re.sub(r"\\.", "x", text).removeprefix("^").removesuffix("$")
        affixes = [
            affix
            for part in plain.split("+")[:100]
            if "<" not in part and "+" in plain and (affix := re.split("[_{]", part)[0])
        ]
        suspects: Sequence[tuple[str, list[str], list[str]]] = (
            ("word class", re.findall("<[^<>+]*>?", plain), ["{}"]),
            ("tag", re.findall("_[^+_]*", plain), ["{}"]),
            ("affix", affixes if "<" in plain else [], ["{}+", "+{}"]),
        )
        for kind, parts, shapes in suspects:
            for part in parts:
                if not any(shape.format(part) in self.numbers for shape in shapes):
                    return f"unknown {kind} {part!r}"
        if "<" not in plain:
            return "no root with a word class, such as buku<n>,"
        if "_" not in plain:
            return "no tag, such as _NSD,"
        return f"misplaced {self._misplaced(plain.split('+'))!r}"

    def _misplaced(self, parts: list[str]) -> str:
        """The first part that is neither a prefix before the root nor an ending after it."""
        rest = iter(parts)
        root = next((part for part in rest if f"{part}+" not in self.numbers), parts[-1])
        if not re.match(f"{_ROOT}<", root):
            return root
        known = self.numbers
        endings = (p for p in rest if f"+{p}" not in known and f"+{p.split('_')[0]}" not in known)
        return next(endings, parts[-1])


def escaped(root: str) -> str:
    return _TO_ESCAPE.sub(r"\\\g<0>", root) if _TO_ESCAPE.search(root) else root


def word_class(frame: bytes) -> int:
    """The number of the symbol for the root's class."""
    return frame[frame.index(ROOT) + 1]


def with_class(frame: bytes, number: int) -> bytes:
    at = frame.index(ROOT) + 1
    return frame[:at] + bytes([number]) + frame[at + 1 :]


def keys(root: str, frame: bytes) -> str:
    """An analysis as the input of a transducer."""
    return frame.decode("latin-1").translate(_KEYS).replace(chr(SYMBOL_KEYS + ROOT), root)
