"""The public face of the tagger."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import chain, starmap
from typing import Any

from morphind.analyzer.analyzer import Analyzer, UserWords
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.memo import Memo
from morphind.errors import as_text, as_texts
from morphind.integrations.jupyter import Results
from morphind.storage.stored import StrPath, shared
from morphind.tagging.engine import Engine
from morphind.tagging.model import TaggerModel
from morphind.tagging.normalizing.changes import Change, applied
from morphind.tagging.normalizing.normalizer import Normalizer
from morphind.tagging.sentence import Sentence
from morphind.tagging.splitter import Span, Splitter, is_connective, lines, runs
from morphind.text.hyphens import groups
from morphind.text.tokens import LONGEST_CHUNK
from morphind.text.wrapping import Wrapping


class Tagger:
    """Tags running text. It is thread-safe and picklable.

    `user_lexicon` and `grammar` are as for an Analyzer. `model` is the path of a file from
    `morphind train tagger`.
    """

    def __init__(
        self,
        user_lexicon: UserWords | None = None,
        grammar: StrPath | Grammar | None = None,
        model: StrPath | TaggerModel | None = None,
    ) -> None:
        self.analyzer = analyzer = Analyzer(user_lexicon, grammar)
        self.model = TaggerModel.open(model)
        self.model.needs.check_symbols(self.model.name, analyzer.grammar.notation.numbers)
        self._engine = Engine(analyzer, self.model)
        self.tag_span = self._engine.sentence
        self._cut = Memo(analyzer.tokenizer.cut, 100_000).get
        self._chunks = analyzer.tokenizer.chunks

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, (type(self), self.analyzer.user_words, self.analyzer.grammar, self.model)

    def tag(self, text: str) -> list[Sentence]:
        """The sentences of a text."""
        text = as_text(text)
        spans = self.spans([text]) if "\n" in text else self.split([text], set())
        return Results(starmap(self.tag_span, spans))

    def stream(self, pieces: Iterable[str], *, pretokenized: bool = False) -> Iterator[Sentence]:
        """The sentences of a text that comes in pieces, such as an open file, in constant memory.

        If it is `pretokenized`, each line is a sentence, even a blank one. Pieces that have no line
        breaks are then lines.
        """
        texts = as_texts([pieces] if isinstance(pieces, str) else pieces, "pieces")
        if pretokenized and not isinstance(pieces, str):
            texts = _with_line_ends(texts)
        return starmap(self.tag_span, self.spans(texts, pretokenized))

    def spans(self, pieces: Iterable[str], pretokenized: bool = False) -> Iterator[Span]:
        """The sentences before they are tagged, as the arguments of `tag_span`."""
        if pretokenized:
            return lines(runs(pieces, False))
        wrapping = self.wrapping()
        return self.split(wrapping.passed(pieces), wrapping.soft)

    def wrapping(self) -> Wrapping:
        return Wrapping(partial(is_connective, self.analyzer))

    def split(self, pieces: Iterable[str], soft: set[int], start: int = 0) -> Iterator[Span]:
        """The spans of a text that begins at `start`, and whose soft line breaks are known."""
        return Splitter(self._cut, self.analyzer, soft, start).sentences(runs(pieces, True))

    def normalize(self, text: str) -> str:
        """The text in standard spelling. Capitals, punctuation, names and English stay."""
        text = as_text(text)
        return applied(text, self.edits(text))

    def edits(self, text: str) -> list[Change]:
        """What `normalize` changes, from left to right, with offsets into the text."""
        return self.normalizer.edits(as_text(text))

    @cached_property
    def normalizer(self) -> Normalizer:
        return Normalizer(self.analyzer, self._engine, self.model.notes)

    def tokenize(self, text: str) -> list[str]:
        """The tokens of a text, with their clitics, and without regard to sentences."""
        text = as_text(text)
        tokens = [*chain.from_iterable(map(self._cut, self._chunks(text)))]
        return " ".join(tokens).split() if "<" in text else tokens  # an HTML tag may have spaces

    def tag_tokens(self, tokens: Iterable[str]) -> Sentence:
        """One sentence that is already tokenized. Offsets count one space between tokens."""
        is_checked = type(tokens) is list and {str}.issuperset(map(type, tokens))
        forms = list(tokens if is_checked else as_texts(tokens, "tokens"))
        if not all(forms):
            raise ValueError("a token cannot be empty")
        return self.tag_span(forms, [" "] * len(forms), 0)


def word_spans(analyzer: Analyzer, tokens: list[str]) -> list[tuple[int, int]]:
    """The start and end of each word among another tool's tokens, such as bonus - bonus."""

    def is_one_word(text: str) -> bool:
        clitic = text[text.rindex("-") :]
        return analyzer.is_known(text) and analyzer.segment(text, "clitic")[-1] != clitic

    return list(groups(tokens, is_one_word))


def _with_line_ends(pieces: Iterator[str]) -> Iterator[str]:
    """The pieces, each made a line unless there is a line break early in them."""
    start, size = [], 0
    for piece in pieces:
        start.append(piece)
        size += len(piece) + 1
        if "\n" in piece or size > LONGEST_CHUNK:
            break
    are_lines = not (start and "\n" in start[-1])
    for piece in chain(start, pieces):
        yield piece.removesuffix("\n") + "\n" if are_lines else piece
