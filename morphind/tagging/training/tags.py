"""Learns the UPOS of words in context: which tags each may get, and the weights that choose."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Any

from morphind.tagging.candidates import Uses, proposed, sort
from morphind.tagging.linear import Features
from morphind.tagging.model import Fitted
from morphind.tagging.profiles import (
    BITS,
    EDGE,
    TAGS,
    WINDOW,
    Profile,
    context_features,
    style_of,
    transition_features,
    word_features,
)
from morphind.tagging.training import crf
from morphind.tagging.training.examples import Example, combined

_OWN = len(WINDOW) // 2
_L2 = 4.0
# What a use must have, beside the readings. Less than this is taken for the treebank's noise.
_WORDS_COUNT, _WORDS_SHARE = 2, 0.05
_MOST_WORDS, _SOME_WORDS = 0.4, 0.025  # shares of the distinct words of a sort
_FEWEST_WORDS = 2.5
_FOREIGN = ("PROPN", "X")
_DOUBTFUL = {*_FOREIGN, "NUM", "PUNCT", "new"}


def learn_uses(examples: list[Example], is_loose: bool) -> dict[str, Any]:
    """The tags that the treebank often gives to a word, or to a sort of word, against its readings.

    Unless it `is_loose`, a use spreads easily to new words only for names, English and the like.
    """
    totals: Counter[str] = Counter()
    others: Counter[tuple[str, str]] = Counter()
    members: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for profile, gold in (pair for example in examples for pair in example.words):
        is_other = not proposed(profile) & BITS[gold.upos]
        members[sort(profile)][profile.word][gold.upos if is_other else ""] += 1
        totals[profile.word] += 1
        others[profile.word, gold.upos] += is_other

    used = {tag for _, tag in others}
    by_word: dict[str, int] = defaultdict(int)
    for (word, tag), count in others.items():
        if count >= max(_WORDS_COUNT, _WORDS_SHARE * totals[word]):
            by_word[word] |= BITS[tag]
    by_sort: dict[str, int] = defaultdict(int)
    for name, words in members.items():
        for tag, bit in BITS.items():
            is_easy = is_loose or not _DOUBTFUL.isdisjoint(name.split())
            is_easy = is_easy or (tag in _FOREIGN and name not in TAGS)
            least = max(len(words) * (_SOME_WORDS if is_easy else _MOST_WORDS), _FEWEST_WORDS)
            least = 0 if name.split()[0] in BITS.keys() - used else least  # it has another name
            if sum(tags[tag] / tags.total() for tags in words.values()) > least:
                by_sort[name] |= bit
    return {"words": by_word, "sorts": by_sort, "tags": sum(BITS[tag] for tag in used)}


def tag_table(examples: list[Example], uses: Uses) -> Fitted:
    """The weights for UPOS: a row for a feature, with the tags at each place in the window.

    A CRF knows no window, so it is given a feature of its own for each place: see `_placed`.
    """
    chains = (_chain(example, uses) for example in examples)
    rows, transitions = crf.fit("UPOS", chains, len(TAGS), _L2)
    table = Fitted(list(TAGS) * len(WINDOW), defaultdict(dict))

    def put(feature: int, place: int, weights: dict[int, float]) -> None:
        for tag, weight in weights.items():
            table.rows[feature][place * len(TAGS) + tag] = weight

    for placed, weights in combined(rows).items():
        put(*divmod(placed, len(WINDOW)), weights)
    for previous, weights in transitions.items():
        put(_after(TAGS[previous]), _OWN, weights)
    return table


def _placed(features: list[int], place: int) -> list[int]:
    """Each feature numbered together with a place in the window."""
    return [feature * len(WINDOW) + place for feature in features]


def _after(tag: str) -> int:
    """The feature for following a tag."""
    return transition_features(tag, Features()).all()[0]


@lru_cache(100_000)
def _at_each_place(profile: Profile) -> list[list[int]]:
    features = word_features(profile, Features()).all()
    return [_placed(features[:count], place) for place, count in enumerate(WINDOW)]


def _chain(example: Example, uses: Uses) -> list[crf.Link]:
    calmed = example.vocabulary.calmed(example.profiles)
    seen = [EDGE] * _OWN + (calmed or example.profiles) + [EDGE] * _OWN
    style = style_of(example.profiles, bool(calmed))
    chain = []
    for n, (profile, gold) in enumerate(example.words, _OWN):
        features = _placed(context_features(seen, n, style, Features()).all(), _OWN)
        for place in range(len(WINDOW)):
            features += _at_each_place(seen[n + _OWN - place])[place]
        chain.append(crf.Link(example.doubled(features), uses.allowed(profile), BITS[gold.upos]))
    return chain
