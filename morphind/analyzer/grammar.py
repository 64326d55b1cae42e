"""A compiled grammar in memory."""

import json
from functools import cached_property
from typing import Any

from morphind import symbols
from morphind.analyzer.facts import Facts
from morphind.analyzer.notation import Notation, Symbol
from morphind.analyzer.shortcuts import Shortcuts
from morphind.fst import archive
from morphind.fst.search import Edit, Edits
from morphind.fst.walk import Transducer
from morphind.storage.container import Container
from morphind.storage.stored import DATA, Stored


class Grammar(Stored):
    """The symbols of a grammar, and its transducers, each of which is opened on first use."""

    KIND = archive.GRAMMAR
    SHIPPED = DATA / "indonesian.fst"

    def _read(self, file: Container) -> None:
        about = file.header["about"]
        self.source_hash: str = about["source_hash"]
        self.notation = notation = Notation(
            Symbol._make([*file.strings(fields, ".*"), tuple(file.strings(pairs, "[^=]+=[^=]+"))])
            for *fields, pairs in about["symbols"]
        )
        self.attested_frames = [bytes.fromhex(frame) for frame in about["frames"]]
        self.unknown = notation.frame(["", symbols.UNKNOWN, symbols.UNKNOWN_TAG])
        self.foreign = notation.frame(["", symbols.FOREIGN, symbols.FOREIGN_TAG])
        self.punctuation = notation.frame(["", symbols.PUNCTUATION, symbols.PUNCTUATION_TAG])
        self.old_style = int(about.get("old_style", 0))  # the flag of the spelling before 1972
        self.slang_style = int(about.get("slang_style", 0))  # that of a listed informal spelling
        self._edits: dict[str, Edits] = {}
        self.has_habits = "habits" in file.header
        self.has_facts = "facts" in file.header
        self.transducer_names: list[str] = list(file.header["transducers"])
        if not self.transducer_names:
            raise file.damaged()

    def workings(self) -> Any:
        """The sources and the single rules, which only explain words, or None."""
        return self._json("workings")

    @cached_property
    def facts(self) -> Facts | None:
        """What it knows of valence, senses and meanings. A grammar of format 1 knows nothing."""
        with self.reading():
            return Facts.load(self._json("facts")) if self.has_facts else None

    def _json(self, name: str) -> Any:
        with self.reading():
            place = self.file.header.get(name)
            return place and json.loads(self.file.lines(place)[0])

    def arrays(self, name: str) -> archive.Arrays:
        with self.reading():
            return archive.arrays(self.file, name)

    def _transducer(self, name: str) -> Transducer:
        return Transducer(*self.arrays(name))

    @cached_property
    def attested(self) -> Transducer:
        """Lower-case words to the readings that are listed or counted."""
        return self._transducer("attested")

    @cached_property
    def shortcuts(self) -> Shortcuts:
        """The readings of the words that text had, without a user lexicon."""
        return self._hash_table("shortcuts")

    @cached_property
    def english(self) -> Shortcuts:
        """The readings of the listed English words."""
        return self._hash_table("english")

    @cached_property
    def letters(self) -> bytes:
        """The costs of three letters in a row, in Indonesian and then in English."""
        with self.reading():
            return bytes(archive.table(self.file, "letters", "B"))

    def edits(self, name: str) -> Edits:
        """Those of "habits" or of "typos"."""
        if name not in self._edits:
            with self.reading():
                self._edits[name] = Edits([Edit(*row) for row in self._json(name) or ()])
        return self._edits[name]

    def fusions(self) -> dict[str, list[tuple[str, int]]]:
        """The words that fuse, with their costs: a first by its first letter, a second by two."""
        found: dict[str, list[tuple[str, int]]] = {}
        with self.reading():
            for word, cost in self._json("fusions").items():
                key = word[-2:] if word[0] == "+" else word[0]
                found.setdefault(key, []).append((word.strip("+"), int(cost)))
        return found

    def _hash_table(self, name: str) -> Shortcuts:
        with self.reading():
            records = bytes(archive.table(self.file, f"{name}_records", "B"))
            return Shortcuts(archive.table(self.file, f"{name}_slots", "I"), records)

    @cached_property
    def productive(self) -> Transducer:
        """Lower-case words to every regular reading with a listed root."""
        return self._transducer("productive")

    @cached_property
    def prefix_guesser(self) -> Transducer:
        """Lower-case words to readings with an unknown root after a prefix."""
        return self._transducer("prefix_guesser")

    @cached_property
    def bare_guesser(self) -> Transducer:
        """Lower-case words to readings that start with an unknown root."""
        return self._transducer("bare_guesser")

    @cached_property
    def open_analyzer(self) -> Transducer:
        """Lower-case words to readings with any root, in any open class."""
        return self._transducer("open_analyzer")

    @cached_property
    def generators(self) -> list[Transducer]:
        """Analyses with a listed root to standard spellings."""
        return [self._transducer(f"{name}_generator") for name in ("attested", "productive")]

    @cached_property
    def open_generator(self) -> Transducer:
        """Analyses with any root to standard spellings."""
        return self._transducer("open_generator")

    @cached_property
    def headwords(self) -> Transducer:
        """Inflected frames to the frames of their dictionary entries."""
        return self._transducer("headwords")
