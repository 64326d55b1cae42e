# cython: language_level=3, annotation_typing=False
"""The public face of the analyzer. Cython compiles this file with analyzer.pxd."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from operator import attrgetter
from pathlib import Path
from typing import Any, get_args

from morphind.analyzer import user_table
from morphind.analyzer.analysis import Analysis, Level
from morphind.analyzer.generation import Generator
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.memo import Memo
from morphind.analyzer.notation import CLOSED_CLASSES, DASH, SPACE, with_class, word_class
from morphind.analyzer.pairs import fused, pair
from morphind.analyzer.ranking import Reader
from morphind.analyzer.spelling import LONGEST_WORD, fold
from morphind.analyzer.terms import StopWords, Wording
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.analyzer.user_table import UserWord
from morphind.errors import as_text, as_texts
from morphind.fst.layout import GUESS, STYLE
from morphind.fst.walk import FstPath
from morphind.integrations.jupyter import Results
from morphind.search.scanner import Scanner, Term
from morphind.search.stemming import Stemmer
from morphind.storage.stored import StrPath, shared
from morphind.text.hyphens import halves
from morphind.text.tokens import Tokenizer, around_markup

UserWords = StrPath | Mapping[str, str] | tuple[UserWord, ...]

_LEVELS = get_args(Level)
_MOST_SCANNERS = 8  # each has a cache, for one set of options
_LONGEST_QUERY, _LEAD = 12, 4  # terms


class _Stems(Memo):
    """The roots of words. It saves the hottest path a call, to do its work in place."""

    __slots__ = ("_reader",)

    def __init__(self, reader: Reader, stem_text: Callable[[str], str], size: int) -> None:
        Memo.__init__(self, stem_text, size)
        self._reader = reader

    def compute(self, word: str) -> Any:
        best = self._reader.best(word)
        if best is not None and not (best.flags & GUESS and best.text == word):
            return best.text
        is_one_word = word.isalnum() and (best is None or not best.flags & STYLE)
        return word if is_one_word else self._compute(word)


class Analyzer:
    """Analyzes, segments, stems and generates words. It is immutable, thread-safe and picklable.

    `user_lexicon` is the path of a table, or a mapping from words to their classes or analyses.
    `grammar` is the path of a file from `morphind grammar build`. With `guess=False`, a word
    without a known root has no readings.
    """

    __slots__ = (
        "__weakref__", "_analyses", "_chunks", "_corrections", "_generator", "_guess", "_index",
        "_reader", "_scanners", "_segments", "_stemmer", "_stems", "_tokenizer", "_user",
        "_user_words", "_wording",
    )  # fmt: skip

    def __init__(
        self,
        user_lexicon: UserWords | None = None,
        grammar: StrPath | Grammar | None = None,
        guess: bool = True,
    ) -> None:
        self._user_words = _user_words(user_lexicon)
        self._guess = guess
        self._generator = Generator(Grammar.open(grammar))
        self._user = UserLexicon(self._user_words, self._generator) if self._user_words else None
        self._reader = Reader(self.grammar, self._user, guess)
        self._tokenizer = Tokenizer(self.is_known)
        # The work on each word, and on each chunk of text, is done once.
        self._analyses = Memo(self._read, 50_000)
        self._corrections = Memo(self._correct, 50_000)
        self._segments = {level: Memo(partial(self._cut, level), 100_000) for level in _LEVELS}
        self._stems = _Stems(self._reader, self._stem_if_text, 200_000)
        self._stemmer = Stemmer(self._tokenizer, self.stem)
        self._chunks = Memo(self._stemmer.stemmed, 200_000)
        self._wording = Wording(
            self._reader, self._generator, self._user, self._tokenizer, self.analyze
        )
        self._scanners: dict[Any, Scanner] = {}
        self._index = Scanner(self._tokenizer, self._wording.index_terms)

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, (type(self), self._user_words, self.grammar, self._guess)

    @property
    def grammar(self) -> Grammar:
        return self._generator.grammar

    @property
    def tokenizer(self) -> Tokenizer:
        return self._tokenizer

    @property
    def user_words(self) -> tuple[UserWord, ...]:
        return self._user_words

    def _read(self, word: str) -> tuple[Analysis, ...]:
        paths = self._reader.readings(word)
        best = paths[0] if paths else None
        if self._may_be_pair(word, best):
            if best is None or not best.flags & STYLE:
                found = pair(word, self.analyze, self._generator)
            else:
                found = fused(word, best.cuts[2], self.analyze, self._generator)
                paths = paths if self._guess else []
            if found:
                return (found,)
        return tuple([Analysis(word, path, self._generator, self._user) for path in paths])

    def _may_be_pair(self, word: str, best: FstPath | None) -> bool:
        if best is not None and not (best.flags & GUESS and best.text == word):
            return False
        is_fused = best is not None and bool(best.flags & STYLE)
        return is_fused or (not word.isalnum() and self.grammar.has_facts)

    def _cut(self, level: Level, word: str) -> tuple[str, ...]:
        best = self._reader.best(word)
        if self._may_be_pair(word, best) and (readings := self._analyses.get(word)):
            return tuple(readings[0].segments(level))
        if best is None:
            return (word,) if word else ()
        return tuple(Analysis(word, best, self._generator, self._user).segments(level))

    def analyze(self, word: str) -> list[Analysis]:
        """The readings of a word, best first."""
        return Results(self._analyses.get(word))

    def is_known(self, word: str) -> bool:
        """Whether the word has a reading that is no guess, and is no pair of two words."""
        readings = self._analyses.get(word)
        return bool(readings) and readings[0].source != "guess" and not readings[0].halves

    def is_function_word(self, word: str) -> bool:
        """Whether the word's best reading is of a closed class, such as a pronoun."""
        readings = self._analyses.get(word)
        return bool(readings) and readings[0].upos in CLOSED_CLASSES

    def abbreviation(self, word: str) -> Analysis | None:
        """The reading of an abbreviation that is listed with its full stop, such as dll."""
        if not self._reader.is_listed(word):  # which is far quicker than to guess at it
            return None
        best: Analysis = self._analyses.get(word)[0]
        return best if best.root.endswith(".") and best.source != "guess" else None

    def stem(self, word: str) -> str:
        """The root of the best reading, or the word itself. Several words are each stemmed."""
        return self._stems.get(word)  # type: ignore[no-any-return]

    def _stem_if_text(self, word: str) -> str:
        if word.isalnum():  # two fused words
            readings = self._analyses.get(word)
            return str(readings[0].root) if readings else word
        parts = halves(word)
        if len(parts) == 2 and parts[0].isalpha() and parts[1].isalpha():
            is_changed = f"{self.stem(parts[0])}-{self.stem(parts[1])}" != word
            found = is_changed and pair(word, self.analyze, self._generator)
            return found.root if found and self.grammar.has_facts else word
        is_token = len(word.split()) == 1 and len(self.tokenizer.cut(word.strip())) == 1
        return word if is_token or not word.strip() else self.stem_text(word)

    def stem_text(self, text: str, *, drop_stop_words: bool | Iterable[str] = False) -> str:
        """Running text with each word stemmed. Punctuation, spacing and links stay as they are."""
        if type(text) is not str:
            text = as_text(text)
        stop_words = _stop_words(drop_stop_words)
        if "<" in text and len(parts := around_markup(text)) > 1:
            parts[::2] = [self.stem_text(p, drop_stop_words=stop_words) for p in parts[::2]]
            return "".join(parts)
        if stop_words:
            scanner = self._scanner(stop_words, False)
            text = self._stemmer.without_stop_words(text, partial(_has_no_terms, scanner))
        return self._stemmed(text)

    def _stemmed(self, text: str) -> str:
        chunks = text.split(" ")
        for n in range(len(chunks)):
            chunks[n] = self._chunks.get(chunks[n])
        return " ".join(chunks)

    def terms(
        self, text: str, *, drop_stop_words: bool | Iterable[str] = False, headwords: bool = False
    ) -> list[str]:
        """The roots of a text's words, or their `headwords`, in lower case, for a vectorizer."""
        scanner = self._scanner(_stop_words(drop_stop_words), headwords)
        return scanner.scan(text if type(text) is str else as_text(text), False)

    def _scanner(self, stop_words: StopWords, headwords: bool) -> Scanner:
        key = (stop_words, True) if headwords else stop_words
        scanner = self._scanners.get(key)
        if scanner is None:
            if len(self._scanners) >= _MOST_SCANNERS:
                self._scanners.clear()
            compute = partial(self._wording.terms, stop_words, headwords)
            scanner = self._scanners[key] = Scanner(self._tokenizer, compute)
        return scanner

    def index_terms(self, text: str) -> list[Term]:
        """The terms of a document or a query for a search engine, each with its place.

        The first words of a document tend to name its subject, so their terms are given twice.
        """
        terms = self._index.scan(text if type(text) is str else as_text(text), True)
        if len(terms) > _LONGEST_QUERY:
            terms[:_LEAD] = [term for term in terms[:_LEAD] for _ in range(2)]
        return terms

    def stop_words(self) -> list[str]:
        """The standard words that `drop_stop_words=True` drops, in alphabetical order."""
        found = []
        for word in self.grammar.shortcuts.words():
            if word.islower() and self._wording.is_stop_word(True, word):
                best = self._reader.best_in_any_case(word)
                reading = Analysis(word, best, self._generator, self._user) if best else None
                found += [word] if reading and reading.is_standard and not reading.clitics else []
        return sorted(found)

    def stemWord(self, word: str) -> str:  # noqa: N802
        """The terms of a word, between spaces. This and the next are PyStemmer's protocol."""
        return " ".join(self.terms(word)) or word

    def stemWords(self, words: Iterable[str]) -> list[str]:  # noqa: N802
        return [self.stemWord(word) for word in as_texts(words, "words")]

    def segment(self, word: str, level: Level = "morph") -> list[str]:
        """The best reading's morphs, or with level="clitic" its host and clitics.

        The pieces join back into the word.
        """
        if level not in self._segments:
            raise ValueError(f"level is one of {_LEVELS}, not {level!r}")
        return [*self._segments[level].get(word)]

    def correct(self, word: str) -> list[str]:
        """The standard words that may be meant, best first. A word that is right has none."""
        return list(self._corrections.get(word))

    def _correct(self, word: str) -> tuple[str, ...]:
        from morphind.analyzer.correction import suggestions  # which few programs need

        return suggestions(word, self.analyze, self._reader, self._generator, self._user)

    def is_near_a_word(self, word: str) -> bool:
        """Whether a long lower-case word is most likely one slip away from a word in use."""
        return self.grammar.has_habits and bool(self._reader.respeller.as_typo(word))

    def generate(self, analysis: str | Analysis) -> list[str]:
        """The standard spellings of an analysis, commonest first. An ill-formed word has none.

        Raises NotationError if the string is not MorphInd notation.
        """
        if isinstance(analysis, Analysis):
            return analysis.forms()
        analysis = as_text(analysis, "an analysis")
        for mark, joint in ((DASH, "-"), (SPACE, " ")):
            parts = analysis.split(mark)
            if len(parts) == 2:
                return list(map(joint.join, product(*map(self.generate, parts))))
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
        notation = generator.notation
        if not any(number in frame for number in notation.of_kind("prefix", "suffix")):
            # The tag of a closed class does not show a copy, and so asks for none: apa-apa.
            paths = [p for p in paths if not notation.summary(p.frame).reduplication] or paths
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


def _has_no_terms(scanner: Scanner, word: str) -> bool:
    return not scanner.scan(word, False)


def _stop_words(words: bool | Iterable[str]) -> StopWords:
    if words is True or words is False:
        return words
    if not isinstance(words, Iterable):
        return bool(words)
    return _folded_words(words if isinstance(words, str) else frozenset(words))


@lru_cache(_MOST_SCANNERS)
def _folded_words(words: Iterable[str]) -> frozenset[str]:
    return frozenset([word.strip().casefold() for word in as_texts(words, "stop words")])


def _user_words(source: UserWords | None) -> tuple[UserWord, ...]:
    if isinstance(source, Mapping):
        return user_table.from_mapping(source)
    if source is None or isinstance(source, tuple):
        return source or ()
    return user_table.from_file(Path(source))
