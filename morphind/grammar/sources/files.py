"""The files that a grammar is made of, and the parts of them that hfst does not read."""

import hashlib
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from morphind.analyzer.notation import KINDS, Notation, Symbol
from morphind.errors import GrammarError, NotationError
from morphind.grammar.sources.mistakes import Mistakes
from morphind.storage.files import read_text

ROOT_LEXICON = "lexicons/root.lexc"
DERIVATIONS = "lexicons/derivations.tsv"
COUNTS = "lexicons/counts.tsv"
HOMONYMS = "lexicons/homonyms.tsv"
ENGLISH = "lexicons/english.txt"
HABITS, TYPOS, FUSIONS = "rules/habits.tsv", "rules/typos.tsv", "rules/fusions.tsv"
STEPS = "rules/steps.tsv"
MEANINGS = "rules/meanings.tsv"
SOUNDS = "rules/sounds.twolc"
SPELLING = "rules/spelling.xfst"
ANALYSES = "rules/analyses.xfst"

_BETWEEN_CELLS = re.compile(r"\s*\t\s*| {2,}")
_EVIDENCE = re.compile("W?M?N?I?T?C?S?F?X?|-").fullmatch
_COMMENT = re.compile(r'("[^"\n]*"|%.|!:.*?(?= --|$))|!.*|(?<=\S) -- .*', re.MULTILINE)
_DECLARATION = re.compile(r"(\S+)\s+!:(.*?)(?: --.*)?")


class Host(NamedTuple):
    """An analysis without its clitics."""

    root: str
    frame: bytes


class Derivation(NamedTuple):
    """A row of derivations.tsv."""

    word: str
    host: Host
    notes: tuple[str, ...]
    place: str


class Sources:
    """The texts of a grammar, by their names in `folder`. What is wrong goes to `mistakes`."""

    def __init__(self, folder: Path, texts: dict[str, str] | None = None) -> None:
        self.folder = folder
        self.texts = texts or _read(folder)
        self.lexicons = [name for name in self.texts if name.endswith(".lexc")]
        self.mistakes = Mistakes()

    def digest(self) -> str:
        """A hash of all that goes into a grammar, which comments and spacing do not."""
        digest = hashlib.sha256()
        for name, text in self.texts.items():
            bare = _COMMENT.sub(lambda match: match[1] or "", text)
            digest.update(f"{name}\0{' '.join(bare.split())}\0".encode())
        return digest.hexdigest()

    def place(self, name: str) -> str:
        return str(self.folder / name)

    def lines(self, name: str) -> Iterator[tuple[str, str]]:
        """Each line of a file, after its place as file:line."""
        path = self.place(name)
        for number, line in enumerate(self.texts[name].split("\n"), 1):
            yield f"{path}:{number}", line

    @cached_property
    def notation(self) -> Notation:
        symbols = []
        for place, name, (kind, *details) in self._declarations():
            if kind in ("tag", "subclass", "prefix") and details:
                value, *features = details
                if not all(re.fullmatch("[^=]+=[^=]+", feature) for feature in features):
                    self.mistakes.add(place, f"after {value} come features such as Number=Sing")
                form, upos = (value, "") if kind == "prefix" else ("", value)
                symbols.append(Symbol(name, kind, form, upos, tuple(features)))
            elif kind in KINDS and len(details) == (kind != "class"):
                symbols.append(Symbol(name, kind, *details[:1]))  # type: ignore[arg-type]
            elif kind != "cost":
                cause = f"after !: comes one of {', '.join(KINDS)} or cost, then its value"
                self.mistakes.add(place, cause)
            if len(symbols) > 254:
                self.mistakes.add(place, "a grammar can declare 254 symbols")
        self.mistakes.raise_any()  # nothing else can be read without them
        return Notation(symbols)

    @cached_property
    def flag_costs(self) -> dict[str, float]:
        return {
            name: self.number(" ".join(details), place)
            for place, name, (kind, *details) in self._declarations()
            if kind == "cost"
        }

    def _declarations(self) -> Iterator[tuple[str, str, list[str]]]:
        for place, line in self.lines(ROOT_LEXICON):
            if not line.startswith("!") and (match := _DECLARATION.fullmatch(line.strip())):
                yield place, re.sub("%(.)", r"\1", match[1]), match[2].split() or [""]

    @cached_property
    def derivations(self) -> list[Derivation]:
        return [
            # The evidence may be left out, and is the only cell of its letters.
            Derivation(word, host, tuple(rest[bool(rest and _EVIDENCE(rest[0])) :]), place)
            for place, host, (word, _, *rest) in self._table(DERIVATIONS, 1)
        ]

    @cached_property
    def counts(self) -> dict[Host, float]:
        return {host: self.number(cells[1], place) for place, host, cells in self._table(COUNTS, 0)}

    @cached_property
    def counted_words(self) -> dict[Host, str]:
        """How each counted word of derivations.tsv was spelled there."""
        return {host: cells[2] for _, host, cells in self._table(COUNTS, 0) if cells[2:]}

    def check_tables(self) -> None:
        _ = self.counts  # reading a table reports its bad rows
        seen: dict[tuple[str, Host], str] = {}
        for word, host, _, place in self.derivations:
            if (first := seen.setdefault((word, host), place)) != place:
                self.mistakes.add(place, f"{word} is a duplicate of {first}")

    def _table(self, name: str, column: int) -> Iterator[tuple[str, Host, list[str]]]:
        """The rows of a table that has analyses in this column."""
        for place, cells in rows(self.place(name), self.texts[name]):
            if len(cells) < 2:
                self.mistakes.add(place, "expected two columns with a tab between them")
                continue
            try:
                yield place, Host(*self.notation.parse(cells[column])), cells
            except NotationError as cause:
                self.mistakes.add(place, str(cause))

    def number(self, text: str, place: str) -> float:
        with suppress(ValueError):
            if 0 <= float(text) < math.inf:
                return float(text)
        self.mistakes.add(place, f"expected a number of zero or more, not {text!r}")
        return 0


def rows(name: str, text: str) -> Iterator[tuple[str, list[str]]]:
    """The place and cells of each row of a table. Editors may turn a tab into several spaces."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not line.startswith("!"):
            yield f"{name}:{number}", _BETWEEN_CELLS.split(line)


def _read(folder: Path) -> dict[str, str]:
    if not (folder / ROOT_LEXICON).is_file():
        raise GrammarError(
            f"{folder / ROOT_LEXICON} does not exist: run this in a checkout of morphind, "
            "or name one with --source"
        )
    found = sorted(f"lexicons/{path.name}" for path in folder.glob("lexicons/*.lexc"))
    names = [ROOT_LEXICON, *found, DERIVATIONS, COUNTS, HOMONYMS, ENGLISH]
    names += [SOUNDS, SPELLING, ANALYSES, STEPS, MEANINGS, HABITS, TYPOS, FUSIONS]
    return {name: read_text(folder / name, GrammarError) for name in names}
