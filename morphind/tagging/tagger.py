"""The public face of the tagger."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import starmap
from typing import Any

from morphind.analyzer.analyzer import Analyzer, StrPath, Words, shared
from morphind.analyzer.memo import Memo
from morphind.integrations.results import Results
from morphind.search.terms import checked
from morphind.tagging import model as models
from morphind.tagging.engine import Engine
from morphind.tagging.sentence import Sentence
from morphind.tagging.splitter import Span, Splitter, lines, runs
from morphind.text.tokens import tokenize


class Tagger:
    """Tags running text. It is thread-safe and picklable.

    `user_lexicon` and `grammar` are as for an Analyzer. `model` is the path of a file from
    `morphind train tagger`.
    """

    def __init__(
        self,
        user_lexicon: Words | None = None,
        grammar: StrPath | None = None,
        model: StrPath | None = None,
    ) -> None:
        analyzer = Analyzer(user_lexicon, grammar)
        self.__setstate__((analyzer, models.load(model) if model else models.shipped()))

    def __setstate__(self, state: tuple[Analyzer, models.TaggerModel]) -> None:
        self.analyzer, model = state
        self._engine = Engine(self.analyzer, model)
        self._tokenize = Memo(partial(tokenize, self.analyzer), 100_000).get
        self.tag_span = self._engine.sentence

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, (type(self), (self.analyzer, self._engine.model))

    def tag(self, text: str) -> list[Sentence]:
        """The sentences of a text."""
        return Results(self.stream([checked(text)]))

    def stream(self, pieces: Iterable[str], *, pretokenized: bool = False) -> Iterator[Sentence]:
        """The sentences of a text that comes in pieces, such as an open file, in constant memory.

        If it is `pretokenized`, each line is a sentence, even a blank one.
        """
        texts = [pieces] if isinstance(pieces, str) else pieces
        return starmap(self.tag_span, self.spans(texts, pretokenized))

    def spans(self, pieces: Iterable[str], pretokenized: bool = False) -> Iterator[Span]:
        """The sentences before they are tagged, as the arguments of `tag_span`."""
        if pretokenized:
            return lines(runs(pieces))
        return Splitter(self._tokenize, self.analyzer.analyze).sentences(runs(pieces))

    def tokenize(self, text: str) -> list[str]:
        """The tokens of a text, with their clitics, and without regard to sentences."""
        return [token for chunk in text.split() for token in self._tokenize(chunk)]

    def tag_tokens(self, tokens: Iterable[str]) -> Sentence:
        """One sentence that is already tokenized. Offsets count one space between tokens."""
        if isinstance(tokens, str):
            raise TypeError("tokens are a list of str; for a text, call tag()")
        forms = [str.__str__(token) for token in tokens]
        if not all(forms):
            raise ValueError("a token cannot be empty")
        return self.tag_span(forms, [" "] * len(forms), 0)
