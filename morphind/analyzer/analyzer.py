# cython: language_level=3, annotation_typing=False
"""The public face of the analyzer."""

import os
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import Any, NoReturn, get_args

from morphind.analyzer import grammar as compiled
from morphind.analyzer.analysis import Analysis, Level
from morphind.analyzer.generation import Generator
from morphind.analyzer.memo import Memo
from morphind.analyzer.notation import with_class, word_class
from morphind.analyzer.ranking import Reader
from morphind.analyzer.spelling import LONGEST_WORD, fold
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.analyzer.user_table import Row, Table
from morphind.fst import walk
from morphind.integrations.results import Results
from morphind.search import terms as running_text

StrPath = str | os.PathLike[str]
Words = StrPath | Mapping[str, str] | Table


@lru_cache(8)
def shared(cls: type, state: Hashable) -> Any:
    """Unpickles. Equal pickles give one object, so that a worker's tasks share its caches."""
    instance: Any = object.__new__(cls)
    instance.__setstate__(state)
    return instance


class Analyzer:
    """Analyzes, segments, stems and generates words. It is immutable, thread-safe and picklable.

    `user_lexicon` is the path of a table, or a mapping from words to their classes or analyses.
    `grammar` is the path of a file from `morphind grammar build`. With `guess=False`, a word
    without a known root has no readings.
    """

    _analyses: Callable[[str], tuple[Analysis, ...]]
    _chunks: Callable[[str], str]
    _generator: Generator
    _guess: bool
    _reader: Reader
    _rows: Sequence[Row]
    _segments: dict[Level, Callable[[str], tuple[str, ...]]]
    _stems: Callable[[str], str]
    _terms: list[Callable[[str], tuple[str, ...]]]
    _user: UserLexicon | None

    def __init__(
        self,
        user_lexicon: Words | None = None,
        grammar: StrPath | None = None,
        guess: bool = True,
    ) -> None:
        if isinstance(user_lexicon, Mapping):
            rows = [
                Row(f"user_lexicon[{word!r}]", word.strip(), (meaning or "").strip())
                for word, meaning in user_lexicon.items()
            ]
        elif isinstance(user_lexicon, Table):
            rows = user_lexicon.rows()
        else:
            rows = [] if user_lexicon is None else Table(Path(user_lexicon)).rows()
        loaded = compiled.load(grammar) if grammar else compiled.shipped()
        self.__setstate__((tuple(rows), loaded, guess))

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, (type(self), (tuple(self._rows), self._generator.grammar, self._guess))

    def __setstate__(self, state: tuple[Sequence[Row], compiled.Grammar, bool]) -> None:
        rows, grammar, guess = state
        generator = Generator(grammar)
        user = UserLexicon(rows, generator) if rows else None
        reader = Reader(grammar, user, guess)

        def analyses(word: str) -> tuple[Analysis, ...]:
            return tuple([Analysis(word, path, generator, user) for path in reader.readings(word)])

        def segments(level: Level, word: str) -> tuple[str, ...]:
            best = reader.best(word)
            if best is None:
                return (word,) if word else ()
            return tuple(Analysis(word, best, generator, user).segments(level))

        def terms(drop_stop_words: bool, chunk: str) -> tuple[str, ...]:
            words = running_text.words(chunk)
            if drop_stop_words:
                words = [word for word in words if not running_text.is_stop_word(readings(word))]
            return tuple([stems(word).lower() for word in words])

        readings = Memo(analyses, 50_000).get
        stems = Memo(reader.stem, 200_000).get
        vars(self).update(
            _analyses=readings,
            _chunks=Memo(partial(running_text.replace_words, stems), 200_000).get,
            _generator=generator,
            _guess=guess,
            _reader=reader,
            _rows=rows,
            _segments={
                name: Memo(partial(segments, name), 100_000).get for name in get_args(Level)
            },
            _stems=stems,
            _terms=[Memo(partial(terms, drop), 200_000).get for drop in (False, True)],
            _user=user,
        )

    def __setattr__(self, name: str, value: Any) -> NoReturn:
        raise AttributeError("an Analyzer is immutable")

    def analyze(self, word: str) -> list[Analysis]:
        """The readings of a word, best first."""
        return Results(self._analyses(word))

    def stem(self, word: str) -> str:
        """The root of the best reading, or the word itself if it has none."""
        return self._stems(word)

    def stem_text(self, text: str, *, drop_stop_words: bool = False) -> str:
        """Running text with each word stemmed. Punctuation, spacing and links stay as they are."""
        text = running_text.checked(text)
        if drop_stop_words:
            text = running_text.without_stop_words(text, self._analyses)
        return " ".join(map(self._chunks, text.split(" ")))

    def terms(self, text: str, *, drop_stop_words: bool = False) -> list[str]:
        """The roots of a text's words, in lower case, for an index or a vectorizer."""
        chunks = running_text.checked(text).split()
        return [*chain.from_iterable(map(self._terms[bool(drop_stop_words)], chunks))]

    def segment(self, word: str, level: Level = "morph") -> list[str]:
        """The best reading's morphs, or with level="clitic" its host and clitics.

        The pieces join back into the word.
        """
        if level not in self._segments:
            raise ValueError(f"level is one of {get_args(Level)}, not {level!r}")
        return [*self._segments[level](word)]

    def generate(self, analysis: str | Analysis) -> list[str]:
        """The standard spellings of an analysis, commonest first. An ill-formed word has none.

        Raises NotationError if the string is not MorphInd notation.
        """
        if isinstance(analysis, Analysis):
            return analysis.forms()
        generator = self._generator
        root, frame = generator.notation.parse(analysis)
        user_spellings = self._user.spellings(root) if self._user else []
        paths = generator.forms(root, frame, any_root=False)
        for spelling in user_spellings:
            paths = paths or generator.forms(spelling, frame, any_root=True)
        if not paths:
            entries = self._entries(root)
            # Other tools write names in lower case, and put some roots in another class.
            if word_class(frame) not in generator.guessed_classes:
                for entry in entries:
                    retagged = with_class(frame, word_class(entry.frame))
                    paths = paths or generator.forms(entry.text, retagged, any_root=False)
            if not entries or word_class(frame) in generator.guessed_classes:
                paths = generator.forms(root, frame, any_root=self._guess)
        return list(dict.fromkeys(path.text for path in paths))

    def combine(self, prefixes: Sequence[str], root: str, suffixes: Sequence[str]) -> str | None:
        """The commonest spelling of a root with affixes, or None if they make no word.

        The affixes are underlying forms, without clitics, and with REDP for a copy.
        """
        generator = self._generator
        frames = generator.frames.get((tuple(prefixes), tuple(suffixes)))
        if not frames:
            return None
        paths = []
        for entry in self._entries(root):
            own = self._user.spellings(entry.text) if self._user else []
            for frame in frames.get(word_class(entry.frame), ()):
                paths += generator.exact_forms(own[0] if own else entry.text, frame, bool(own))
        if not paths and self._guess:
            for frame in frames[generator.guessed_classes[0]]:
                paths += generator.exact_forms(root, frame, any_root=True)
        return min(paths, key=attrgetter("cost", "text")).text if paths else None

    def paradigm(self, root: str) -> list[Analysis]:
        """The words in use that are built on a root, without clitics, commonest first."""
        family = {}
        entries = self._entries(root)
        typed = [entry for entry in entries if entry.text == root]
        for entry in typed or entries:
            for form in self._generator.family(entry.text, word_class(entry.frame)) or [entry]:
                for reading in self._reader.readings(form.text):
                    if reading.text == entry.text and reading.frame == form.frame:
                        analysis = Analysis(form.text, reading, self._generator, self._user)
                        family[form.text, str(analysis)] = analysis
        return Results(sorted(family.values(), key=attrgetter("weight")))

    def _entries(self, root: str) -> list[walk.FstPath]:
        """The lexicon's entries for a root, however it is capitalized or spaced."""
        if len(root) > LONGEST_WORD:
            return []
        solid = fold(str(root)).text.replace(" ", "")
        paths = [path for path in self._reader.known(solid) if path.text.lower() == solid]
        return sorted(paths, key=attrgetter("cost"))
