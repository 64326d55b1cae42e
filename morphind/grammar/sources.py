"""The files that a grammar is made of, and the parts of them that hfst does not read."""

import hashlib
import math
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from morphind.analyzer.notation import KINDS, Notation, Symbol
from morphind.errors import GrammarError, NotationError
from morphind.files import read_text

ROOT_LEXICON = "lexicons/root.lexc"
DERIVATIONS = "lexicons/derivations.tsv"
COUNTS = "lexicons/counts.tsv"
SOUNDS = "rules/sounds.twolc"
SPELLING = "rules/spelling.xfst"
ANALYSES = "rules/analyses.xfst"

_DECLARATION = re.compile(r"(\S+)\s+!:(.*?)(?: --.*)?")


class Stem(NamedTuple):
    """An analysis without its clitics."""

    root: str
    frame: bytes


class Derivation(NamedTuple):
    word: str
    stem: Stem
    rare: bool
    place: str


class Sources:
    """The grammar in `folder`, which holds lexicons/ and rules/."""

    def __init__(self, folder: Path) -> None:
        if not (folder / ROOT_LEXICON).is_file():
            raise GrammarError(
                f"{folder / ROOT_LEXICON} does not exist: run this in a checkout of morphind, "
                "or name one with --source"
            )
        self.folder = folder
        found = sorted(f"lexicons/{path.name}" for path in folder.glob("lexicons/*.lexc"))
        self.lexicons = [ROOT_LEXICON, *(name for name in found if name != ROOT_LEXICON)]
        names = [*self.lexicons, DERIVATIONS, COUNTS, SOUNDS, SPELLING, ANALYSES]
        self.texts = {name: read_text(folder / name, GrammarError) for name in names}

    def digest(self) -> str:
        contents = "".join(f"{name}\0{text}\0" for name, text in self.texts.items())
        return hashlib.sha256(contents.encode()).hexdigest()

    def lines(self, name: str) -> Iterator[tuple[str, str]]:
        """Each line of a file, after its place as file:line."""
        path = self.folder / name
        for number, line in enumerate(self.texts[name].split("\n"), 1):
            yield f"{path}:{number}", line

    @cached_property
    def notation(self) -> Notation:
        symbols = []
        for place, name, (kind, *details) in self._declarations():
            if kind in ("tag", "subclass") and details:
                symbols.append(Symbol(name, kind, "", details[0], tuple(details[1:])))
            elif kind in KINDS and len(details) == (kind != "class"):
                symbols.append(Symbol(name, kind, *details[:1]))  # type: ignore[arg-type]
            elif kind != "cost":
                raise GrammarError(
                    f"{place}: after !: comes one of {', '.join(KINDS)} or cost, then its value"
                )
        if len(symbols) > 254:
            raise GrammarError(f"{self.folder / ROOT_LEXICON}: more than 254 declared symbols")
        return Notation(symbols)

    @cached_property
    def flag_costs(self) -> dict[str, float]:
        return {
            name: _number(" ".join(details), place)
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
            Derivation(word, self._stem(analysis, place), "rare" in notes, place)
            for place, (word, analysis, *notes) in self._rows(DERIVATIONS)
        ]

    def counts(self) -> dict[Stem, float]:
        return {
            self._stem(analysis, place): _number(count, place)
            for place, (analysis, count, *_) in self._rows(COUNTS)
        }

    def _rows(self, name: str) -> Iterator[tuple[str, list[str]]]:
        for place, line in self.lines(name):
            if line.strip() and not line.lstrip().startswith("!"):
                cells = [cell.strip() for cell in line.strip().split("\t")]
                if len(cells) < 2:
                    raise GrammarError(f"{place}: expected two columns with a tab between them")
                yield place, cells

    def _stem(self, analysis: str, place: str) -> Stem:
        try:
            return Stem(*self.notation.parse(analysis))
        except NotationError as cause:
            raise GrammarError(f"{place}: {cause}") from None


def _number(text: str, place: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise GrammarError(f"{place}: expected a number of zero or more, not {text!r}")
