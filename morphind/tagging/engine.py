# cython: language_level=3, annotation_typing=False
"""From the tokens of a sentence to its tagged words. Cython compiles this file with engine.pxd."""

from functools import partial

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.tagging import conventions
from morphind.tagging.linear import Features
from morphind.tagging.model import TaggerModel
from morphind.tagging.profiles import EDGE, Profile
from morphind.tagging.recipes import Recipe
from morphind.tagging.sentence import Choice, Sentence, Splits, new_word
from morphind.tagging.viterbi import Viterbi
from morphind.tagging.vocabulary import Vocabulary
from morphind.text.hyphens import realigned


class Engine:
    def __init__(self, analyzer: Analyzer, model: TaggerModel) -> None:
        self.model = model
        self.vocabulary = Vocabulary(analyzer, model.notes)
        self.profiles = self.vocabulary.profiles
        self.viterbi = Viterbi(model.tags, model.uses)
        self.choose = partial(_choose, model, self.vocabulary)

    def sentence(self, tokens: list[str], gaps: list[str], first: int) -> Sentence:
        wholes = [self.profiles.get(token) for token in tokens]
        profiles: list[Profile] = []
        words = []
        splits: Splits = {}
        start = first
        for n in range(len(wholes)):
            token, profile = tokens[n], wholes[n]
            if profile.split is not None and self.splits(wholes, n):
                parts = self.vocabulary.parts(profile)
                splits[n] = len(parts), _cut_alike(profile)
                profiles += parts
                forms = self.pieces(profile.form, parts)
                if len(token) != len(profile.form):
                    forms = realigned(forms, token)
                for form, part in zip(forms, parts, strict=True):
                    words.append(new_word(form, start, part, self.choose))
                    start += len(form)
            else:
                profiles.append(profile)
                words.append(new_word(token, start, profile, self.choose))
                start += len(token)
            start += len(gaps[n])
        tags = self.viterbi.decode(profiles, self.vocabulary.calmed(profiles))
        for n in range(len(words)):
            word, profile = words[n], profiles[n]
            word._upos = tags[n]
            if len(profile.readings) > 1 and profile.word in self.model.ambiguous:
                word._profile = self.narrowed(profiles, n, tags[n])
        return Sentence(tuple(words), tuple(gaps), first, splits)

    def splits(self, wholes: list[Profile], n: int) -> bool:
        """Whether a token that can be read with clitics is several words here."""
        profile = wholes[n]
        assert profile.split is not None
        if profile.readings[0].source == "user":
            return profile.readings[0] is profile.split
        if profile.readings[0].is_unlisted_name:
            return False  # though the treebank cuts such names
        before = wholes[n - 1] if n else EDGE
        after = wholes[n + 1] if n + 1 < len(wholes) else EDGE
        features = conventions.split_features(before, profile, after, Features())
        return self.model.splits.best(features) == conventions.SPLIT

    def pieces(self, token: str, parts: tuple[Profile, ...]) -> list[str]:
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

    def narrowed(self, profiles: list[Profile], n: int, upos: str) -> Profile:
        """The word with only the root that its neighbours speak for, if its class has two."""
        profile, roots = profiles[n], self.model.roots
        rivals = conventions.rival_roots(profile, upos)
        if not rivals or roots is None:
            return profile
        refused = tuple([root for root in roots.labels if root not in rivals])
        root = roots.best(conventions.root_features(profiles, n, Features()), refused)
        readings = tuple([reading for reading in profile.readings if reading.root == root])
        return Profile(profile.form, readings, self.model.notes) if readings else profile


def _cut_alike(profile: Profile) -> tuple[Analysis, ...]:
    assert profile.split is not None
    return tuple(
        [reading for reading in profile.readings if reading.clitics == profile.split.clitics]
    )


def _choose(model: TaggerModel, vocabulary: Vocabulary, profile: Profile, upos: str) -> Choice:
    reading = conventions.likeliest(profile, upos, model.reading_costs[upos])
    twin, twins_reading = vocabulary.respelled(profile, reading, upos)
    lemma = _lemma(model, twin, twins_reading, upos)
    return Choice(upos, reading, lemma, _feats(model, profile, reading, upos))


def _lemma(model: TaggerModel, profile: Profile, reading: Analysis, upos: str) -> str:
    if conventions.has_one_lemma(profile):
        return profile.form
    features = conventions.lemma_features(profile, reading, upos, model.notes, Features())
    refused: tuple[str, ...] = ()
    while label := model.lemmas.best(features, refused):
        recipe = model.recipes[label]
        if reading.source == "user":  # the user's root stands, in the treebank's case
            recipe = Recipe("root", recipe.is_lower)
        if lemma := recipe.applied(profile.form, reading):
            return lemma
        refused += (label,)
    return reading.root


def _feats(model: TaggerModel, profile: Profile, reading: Analysis, upos: str) -> str:
    weights = model.feats.get(upos)
    if weights is None or reading.source == "user":
        own = reading.features if reading.upos == upos else {}
        return "|".join([f"{name}={value}" for name, value in own.items()])
    return weights.best(conventions.feats_features(profile, reading, model.notes, Features())) or ""
