"""Learns a tagger from treebanks. docs/tagger-model.md gives the method."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.storage.needs import Needs
from morphind.tagging import conventions, model
from morphind.tagging.linear import MOST_LABELS, Features
from morphind.tagging.model import Fitted
from morphind.tagging.probes import tagger_features
from morphind.tagging.profiles import (
    EDGE,
    TAGS,
    WINDOW,
    Notes,
    Profile,
    context_features,
    transition_features,
    word_features,
)
from morphind.tagging.recipes import Recipe, recipes
from morphind.tagging.training import crf
from morphind.tagging.training.crf import Chain
from morphind.tagging.training.notes import take_notes
from morphind.tagging.training.treebank import GoldSentence, GoldToken, GoldWord
from morphind.tagging.vocabulary import Vocabulary
from morphind.text.hyphens import HYPHENS

_FOLDS = 10
# The shared weights learn what the treebanks agree on, and two further sets the rest (Daumé 2007).
_OWN_SET, _SUPPLEMENT_SET = 1 << 40, 2 << 40
_OWN = len(WINDOW) // 2
_NEVER = -100  # the weight of a tag that the treebank does not use

_Case = tuple[list[int], str]
_Costs = dict[str, dict[str, float]]


class _Example(NamedTuple):
    words: list[tuple[Profile, GoldWord]]
    notes: Notes
    feature_set: int

    def doubled(self, features: list[int]) -> list[int]:
        """Each feature twice: once shared, and once in the set for this sentence's treebank."""
        return features + [feature + self.feature_set for feature in features]


def train(
    analyzer: Analyzer, treebank: list[GoldSentence], supplement: list[GoldSentence]
) -> bytes:
    """The file of a model that follows the conventions of `treebank`."""
    whole = Vocabulary(analyzer, take_notes(treebank))
    # A sentence sees only notes that were taken without it, as new text will.
    folds = [
        Vocabulary(analyzer, take_notes(s for n, s in enumerate(treebank) if n % _FOLDS != fold))
        for fold in range(_FOLDS)
    ]
    own = [_example(folds[n % _FOLDS], sentence, _OWN_SET) for n, sentence in enumerate(treebank)]
    examples = own + [_example(whole, sentence, _SUPPLEMENT_SET) for sentence in supplement]

    costs = _reading_costs(examples)
    tables = {
        "splits": _classifier("clitics", _split_cases(whole, treebank), l1=0, l2=0.05),
        "lemmas": _classifier("lemmas", _lemma_cases(analyzer, own, costs), l1=0.01, l2=0.02),
        "tags": _tag_table(examples),
    }
    for upos, cases in _feats_cases(examples, costs).items():
        tables[upos] = _classifier(f"FEATS of {upos}", cases, l1=0, l2=0.6)
    about = {
        "needs": Needs(tagger_features(), list(analyzer.grammar.notation.numbers))._asdict(),
        "reading_costs": costs,
        "hyphen_with_host": _hyphen_with_host(treebank),
    }
    return model.dump(about, tables, whole.notes)


def _example(vocabulary: Vocabulary, sentence: GoldSentence, feature_set: int) -> _Example:
    words: list[tuple[Profile, GoldWord]] = []
    for token in sentence:
        profile = vocabulary.profile(token.form)
        parts = vocabulary.parts(profile) if profile.split and len(token.words) > 1 else ()
        if len(parts) != len(token.words):
            parts = tuple(vocabulary.profile(word.form) for word in token.words)
        words += zip(parts, token.words, strict=True)
    return _Example(words, vocabulary.notes, feature_set)


def _combined(table: Fitted) -> Fitted:
    """The shared weights plus the treebank's own, without the supplement's."""
    rows: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for key, row in sorted(table.rows.items()):
        for column, weight in row.items() if key < _SUPPLEMENT_SET else ():
            rows[key % _OWN_SET][column] += weight
    return Fitted(table.labels, rows)


def _classifier(title: str, cases: Iterable[_Case], l1: float, l2: float) -> Fitted:
    cases = list(cases)
    common = dict(Counter(label for _, label in cases).most_common(MOST_LABELS))
    table, _ = crf.fit(title, ([case] for case in cases if case[1] in common), l1, l2)
    return _combined(table)


def _split_cases(vocabulary: Vocabulary, treebank: list[GoldSentence]) -> Iterator[_Case]:
    counts = Counter(token.form.lower() for sentence in treebank for token in sentence)
    for sentence in treebank:
        profiles = [EDGE, *(vocabulary.profile(token.form) for token in sentence), EDGE]
        for n, token in enumerate(sentence):
            profile = profiles[n + 1]
            if profile.split and not _is_oversight(token, profile, counts[token.form.lower()]):
                label = conventions.SPLIT if len(token.words) > 1 else conventions.WHOLE
                yield (
                    conventions.split_features(
                        profiles[n], profile, profiles[n + 2], Features()
                    ).all(),
                    label,
                )


def _is_oversight(token: GoldToken, profile: Profile, count: int) -> bool:
    """Whether a treebank left a clitic on a rare word: suaminya is an oversight, lainnya a rule."""
    best = profile.readings[0]
    is_enclitic = best.morphemes[-1].kind == "enclitic"
    return len(token.words) == 1 and count < 3 and is_enclitic and token.words[0].upos != "PROPN"


def _hyphen_with_host(treebank: list[GoldSentence]) -> bool:
    tokens = [token for sentence in treebank for token in sentence if len(token.words) > 1]
    on_host = sum(token.words[0].form[-1] in HYPHENS for token in tokens)
    return on_host > sum(token.words[-1].form[0] in HYPHENS for token in tokens)


def _tag_table(examples: list[_Example]) -> Fitted:
    """The weights for UPOS: a row for a feature, with the tags at each place in the window.

    CRFsuite knows no window, so it is given a feature of its own for each place: see `_placed`.
    """
    fitted, transitions = crf.fit("UPOS", map(_tag_chain, examples), l1=0, l2=8, dense=False)
    table = Fitted(list(TAGS) * len(WINDOW), defaultdict(dict))

    def put(feature: int, place: int, weights: dict[int, float]) -> None:
        for label, weight in weights.items():
            table.rows[feature][_column(place, fitted.labels[label])] = weight

    for placed, weights in _combined(fitted).rows.items():
        feature, place = divmod(placed, len(WINDOW))
        put(feature, place, weights)
    for previous, weights in transitions.items():
        put(_after(previous), _OWN, weights)
    for tag in set(TAGS) - set(fitted.labels):
        table.rows[_after("")][_column(_OWN, tag)] = _NEVER
    return table


def _placed(features: list[int], place: int) -> list[int]:
    """Each feature numbered together with a place in the window."""
    return [feature * len(WINDOW) + place for feature in features]


def _column(place: int, tag: str) -> int:
    return place * len(TAGS) + TAGS.index(tag)


def _after(tag: str) -> int:
    """The feature for following a tag. Every word has that of the empty tag, which is the bias."""
    return transition_features(tag, Features()).all()[0]


def _tag_chain(example: _Example) -> Chain:
    profiles = [EDGE] * _OWN + [profile for profile, _ in example.words] + [EDGE] * _OWN
    alone = [word_features(profile, Features()).all() for profile in profiles]
    chain = []
    for n, (_, gold) in enumerate(example.words, _OWN):
        features = _placed(context_features(profiles, n, Features()).all(), _OWN)
        for place, count in enumerate(WINDOW):
            features += _placed(alone[n + _OWN - place][:count], place)
        chain.append((example.doubled(features), gold.upos))
    return chain


def _reading_costs(examples: list[_Example]) -> _Costs:
    """For each tag, its negative log probability given the UPOS of a word's only reading."""
    words = [pair for example in examples for pair in example.words]
    pairs = Counter(
        (g.upos, profile.readings[0].upos) for profile, g in words if len(profile.readings) == 1
    )
    totals = Counter(upos for _, upos in pairs.elements())
    costs: _Costs = {tag: {tag: 0} for tag in TAGS}
    for (tag, upos), count in pairs.items():
        costs[tag][upos] = round(math.log(totals[upos] / count), 2)
    return costs


def _lemma_cases(analyzer: Analyzer, examples: list[_Example], costs: _Costs) -> Iterator[_Case]:
    for example in examples:
        for profile, gold in example.words:
            if gold.lemma and not conventions.has_one_lemma(profile):
                reading = conventions.likeliest(profile, costs[gold.upos])
                if recipe := _recipe(analyzer, profile, reading, gold.lemma):
                    features = conventions.lemma_features(
                        profile, reading, gold.upos, example.notes, Features()
                    )
                    yield features.all(), recipe.label


def _recipe(analyzer: Analyzer, profile: Profile, reading: Analysis, lemma: str) -> Recipe | None:
    """How to make a treebank's lemma. There is no way to make a non-word, such as penperintah."""
    for recipe in recipes(reading):
        if recipe.applied(profile.form, reading) == lemma:
            return recipe
    pronouns = all(word.tag.startswith("P") for word in (reading, analyzer.analyze(lemma)[0]))
    return Recipe("pronoun", form=profile.form.lower(), lemma=lemma) if pronouns else None


def _feats_cases(examples: list[_Example], costs: _Costs) -> dict[str, list[_Case]]:
    cases: dict[str, list[_Case]] = defaultdict(list)
    for example in examples:
        if any(gold.feats for _, gold in example.words):
            for profile, gold in example.words:
                reading = conventions.likeliest(profile, costs[gold.upos])
                features = conventions.feats_features(
                    profile, reading, example.notes, Features()
                ).all()
                cases[gold.upos].append((example.doubled(features), gold.feats))
    return cases
