# cython: language_level=3, annotation_typing=False, wraparound=False
"""The best sequence of tags for a sentence. Cython compiles this file with viterbi.pxd."""

from morphind.tagging import sizes
from morphind.tagging.candidates import Uses
from morphind.tagging.linear import SCALE, Features, Scores, Weights
from morphind.tagging.profiles import (
    TAGS,
    Profile,
    context_features,
    shared_features,
    style_of,
    transition_features,
    word_features,
)

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

_BEAM = 7 * SCALE  # a tag this far behind the best is not followed up
_CLEAR_LEAD = 5 * SCALE  # a tag this far ahead needs no more features, if there is one reading
_RULED_OUT = 1000 * SCALE


class Viterbi:
    """A linear-chain model. The columns of `weights` are the tags, at each place in the window."""

    def __init__(self, weights: Weights, uses: Uses) -> None:
        self.weights, self.uses = weights, uses
        self.edge = Profile("", (), {})
        self.score(self.edge, False)
        if not cython.compiled:
            self.transitions = [0] * sizes.TRANSITIONS
        self.read_transitions()

    def read_transitions(self) -> None:
        for source in range(sizes.TAGS):
            scores = Scores()
            self.weights.add(transition_features(TAGS[source], Features()), scores)
            for tag in range(sizes.TAGS):
                self.transitions[source * sizes.TAGS + tag] = scores.values[sizes.OWN + tag]

    def score(self, profile: Profile, is_needed: bool) -> None:
        """Work out what a word says of its neighbours' tags and, if it has a choice, of its own."""
        allowed = profile.allowed or self.uses.allowed(profile)
        is_needed = is_needed or allowed & (allowed - 1) != 0
        features, scores = Features(), Scores()
        if is_needed:
            word_features(profile, features)
        else:
            shared_features(profile, features)
        self.weights.add(features, scores)
        with cython.critical_section(profile):
            if not profile.is_scored:
                for column in range(sizes.COLUMNS):
                    profile.scores[column] = scores.values[column]
                profile.allowed, profile.is_scored = allowed, is_needed

    def decode(self, profiles: list[Profile], calmed: list[Profile] | None) -> list[str]:
        """The tags of the words. The features see a headline as it is `calmed`."""
        count = len(profiles)
        for profile in profiles:
            if not profile.allowed:
                self.score(profile, False)
        for profile in calmed or ():
            if not profile.is_scored:
                self.score(profile, True)
        padded = [self.edge, self.edge, *(calmed or profiles), self.edge, self.edge]
        style = style_of(profiles, calmed is not None)
        sources = bytearray(sizes.TAGS * count)  # the tag before, on the best way to each tag
        features, scores, totals, ways = Features(), Scores(), Scores(), Scores()
        for n in range(count):
            profile = profiles[n]
            allowed = profile.allowed
            if allowed & (allowed - 1):  # with one tag, any score will do
                self.gather(padded, n + 2, scores)
                if _lead(scores, allowed) < _CLEAR_LEAD * min(len(profile.readings), 2):
                    features.count = 0
                    self.weights.add(context_features(padded, n + 2, style, features), scores)
            if n:
                self.advance(totals, ways, sources, sizes.TAGS * n)
            for tag in range(sizes.TAGS):
                own = scores.values[sizes.OWN + tag] if allowed >> tag & 1 else -_RULED_OUT
                totals.values[tag] = own + ways.values[tag]
        tags = [""] * count
        tag = _best(totals)
        for n in range(count - 1, -1, -1):
            tags[n] = TAGS[tag]
            tag = sources[sizes.TAGS * n + tag]
        return tags

    def gather(self, profiles: list[Profile], n: int, scores: Scores) -> None:
        """Score each tag of a word, by the word and those around it."""
        for tag in range(sizes.TAGS):
            scores.values[sizes.OWN + tag] = 0
        for place in range(sizes.WINDOW):
            profile = profiles[n + 2 - place]
            for tag in range(sizes.TAGS):
                scores.values[sizes.OWN + tag] += profile.scores[sizes.TAGS * place + tag]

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


def _lead(scores: Scores, allowed: int) -> int:
    """By how much the best of a word's tags beats the next."""
    first = second = -_RULED_OUT
    for tag in range(sizes.TAGS):
        if allowed >> tag & 1:
            score = scores.values[sizes.OWN + tag]
            first, second = max(first, score), max(second, min(first, score))
    return first - second


def _best(totals: Scores) -> int:
    best = 0
    for tag in range(1, sizes.TAGS):
        if totals.values[tag] > totals.values[best]:
            best = tag
    return best
