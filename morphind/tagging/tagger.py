# cython: language_level=3, annotation_typing=False
"""The public face of the tagger. Cython compiles this file with tagger.pxd."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import starmap

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer, StrPath
from morphind.analyzer.memo import Memo
from morphind.tagging import conventions
from morphind.tagging import model as models
from morphind.tagging.entries import EDGE, Entry
from morphind.tagging.sentence import Choice, Sentence, Splits, new_word
from morphind.tagging.splitter import Splitter, lines, runs
from morphind.tagging.tokenizer import tokenize
from morphind.tagging.viterbi import Viterbi
from morphind.tagging.vocabulary import Vocabulary


class Tagger:
    """Tags running text. It is thread-safe and picklable.

    `user_lexicon` and `grammar` are as for an Analyzer. `model` is the path of a file from
    `morphind train tagger`.
    """

    def __init__(
        self,
        user_lexicon: StrPath | Mapping[str, str] | None = None,
        grammar: StrPath | None = None,
        model: StrPath | None = None,
    ) -> None:
        analyzer = Analyzer(user_lexicon, grammar)
        self.__setstate__((analyzer, models.load(model) if model else models.shipped()))

    def __getstate__(self) -> tuple[Analyzer, models.Model]:
        return self.analyzer, self._engine.model

    def __setstate__(self, state: tuple[Analyzer, models.Model]) -> None:
        self.analyzer, model = state
        self._engine = Engine(self.analyzer, model)
        self._tokenize = Memo(partial(tokenize, self.analyzer), 100_000).get

    def tag(self, text: str) -> list[Sentence]:
        """The sentences of a text."""
        if not isinstance(text, str):
            raise TypeError(f"a text is a str, not {type(text).__name__}")
        return list(self.stream([text]))

    def stream(self, pieces: Iterable[str], *, pretokenized: bool = False) -> Iterator[Sentence]:
        """The sentences of a text that comes in pieces, such as an open file, in constant memory.

        If it is `pretokenized`, each line is a sentence, even a blank one.
        """
        batches = runs([pieces] if isinstance(pieces, str) else pieces)
        if pretokenized:
            return starmap(self._engine.sentence, lines(batches))
        splitter = Splitter(self._tokenize, self.analyzer.analyze)
        return starmap(self._engine.sentence, splitter.sentences(batches))

    def tag_tokens(self, tokens: Iterable[str]) -> Sentence:
        """One sentence that is already tokenized. Offsets count one space between tokens."""
        if isinstance(tokens, str):
            raise TypeError("tokens are a list of str; for a text, call tag()")
        forms = [str.__str__(token) for token in tokens]
        if not all(forms):
            raise ValueError("a token cannot be empty")
        return self._engine.sentence(forms, [" "] * len(forms), 0)


class Engine:
    """Takes the tokens of a sentence to its words."""

    def __init__(self, analyzer: Analyzer, model: models.Model) -> None:
        self.model = model
        self.vocabulary = Vocabulary(analyzer)
        self.viterbi = Viterbi(model.tags, model.notes)
        self.choose = partial(_choose, model)

    def sentence(self, tokens: list[str], gaps: list[str], first: int) -> Sentence:
        start = first
        wholes = list(map(self.vocabulary.entry, tokens))
        entries: list[Entry] = []
        forms: list[str] = []
        starts: list[int] = []
        splits: Splits = {}
        for n in range(len(wholes)):
            entry = wholes[n]
            if entry.split is not None and self.splits(wholes, n):
                parts = self.vocabulary.parts(entry)
                entries += parts
                clitics = entry.split.clitics
                splits[n] = len(parts), [r for r in entry.readings if r.clitics == clitics]
                for form in self.pieces(entry.form, parts):
                    forms.append(form)
                    starts.append(start)
                    start += len(form)
            else:
                entries.append(entry)
                forms.append(entry.form)
                starts.append(start)
                start += len(entry.form)
            start += len(gaps[n])
        tags = self.viterbi.decode(entries)
        words = [
            new_word(forms[n], starts[n], tags[n], entries[n], self.choose)
            for n in range(len(entries))
        ]
        return Sentence(words, gaps, first, splits)

    def splits(self, wholes: list[Entry], n: int) -> bool:
        """Whether a token that can be read with clitics is several words here."""
        entry = wholes[n]
        if entry.readings[0].source == "user":
            return entry.readings[0] is entry.split
        before = wholes[n - 1] if n else EDGE
        after = wholes[n + 1] if n + 1 < len(wholes) else EDGE
        features = conventions.split_features(before, entry, after)
        return self.model.splits.best(features) == conventions.SPLIT

    def pieces(self, token: str, parts: list[Entry]) -> list[str]:
        """The token cut into its words, with each hyphen on the side that the treebank puts it."""
        cuts = [0]
        end = 0
        for part in parts:
            start = token.index(part.form, end)
            if end:
                cuts.append(start if self.model.hyphen_with_host == part.is_clitic else end)
            end = start + len(part.form)
        return [token[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _choose(model: models.Model, entry: Entry, upos: str) -> Choice:
    reading = conventions.likeliest(entry, model.reading_costs[upos])
    return Choice(reading, _lemma(model, entry, reading, upos), _feats(model, entry, reading, upos))


def _lemma(model: models.Model, entry: Entry, reading: Analysis, upos: str) -> str:
    if conventions.has_one_lemma(entry):
        return entry.form
    for recipe in model.lemmas.ranked(
        conventions.lemma_features(entry, reading, upos, model.notes)
    ):
        if reading.source == "user":  # the user's root stands, in the treebank's case
            recipe = "lower root" if recipe.startswith("lower") else "root"
        if lemma := conventions.lemma(entry, reading, recipe):
            return lemma
    return reading.root


def _feats(model: models.Model, entry: Entry, reading: Analysis, upos: str) -> str:
    weights = model.feats.get(upos)
    if weights is None or reading.source == "user":
        own = reading.features if reading.upos == upos else {}
        return "|".join([f"{name}={value}" for name, value in own.items()])
    return weights.best(conventions.feats_features(entry, reading, model.notes))
