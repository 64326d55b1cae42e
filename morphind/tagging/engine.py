# cython: language_level=3, annotation_typing=False
"""From the tokens of a sentence to its tagged words. Cython compiles this file with engine.pxd."""

from functools import partial

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.tagging import conventions
from morphind.tagging.entries import EDGE, Entry
from morphind.tagging.model import Model
from morphind.tagging.sentence import Choice, Sentence, Splits, new_word
from morphind.tagging.viterbi import Viterbi
from morphind.tagging.vocabulary import Vocabulary


class Engine:
    def __init__(self, analyzer: Analyzer, model: Model) -> None:
        self.model = model
        self.vocabulary = Vocabulary(analyzer, model.notes)
        self.entries = self.vocabulary.entries
        self.viterbi = Viterbi(model.tags)
        self.choose = partial(_choose, model)

    def sentence(self, tokens: list[str], gaps: list[str], first: int) -> Sentence:
        wholes = [self.entries.get(token) for token in tokens]
        entries: list[Entry] = []
        words = []
        splits: Splits = {}
        start = first
        for n in range(len(wholes)):
            entry = wholes[n]
            if entry.split is not None and self.splits(wholes, n):
                parts = self.vocabulary.parts(entry)
                splits[n] = len(parts), _cut_alike(entry)
                entries += parts
                for form, part in zip(self.pieces(entry.form, parts), parts, strict=True):
                    words.append(new_word(form, start, part, self.choose))
                    start += len(form)
            else:
                entries.append(entry)
                words.append(new_word(entry.form, start, entry, self.choose))
                start += len(entry.form)
            start += len(gaps[n])
        tags = self.viterbi.decode(self.calmed(entries))
        for n in range(len(words)):
            word = words[n]
            word._upos = tags[n]
        return Sentence(tuple(words), tuple(gaps), first, splits)

    def splits(self, wholes: list[Entry], n: int) -> bool:
        """Whether a token that can be read with clitics is several words here."""
        entry = wholes[n]
        assert entry.split is not None
        if entry.readings[0].source == "user":
            return entry.readings[0] is entry.split
        if (
            n
            and entry.split.source == "productive"
            and entry.form.istitle()
            and entry.form.isalpha()
        ):
            return False  # Jamilah is not jam-i-lah, though the treebank cuts such names
        before = wholes[n - 1] if n else EDGE
        after = wholes[n + 1] if n + 1 < len(wholes) else EDGE
        features = conventions.split_features(before, entry, after)
        return self.model.splits.best(features) == conventions.SPLIT

    def pieces(self, token: str, parts: tuple[Entry, ...]) -> list[str]:
        """The token cut into its words, with each hyphen on the side that the treebank puts it."""
        pieces = []
        cut = end = 0
        for part in parts:
            start = token.index(part.form, end)
            if end:
                at = start if self.model.hyphen_with_host == part.is_clitic else end
                pieces.append(token[cut:at])
                cut = at
            end = start + len(part.form)
        return [*pieces, token[cut:]]

    def calmed(self, entries: list[Entry]) -> list[Entry]:
        """The words without capitals that would make names of them: a headline's, or the first."""
        if _is_shouted(entries):
            return [e if e.is_clitic else self.entries.get(_usual_case(e)) for e in entries]
        if entries and _starts_with_common_word(entries):
            return [self.entries.get(entries[0].form.lower()), *entries[1:]]
        return entries


def _is_shouted(entries: list[Entry]) -> bool:
    for entry in entries:
        if entry.form != entry.form.upper():
            return False
    return len(entries) > 1


def _starts_with_common_word(entries: list[Entry]) -> bool:
    """Aduh, or Hujan in Hujan turun. GSD makes names of a third of such nouns."""
    first = entries[0]
    best = first.readings[0]
    if best.upos != "NOUN" or best.source != "lexicon" or not first.form.istitle():
        return best.upos == "INTJ"
    is_name = "PROPN" in [reading.upos for reading in first.readings]
    return not is_name and len(entries) > 1 and entries[1].form.islower()


def _usual_case(entry: Entry) -> str:
    best = entry.readings[0]
    if best.upos == "PROPN" and not best.clitics:
        return best.root
    return entry.form.title() if best.source == "guess" else entry.form.lower()


def _cut_alike(entry: Entry) -> tuple[Analysis, ...]:
    assert entry.split is not None
    return tuple([reading for reading in entry.readings if reading.clitics == entry.split.clitics])


def _choose(model: Model, entry: Entry, upos: str) -> Choice:
    reading = conventions.likeliest(entry, model.reading_costs[upos])
    lemma = _lemma(model, entry, reading, upos)
    return Choice(upos, reading, lemma, _feats(model, entry, reading, upos))


def _lemma(model: Model, entry: Entry, reading: Analysis, upos: str) -> str:
    if conventions.has_one_lemma(entry):
        return entry.form
    features = conventions.lemma_features(entry, reading, upos, model.notes)
    refused: tuple[str, ...] = ()
    while recipe := model.lemmas.best(features, refused):
        if reading.source == "user":  # the user's root stands, in the treebank's case
            recipe = "lower root" if recipe.startswith("lower") else "root"
        if lemma := conventions.lemma(entry, reading, recipe):
            return lemma
        refused += (recipe,)
    return reading.root


def _feats(model: Model, entry: Entry, reading: Analysis, upos: str) -> str:
    weights = model.feats.get(upos)
    if weights is None or reading.source == "user":
        own = reading.features if reading.upos == upos else {}
        return "|".join([f"{name}={value}" for name, value in own.items()])
    return weights.best(conventions.feats_features(entry, reading, model.notes)) or ""
