"""A treebank's sentences as the tagger will see them."""

from collections import defaultdict
from typing import NamedTuple

from morphind.tagging.profiles import Profile
from morphind.tagging.training.crf import Rows
from morphind.tagging.training.treebank import GoldSentence, GoldWord
from morphind.tagging.vocabulary import Vocabulary

# The shared weights learn what the treebanks agree on, and two further sets the rest (Daumé 2007).
OWN_SET, SUPPLEMENT_SET = 1 << 40, 2 << 40


class Example(NamedTuple):
    words: list[tuple[Profile, GoldWord]]
    vocabulary: Vocabulary
    feature_set: int

    @classmethod
    def of(cls, vocabulary: Vocabulary, sentence: GoldSentence, feature_set: int) -> "Example":
        words: list[tuple[Profile, GoldWord]] = []
        for token in sentence:
            profile = vocabulary.profile(token.form)
            parts = vocabulary.parts(profile) if profile.split and len(token.words) > 1 else ()
            if len(parts) != len(token.words):
                parts = tuple(vocabulary.profile(word.form) for word in token.words)
            words += zip(parts, token.words, strict=True)
        return cls(words, vocabulary, feature_set)

    @property
    def profiles(self) -> list[Profile]:
        return [profile for profile, _ in self.words]

    def doubled(self, features: list[int]) -> list[int]:
        """Each feature twice: once shared, and once in the set for this sentence's treebank."""
        return features + [feature + self.feature_set for feature in features]


def combined(fitted: Rows) -> Rows:
    """The shared weights plus the treebank's own, without the supplement's."""
    rows: Rows = defaultdict(lambda: defaultdict(float))
    for key, row in fitted.items():
        for column, weight in row.items() if key < SUPPLEMENT_SET else ():
            rows[key % OWN_SET][column] += weight
    return rows
