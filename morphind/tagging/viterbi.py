# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""The best sequence of tags for a sentence. Cython compiles this file with viterbi.pxd."""

from array import array
from collections.abc import MutableSequence

from morphind.tagging.conventions import Notes
from morphind.tagging.entries import EDGE, REACH, WINDOW, Entry, context_features, word_features
from morphind.tagging.linear import SCALE, Weights
from morphind.tagging.tokenizer import fixed_tag

_BEAM = 7 * SCALE  # a tag this far behind the best is not followed up
_RULED_OUT = 1000 * SCALE


class Viterbi:
    """A linear-chain model. The columns of `weights` are its tags, at each place in WINDOW."""

    def __init__(self, weights: Weights, notes: Notes) -> None:
        self.weights = weights
        self.notes = notes
        self.width = width = len(weights.labels) // len(WINDOW)
        self.tags = weights.labels[:width]
        transitions = array("i")
        for tag in self.tags:
            transitions += weights.scores(["after=" + tag])[REACH * width : (REACH + 1) * width]
        self.transitions = transitions
        self.edge = weights.scores(word_features(EDGE, ()))

    def score(self, entry: Entry) -> MutableSequence[int]:
        """Work out what a word says of its own tag and of its neighbours'."""
        scores = self.weights.scores(word_features(entry, self.notes.get(entry.word, ())))
        if entry.readings[0].source == "user" or not entry.form.isalpha():
            allowed = _allowed(entry, self.tags)
            for column in range(self.width if allowed else 0):
                if self.tags[column] not in allowed:
                    scores[REACH * self.width + column] -= _RULED_OUT
        entry.scores = scores
        return scores

    def decode(self, entries: list[Entry]) -> list[str]:
        count, width = len(entries), self.width
        # A row for each word, with spare rows at both ends for the edges to spill into.
        first = 2 * REACH
        scores = array("i", [0]) * ((count + 2 * first) * width)
        for n in range(-REACH, count + REACH):
            if not 0 <= n < count:
                _add(self.edge, scores, (first + n - REACH) * width)
                continue
            entry = entries[n]
            _add(
                self.score(entry) if entry.scores is None else entry.scores,
                scores,
                (first + n - REACH) * width,
            )
            before = entries[n - 1] if n else EDGE
            after = entries[n + 1] if n + 1 < count else EDGE
            self.weights.add(
                context_features(before, entry, after), scores, (first + n - REACH) * width
            )

        sources = array("i", [0]) * len(scores)
        for n in range(1, count):
            self.advance((first + n) * width, scores, sources)
        tags = [""] * count
        tag = _best(scores, (first + count - 1) * width, width)
        for n in range(count - 1, -1, -1):
            tags[n] = self.tags[tag]
            tag = sources[(first + n) * width + tag]
        return tags

    def advance(self, at: int, scores: MutableSequence[int], sources: MutableSequence[int]) -> None:
        """Add to each score in the row at `at` that of the best way to reach it."""
        width = self.width
        last = at - width
        top = scores[last + _best(scores, last, width)]
        count = 0
        for source in range(width):
            if scores[last + source] > top - _BEAM:
                sources[count] = source  # the spare rows hold the beam
                count += 1
        for tag in range(width):
            best = -_RULED_OUT
            for n in range(count):
                source = sources[n]
                score = scores[last + source] - top + self.transitions[source * width + tag]
                if score > best:
                    best = score
                    sources[at + tag] = source
            scores[at + tag] += best


def _add(own: MutableSequence[int], scores: MutableSequence[int], at: int) -> None:
    for n in range(len(own)):
        scores[at + n] += own[n]


def _best(scores: MutableSequence[int], at: int, width: int) -> int:
    best = 0
    for tag in range(1, width):
        if scores[at + tag] > scores[at + best]:
            best = tag
    return best


def _allowed(entry: Entry, tags: list[str]) -> list[str]:
    """The tags that a word may have whatever the model thinks, or none if it is free."""
    best = entry.readings[0]
    if best.source == "user" and best.upos != "X":
        allowed = [reading.upos for reading in entry.readings if reading.source == "user"]
    elif fixed := fixed_tag(entry.form):
        allowed = [fixed]
    else:
        allowed = ["PUNCT", "SYM"] if best.upos == "PUNCT" else []
    return [tag for tag in allowed if tag in tags]
