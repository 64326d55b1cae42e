"""A compiled grammar in memory."""

import json
from functools import cached_property
from typing import Any

from morphind import symbols
from morphind.analyzer.facts import Facts
from morphind.analyzer.notation import Notation, Symbol
from morphind.analyzer.shortcuts import Shortcuts
from morphind.fst import archive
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
        self.punctuation = notation.frame(["", symbols.PUNCTUATION, symbols.PUNCTUATION_TAG])
        self.old_style = int(about.get("old_style", 0))  # the flag of the spelling before 1972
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
        with self.reading():
            return Shortcuts(*archive.shortcuts(self.file))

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
