# cython: language_level=3, annotation_typing=False, wraparound=False
"""The best sequence of tags for a sentence. Cython compiles this file with viterbi.pxd."""

from morphind.tagging import sizes
from morphind.tagging.linear import SCALE, Features, Scores, Weights
from morphind.tagging.profiles import (
    TAGS,
    Profile,
    allowed_tags,
    context_features,
    transition_features,
    word_features,
)

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

_BEAM = 7 * SCALE  # a tag this far behind the best is not followed up
_RULED_OUT = 1000 * SCALE


class Viterbi:
    """A linear-chain model. The columns of `weights` are the tags, at each place in the window."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.edge = Profile("", (), {})
        self.score(self.edge)
        if not cython.compiled:
            self.transitions = [0] * sizes.TRANSITIONS
        self.read_transitions()

    def read_transitions(self) -> None:
        for source in range(sizes.TAGS):
            scores = Scores()
            self.weights.add(transition_features(TAGS[source], Features()), scores)
            for tag in range(sizes.TAGS):
                self.transitions[source * sizes.TAGS + tag] = scores.values[sizes.OWN + tag]

    def score(self, profile: Profile) -> None:
        """Work out what a word says of its own tag and of its neighbours'."""
        scores = Scores()
        self.weights.add(word_features(profile, Features()), scores)
        allowed = allowed_tags(profile)
        for tag in range(sizes.TAGS if allowed else 0):
            scores.values[sizes.OWN + tag] -= 0 if TAGS[tag] in allowed else _RULED_OUT
        with cython.critical_section(profile):
            for column in range(sizes.COLUMNS):
                profile.scores[column] = scores.values[column]
            profile.is_scored = True

    def decode(self, profiles: list[Profile]) -> list[str]:
        count = len(profiles)
        for profile in profiles:
            if not profile.is_scored:
                self.score(profile)
        padded = [self.edge, self.edge, *profiles, self.edge, self.edge]
        sources = bytearray(sizes.TAGS * count)  # the tag before, on the best way to each tag
        features, scores, totals, ways = Features(), Scores(), Scores(), Scores()
        for n in range(count):
            self.gather(padded, n + 2, features, scores)
            if n:
                self.advance(totals, ways, sources, sizes.TAGS * n)
            for tag in range(sizes.TAGS):
                totals.values[tag] = scores.values[sizes.OWN + tag] + ways.values[tag]
        tags = [""] * count
        tag = _best(totals)
        for n in range(count - 1, -1, -1):
            tags[n] = TAGS[tag]
            tag = sources[sizes.TAGS * n + tag]
        return tags

    def gather(self, profiles: list[Profile], n: int, features: Features, scores: Scores) -> None:
        """Score each tag of a word, by the word and those around it."""
        for tag in range(sizes.TAGS):
            scores.values[sizes.OWN + tag] = 0
        for place in range(sizes.WINDOW):
            profile = profiles[n + 2 - place]
            for tag in range(sizes.TAGS):
                scores.values[sizes.OWN + tag] += profile.scores[sizes.TAGS * place + tag]
        features.count = 0
        self.weights.add(context_features(profiles, n, features), scores)

    def advance(self, totals: Scores, ways: Scores, sources: bytearray, at: int) -> None:
        """Score the best way to each tag from the word before, and note where that is from."""
        leader = _best(totals)
        for tag in range(sizes.TAGS):
            ways.values[tag] = self.transitions[sizes.TAGS * leader + tag]
            sources[at + tag] = leader
        for source in range(sizes.TAGS):
            behind = totals.values[leader] - totals.values[source]
            if behind < _BEAM and source != leader:
                for tag in range(sizes.TAGS):
                    way = self.transitions[sizes.TAGS * source + tag] - behind
                    if way > ways.values[tag]:
                        ways.values[tag] = way
                        sources[at + tag] = source


def _best(totals: Scores) -> int:
    best = 0
    for tag in range(1, sizes.TAGS):
        if totals.values[tag] > totals.values[best]:
            best = tag
    return best
