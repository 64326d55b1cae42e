"""What raw text says of each word: its capitals, the words like it, and whether prose has it."""

import warnings
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from scipy import sparse
from scipy.cluster.vq import kmeans2
from scipy.sparse.linalg import svds

from morphind.analyzer.analyzer import Analyzer
from morphind.tagging.profiles import CAPITALS, EDITED, GROUP, Notes, standard_word

_LEAST = 4  # times that a word must occur
_NEIGHBOURS = 1500  # the commonest words, by which the others are compared
_DIMENSIONS = 60
_GROUPS = {GROUP: 200, "large group=": 40, "small group=": 800}
_WORDS_IN_GROUP = 10  # on average, at least
_CAPITAL_SHARES = (0.03, 0.15, 0.5, 0.85, 0.97)
_MOST_IN_PROSE = 2  # nonstandard words in a line that looks edited
_EDITED_SHARE = 0.35

_Key = TypeVar("_Key")


class _Word(NamedTuple):
    """A host or a clitic."""

    number: int
    first: str  # letter


def text_notes(analyzer: Analyzer, lines: Iterable[str]) -> Notes:
    numbers: dict[str, int] = defaultdict(lambda: len(numbers))

    @lru_cache(500_000)
    def read(chunk: str) -> tuple[list[_Word], list[str]]:
        """Its words, and its tokens that are not standard."""
        readings = [analyzer.analyze(token)[0] for token in analyzer.tokenizer.cut(chunk)]
        words = [word for reading in readings for word in reading.words() if word.word]
        keys = ["0" if w.word[0].isdigit() else standard_word(w.word, w) for w in words]
        found = [_Word(numbers[key], w.word[0]) for key, w in zip(keys, words, strict=True)]
        return found, [r.word for r in readings if not r.is_standard and r.word.islower()]

    text = array("i", [edge := numbers[""]])
    capitals, edited = _Shares[int](), _Shares[str]()
    for line in lines:
        chunks, is_cased = [*map(read, line.split())], not line.islower()
        words = [word for found, _ in chunks for word in found]
        text.extend([*(word.number for word in words), edge])
        for before, word in pairwise(words if is_cased else ()):
            if before.first.islower():  # elsewhere, a capital tells nothing
                capitals.add(word.number, word.first.isupper())
        nonstandard = {token for _, tokens in chunks for token in tokens}
        is_prose = line[:1].isupper() and line.rstrip().endswith(".")
        for token in nonstandard:
            edited.add(token, is_prose and len(nonstandard) <= _MOST_IN_PROSE)

    keys = list(numbers)
    notes: dict[str, list[str]] = defaultdict(list)
    for number, note in _groups(np.array(text)):
        notes[keys[number]].append(note)
    for number, share in capitals.shares():
        if keys[number] in notes:
            notes[keys[number]].append(f"{CAPITALS}{np.searchsorted(_CAPITAL_SHARES, share)}")
    for token, share in edited.shares():
        if share >= _EDITED_SHARE:
            notes[token].append(EDITED)
    return {word: tuple(found) for word, found in notes.items() if word}


class _Shares(Generic[_Key]):
    """How often something is true of each word that is seen more than once."""

    def __init__(self) -> None:
        self.totals: Counter[_Key] = Counter()
        self.hits: Counter[_Key] = Counter()

    def add(self, key: _Key, is_true: bool) -> None:
        self.totals[key] += 1
        self.hits[key] += is_true

    def shares(self) -> Iterable[tuple[_Key, float]]:
        return ((key, self.hits[key] / total) for key, total in self.totals.items() if total > 1)


def _groups(text: Any) -> Iterable[tuple[int, str]]:
    """Clusters of words with like neighbours: k-means on a few dimensions of their counts."""
    counts = np.bincount(text)
    common = np.argsort(-counts, kind="stable")[: (counts >= _LEAST).sum()]
    if len(common) <= _NEIGHBOURS:
        return
    pairs = sparse.csr_matrix((np.ones(len(text) - 1), (text[:-1], text[1:])), (len(counts),) * 2)
    sides = [side[common][:, common[:_NEIGHBOURS]] for side in (pairs, pairs.T.tocsr())]
    table = sparse.hstack(sides).tocsr().sqrt()
    table = table.multiply(np.maximum(table.sum(0), 1).A ** -0.25)
    table = table.multiply(1 / np.sqrt(np.maximum(table.power(2).sum(1).A, 1e-9))).tocsr()
    left, values, _ = svds(table, _DIMENSIONS, v0=np.ones(min(table.shape)))
    points = left * np.sqrt(values)
    points /= np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-9)
    for name, most in _GROUPS.items():
        size = min(most, len(common) // _WORDS_IN_GROUP)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # that a cluster is empty
            _, groups = kmeans2(points, points[: size * 5 : 5], iter=15, minit="matrix")
        yield from zip(common.tolist(), [f"{name}{group}" for group in groups], strict=True)
