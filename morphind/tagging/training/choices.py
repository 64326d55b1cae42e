"""Learns the choices that are made word by word: clitic splits, roots, lemmas and FEATS."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.tagging import conventions
from morphind.tagging.linear import MOST_LABELS, Features
from morphind.tagging.model import Fitted
from morphind.tagging.profiles import EDGE, TAGS, Profile
from morphind.tagging.recipes import Recipe, recipes
from morphind.tagging.training import crf
from morphind.tagging.training.examples import Example, combined
from morphind.tagging.training.treebank import GoldSentence, GoldToken
from morphind.tagging.vocabulary import Vocabulary

_FEWEST_CASES, _MOST_TIMES = 5, 2  # of a rarer root, and against those of the commoner

Costs = dict[str, dict[str, float]]


class Case(NamedTuple):
    """Each of the `right` labels will do, and the first is the most general."""

    features: list[int]
    right: Sequence[str]
    allowed: Iterable[str] | None = None  # or any label


def classifier(title: str, cases: Iterable[Case], l2: float) -> Fitted:
    cases = list(cases)
    labels = [label for label, _ in Counter(c.right[0] for c in cases).most_common(MOST_LABELS)]
    bits = {label: 1 << n for n, label in enumerate(labels)}

    def as_bits(some: Iterable[str]) -> int:
        return sum(bits.get(label, 0) for label in some)

    chains = [
        [crf.Link(case.features, as_bits(case.allowed or labels), right)]
        for case in cases
        if (right := as_bits(case.right))
    ]
    return Fitted(labels, combined(crf.fit(title, chains, len(labels), l2)[0]))


def split_cases(vocabulary: Vocabulary, treebank: list[GoldSentence]) -> Iterator[Case]:
    counts = Counter(token.form.lower() for sentence in treebank for token in sentence)
    for sentence in treebank:
        profiles = [EDGE, *(vocabulary.profile(token.form) for token in sentence), EDGE]
        for n, token in enumerate(sentence):
            before, profile, after = profiles[n : n + 3]
            if profile.split and not _is_oversight(token, profile, counts[token.form.lower()]):
                label = conventions.SPLIT if len(token.words) > 1 else conventions.WHOLE
                features = conventions.split_features(before, profile, after, Features())
                yield Case(features.all(), [label])


def _is_oversight(token: GoldToken, profile: Profile, count: int) -> bool:
    """Whether a treebank left a clitic on a rare word: suaminya is an oversight, lainnya a rule."""
    best = profile.readings[0]
    is_enclitic = best.morphemes[-1].kind == "enclitic"
    return len(token.words) == 1 and count < 3 and is_enclitic and token.words[0].upos != "PROPN"


def root_cases(examples: list[Example]) -> dict[str, list[Case]]:
    """The cases of each word to which the lemmas give more than one root in one class.

    If they seldom give the analyzer's root, they are wrong rather than telling: pinta for meminta.
    Examples tend to be collected for the rarer root, so those of the commoner count several times.
    """
    usual: dict[str, list[Case]] = defaultdict(list)
    rare: dict[str, list[Case]] = defaultdict(list)
    repeats = {}
    for example in examples:
        for n, (profile, gold) in enumerate(example.words):
            rivals = conventions.rival_roots(profile, gold.upos)
            if gold.lemma in rivals:
                first, *others = (r for r in profile.readings if r.upos == gold.upos)
                features = conventions.root_features(example.profiles, n, Features())
                cases = usual if gold.lemma == first.root else rare
                cases[profile.word].append(Case(features.all(), [gold.lemma], rivals))
                repeats[profile.word] = 1 + min(int(others[0].weight - first.weight), 5)
    return {
        word: usual[word] * repeats[word] + cases
        for word, cases in rare.items()
        if _FEWEST_CASES <= len(cases) <= _MOST_TIMES * len(usual[word])
    }


def reading_costs(examples: list[Example]) -> Costs:
    """For each tag, its negative log probability given the UPOS of a word's only reading."""
    words = [pair for example in examples for pair in example.words]
    pairs = Counter(
        (g.upos, profile.readings[0].upos) for profile, g in words if len(profile.readings) == 1
    )
    totals = Counter(upos for _, upos in pairs.elements())
    costs: Costs = {tag: {tag: 0} for tag in TAGS}
    for (tag, upos), count in pairs.items():
        costs[tag][upos] = round(math.log(totals[upos] / count), 2)
    return costs


def lemma_cases(examples: list[Example], costs: Costs) -> Iterator[Case]:
    for example in examples:
        vocabulary = example.vocabulary
        for typed, gold in example.words:
            upos = gold.upos
            reading = conventions.likeliest(typed, upos, costs[upos])
            profile, reading = vocabulary.respelled(typed, reading, upos)
            if not gold.lemma or conventions.has_one_lemma(profile):
                continue
            if found := _recipes(vocabulary.analyzer, profile, reading, gold.lemma):
                features = conventions.lemma_features(
                    profile, reading, upos, vocabulary.notes, Features()
                )
                yield Case(features.all(), [recipe.label for recipe in found[:1]])


def _recipes(analyzer: Analyzer, profile: Profile, reading: Analysis, lemma: str) -> list[Recipe]:
    """How to make a treebank's lemma. There is no way to make a non-word, such as penperintah."""
    found = [r for r in recipes(reading) if r.applied(profile.form, reading) == lemma]
    if not found and analyzer.is_function_word(profile.form) and analyzer.is_function_word(lemma):
        return [Recipe("pronoun", form=profile.form.lower(), lemma=lemma)]
    return found


def feats_cases(examples: list[Example], costs: Costs) -> dict[str, list[Case]]:
    cases: dict[str, list[Case]] = defaultdict(list)
    for example in examples:
        if any(gold.feats for _, gold in example.words):
            notes = example.vocabulary.notes
            for profile, gold in example.words:
                reading = conventions.likeliest(profile, gold.upos, costs[gold.upos])
                features = conventions.feats_features(profile, reading, notes, Features()).all()
                cases[gold.upos].append(Case(example.doubled(features), [gold.feats]))
    return cases
