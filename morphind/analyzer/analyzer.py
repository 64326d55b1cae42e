# cython: language_level=3, annotation_typing=False
"""The public face of the analyzer. Cython compiles this file with analyzer.pxd."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import Any, NoReturn, get_args

from morphind.analyzer import user_table
from morphind.analyzer.analysis import Analysis, Level
from morphind.analyzer.generation import Generator
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.memo import Memo
from morphind.analyzer.notation import with_class, word_class
from morphind.analyzer.ranking import Reader
from morphind.analyzer.spelling import LONGEST_WORD, fold
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.analyzer.user_table import UserWord
from morphind.errors import as_text, as_texts
from morphind.fst.layout import GUESS
from morphind.fst.walk import FstPath
from morphind.integrations.jupyter import Results
from morphind.search.terms import Stemmer
from morphind.storage.stored import StrPath, shared
from morphind.text.tokens import Tokenizer, around_markup

UserWords = StrPath | Mapping[str, str] | tuple[UserWord, ...]

CLOSED_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"})


class _Words:
    """The work on one word, which an Analyzer remembers."""

    def __init__(
        self,
        reader: Reader,
        generator: Generator,
        user: UserLexicon | None,
        stem_text: Callable[[str], str],
    ) -> None:
        self.reader = reader
        self.generator = generator
        self.user = user
        self.stem_text = stem_text

    def analyses(self, word: str) -> tuple[Analysis, ...]:
        paths = self.reader.readings(word)
        return tuple([Analysis(word, path, self.generator, self.user) for path in paths])

    def segments(self, level: Level, word: str) -> tuple[str, ...]:
        best = self.reader.best(word)
        if best is None:
            return (word,) if word else ()
        return tuple(Analysis(word, best, self.generator, self.user).segments(level))

    def stem(self, word: str) -> str:
        best = self.reader.best(word)
        if best is not None and (not best.flags & GUESS or best.text != word or word.isalnum()):
            return best.text
        return self.stem_text(word)  # it came back whole, and may be several words


class Analyzer:
    """Analyzes, segments, stems and generates words. It is immutable, thread-safe and picklable.

    `user_lexicon` is the path of a table, or a mapping from words to their classes or analyses.
    `grammar` is the path of a file from `morphind grammar build`. With `guess=False`, a word
    without a known root has no readings.
    """

    grammar: Grammar
    tokenizer: Tokenizer
    user_words: tuple[UserWord, ...]
    _analyses: Callable[[str], tuple[Analysis, ...]]
    _chunks: Callable[[str], str]
    _generator: Generator
    _guess: bool
    _reader: Reader
    _segments: dict[Level, Callable[[str], tuple[str, ...]]]
    _stemmer: Stemmer
    _stems: Callable[[str], str]
    _terms: list[Callable[[str], tuple[str, ...]]]
    _user: UserLexicon | None

    def __init__(
        self,
        user_lexicon: UserWords | None = None,
        grammar: StrPath | Grammar | None = None,
        guess: bool = True,
    ) -> None:
        user_words = _user_words(user_lexicon)
        grammar = Grammar.open(grammar)
        generator = Generator(grammar)
        user = UserLexicon(user_words, generator) if user_words else None
        reader = Reader(grammar, user, guess)
        words = _Words(reader, generator, user, self._stem_if_text)
        tokenizer = Tokenizer(self.is_known)
        stems = Memo(words.stem, 200_000).get
        stemmer = Stemmer(tokenizer, stems, self.is_function_word)
        vars(self).update(
            grammar=grammar,
            tokenizer=tokenizer,
            user_words=user_words,
            _analyses=Memo(words.analyses, 50_000).get,
            _chunks=Memo(stemmer.stemmed, 200_000).get,
            _generator=generator,
            _guess=guess,
            _reader=reader,
            _segments={
                level: Memo(partial(words.segments, level), 100_000).get
                for level in get_args(Level)
            },
            _stemmer=stemmer,
            _stems=stems,
            _terms=[Memo(partial(stemmer.terms, drop), 200_000).get for drop in (False, True)],
            _user=user,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, (type(self), self.user_words, self.grammar, self._guess)

    def __setattr__(self, name: str, value: Any) -> NoReturn:
        raise AttributeError("an Analyzer is immutable")

    def analyze(self, word: str) -> list[Analysis]:
        """The readings of a word, best first."""
        return Results(self._analyses(word))

    def is_known(self, word: str) -> bool:
        """Whether the word has a reading that is no guess."""
        readings = self._analyses(word)
        return bool(readings) and readings[0].source != "guess"

    def is_function_word(self, word: str) -> bool:
        """Whether the word's best reading is of a closed class, such as a pronoun."""
        readings = self._analyses(word)
        return bool(readings) and readings[0].upos in CLOSED_CLASSES

    def stem(self, word: str) -> str:
        """The root of the best reading, or the word itself. Several words are each stemmed."""
        return self._stems(word)

    def _stem_if_text(self, word: str) -> str:
        is_token = len(word.split()) == 1 and len(self.tokenizer.cut(word.strip())) == 1
        return word if is_token or not word.strip() else self.stem_text(word)

    def stem_text(self, text: str, *, drop_stop_words: bool = False) -> str:
        """Running text with each word stemmed. Punctuation, spacing and links stay as they are."""
        if type(text) is not str:
            text = as_text(text)
        if "<" in text and len(parts := around_markup(text)) > 1:
            parts[::2] = [self.stem_text(p, drop_stop_words=drop_stop_words) for p in parts[::2]]
            return "".join(parts)
        if drop_stop_words:
            text = self._stemmer.without_stop_words(text)
        return " ".join(map(self._chunks, text.split(" ")))

    def terms(self, text: str, *, drop_stop_words: bool = False) -> list[str]:
        """The roots of a text's words, in lower case, for an index or a vectorizer."""
        chunks = self.tokenizer.chunks(text if type(text) is str else as_text(text))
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
        root, frame = generator.notation.parse(as_text(analysis, "an analysis"))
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
        root = as_text(root, "a root")
        affixes = tuple(as_texts(prefixes, "prefixes")), tuple(as_texts(suffixes, "suffixes"))
        frames = generator.frames.get(affixes)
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
        root = as_text(root, "a root")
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

    def _entries(self, root: str) -> list[FstPath]:
        """The lexicon's entries for a root, however it is capitalized or spaced."""
        if len(root) > LONGEST_WORD:
            return []
        solid = fold(root).text.replace(" ", "")
        paths = [path for path in self._reader.known(solid) if path.text.lower() == solid]
        return sorted(paths, key=attrgetter("cost"))


def _user_words(source: UserWords | None) -> tuple[UserWord, ...]:
    if isinstance(source, Mapping):
        return user_table.from_mapping(source)
    if source is None or isinstance(source, tuple):
        return source or ()
    return user_table.from_file(Path(source))
