# cython: language_level=3, annotation_typing=False, wraparound=False
"""The best sequence of tags for a sentence. Cython compiles this file with viterbi.pxd.

It is given C arrays there, and so their sizes stand here as numbers: 17 tags, a window of 5.
"""

from morphind.tagging.linear import SCALE, Weights
from morphind.tagging.profiles import (
    TAGS,
    Profile,
    allowed_tags,
    context_features,
    transition_features,
    word_features,
)

_BEAM = 7 * SCALE  # a tag this far behind the best is not followed up
_RULED_OUT = 1000 * SCALE
_OWN = 2 * 17  # where the columns for a word's own tag start


class Viterbi:
    """A linear-chain model. The columns of `weights` are the tags, at each place in the window."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.edge = Profile("", (), {})
        self.score(self.edge)
        self.transitions = [0] * 289
        self.read_transitions()

    def read_transitions(self) -> None:
        for source in range(17):
            scores = [0] * 256
            self.weights.add(transition_features(TAGS[source]), scores)
            for tag in range(17):
                self.transitions[source * 17 + tag] = scores[_OWN + tag]

    def score(self, profile: Profile) -> None:
        """Work out what a word says of its own tag and of its neighbours'."""
        scores = [0] * 256
        self.weights.add(word_features(profile), scores)
        allowed = allowed_tags(profile)
        for tag in range(17 if allowed else 0):
            scores[_OWN + tag] -= 0 if TAGS[tag] in allowed else _RULED_OUT
        for column in range(85):
            profile.scores[column] = scores[column]
        profile.is_scored = True

    def decode(self, profiles: list[Profile]) -> list[str]:
        count = len(profiles)
        for profile in profiles:
            if not profile.is_scored:
                self.score(profile)
        padded = [self.edge, self.edge, *profiles, self.edge, self.edge]
        sources = bytearray(17 * count)
        scores = [0] * 256
        totals = [0] * 17
        for n in range(count):
            self.gather(padded, n + 2, scores)
            if n:
                self.advance(totals, scores, sources, 17 * n)
            for tag in range(17):
                totals[tag] = scores[_OWN + tag]
        tags = [""] * count
        tag = _best(totals)
        for n in range(count - 1, -1, -1):
            tags[n] = TAGS[tag]
            tag = sources[17 * n + tag]
        return tags

    def gather(self, profiles: list[Profile], n: int, scores: list[int]) -> None:
        """Score each tag of a word, by the word and those around it."""
        for tag in range(17):
            scores[_OWN + tag] = 0
        for place in range(5):
            profile = profiles[n + 2 - place]
            for tag in range(17):
                scores[_OWN + tag] += profile.scores[17 * place + tag]
        self.weights.add(context_features(profiles, n), scores)

    def advance(self, totals: list[int], scores: list[int], sources: bytearray, at: int) -> None:
        """Add to the score of each tag that of the best way to it, and note where that is from."""
        leader = _best(totals)
        ways = [0] * 17
        for tag in range(17):
            ways[tag] = self.transitions[17 * leader + tag]
            sources[at + tag] = leader
        for source in range(17):
            behind = totals[leader] - totals[source]
            if behind < _BEAM and source != leader:
                for tag in range(17):
                    way = self.transitions[17 * source + tag] - behind
                    if way > ways[tag]:
                        ways[tag] = way
                        sources[at + tag] = source
        for tag in range(17):
            scores[_OWN + tag] += ways[tag]


def _best(totals: list[int]) -> int:
    best = 0
    for tag in range(1, 17):
        if totals[tag] > totals[best]:
            best = tag
    return best
