"""A compiled grammar in memory."""

import os
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from morphind.analyzer.notation import Notation, Symbol
from morphind.fst.archive import GRAMMAR, Archive
from morphind.fst.walk import Transducer
from morphind.storage.container import reopened

SHIPPED = Path(__file__).parent.parent / "data" / "indonesian.fst"


class Grammar:
    def __init__(self, data: bytes, name: str) -> None:
        self._data = data
        self._archive = archive = Archive(data, name)
        self.workings = archive.workings
        try:
            self.source_hash: str = archive.about["source_hash"]
            self.notation = Notation(
                Symbol._make(
                    [
                        *archive.strings(fields, ".*"),
                        tuple(archive.strings(features, "[^=]+=[^=]+")),
                    ]
                )
                for *fields, features in archive.about["symbols"]
            )
            self.attested_frames = [bytes.fromhex(frame) for frame in archive.about["frames"]]
            self.unknown = self.notation.frame(["", "<x>", "_X--"])
            self.punctuation = self.notation.frame(["", "<z>", "_Z--"])
        except (ValueError, LookupError, TypeError):
            raise archive.damaged() from None

    def __reduce__(self) -> tuple[Any, ...]:
        # Another machine has the shipped grammar, but not a user's file.
        if self._archive.name == os.fspath(SHIPPED):
            return shipped, ()
        return reopened, (Grammar, self._data, self._archive.name)

    @cached_property
    def attested(self) -> Transducer:
        """Lower-case words to the readings that are listed or counted."""
        return self._archive.transducer("attested")

    @cached_property
    def productive(self) -> Transducer:
        """Lower-case words to every regular reading with a listed root."""
        return self._archive.transducer("productive")

    @cached_property
    def prefix_guesser(self) -> Transducer:
        """Lower-case words to readings with an unknown root after a prefix."""
        return self._archive.transducer("prefix_guesser")

    @cached_property
    def bare_guesser(self) -> Transducer:
        """Lower-case words to readings that start with an unknown root."""
        return self._archive.transducer("bare_guesser")

    @cached_property
    def open_analyzer(self) -> Transducer:
        """Lower-case words to readings with any root, in any open class."""
        return self._archive.transducer("open_analyzer")

    @cached_property
    def generators(self) -> list[Transducer]:
        """Analyses with a listed root to standard spellings."""
        return [
            self._archive.transducer(f"{name}_generator") for name in ("attested", "productive")
        ]

    @cached_property
    def open_generator(self) -> Transducer:
        """Analyses with any root to standard spellings."""
        return self._archive.transducer("open_generator")

    @cached_property
    def headwords(self) -> Transducer:
        """Inflected frames to the frames of their dictionary entries."""
        return self._archive.transducer("headwords")


def load(path: str | os.PathLike[str]) -> Grammar:
    return Grammar(GRAMMAR.read(Path(path)), os.fspath(path))


@cache
def shipped() -> Grammar:
    return load(SHIPPED)
