"""Trains a lexical translation model by EM, in NumPy, and gives its best links.

Each source word comes from one target word, or from none. P(word | target) is the product of
P(factor | target) over the word's factors (Goldwater and McClosky 2005), so with one factor it is
the plain word model. The prior on positions is that of fast_align.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Floats = NDArray[np.float64]
_Value = TypeVar("_Value", bound=np.generic)

_NULL = 0.08  # the prior of a word that comes from none
_TENSION = 4.0  # how strongly links keep to the diagonal
_BLOCK = 2_000_000  # cells at a time, which bounds the temporary arrays
_TINY = 1e-30


class Side:
    """The lines of one language, as numbers."""

    def __init__(self) -> None:
        self.words: dict[str, int] = defaultdict(lambda: len(self.words))
        self.tokens = array("q")
        self.bounds = array("q", [0])

    def add(self, tokens: list[str]) -> None:
        self.tokens.extend(map(self.words.__getitem__, tokens))
        self.bounds.append(len(self.tokens))


class _Block:
    """Some lines, as a row for each source token. Its cells are no word, then each target token."""

    def __init__(self, source: Side, target: Side, first: int, last: int) -> None:
        starts = np.asarray(source.bounds[first : last + 1])
        target_starts = np.asarray(target.bounds[first : last + 1])
        lengths = np.diff(starts)
        line = np.repeat(np.arange(last - first), lengths)
        self.widths = np.diff(target_starts)[line] + 1
        self.rows: Numbers = np.cumsum(self.widths) - self.widths
        column = self._columns()
        is_null = column == 0

        place = (np.arange(starts[0], starts[-1]) - starts[line] + 1) / lengths[line]
        target_place = column / self._spread(np.maximum(self.widths - 1, 1))
        prior = np.where(is_null, 0, np.exp(-_TENSION * abs(self._spread(place) - target_place)))
        self.prior = np.where(is_null, _NULL, (1 - _NULL) * self.shares(prior)).astype(np.float32)

        words = np.frombuffer(source.tokens, np.int64)[starts[0] : starts[-1]]
        others = np.append(-1, target.tokens[target_starts[0] : target_starts[-1]]).astype(np.int64)
        at = np.where(is_null, 0, self._spread(target_starts[line] - target_starts[0]) + column)
        keys = self._spread(words) * (len(target.words) + 1) + others[at] + 1
        self.keys, pairs = np.unique(keys, return_inverse=True)
        self.pairs = pairs.astype(np.int32)  # for each cell, its place in `keys`

    def _spread(self, values: NDArray[_Value]) -> NDArray[_Value]:
        return np.repeat(values, self.widths)

    def _columns(self) -> Numbers:
        return np.arange(self.widths.sum()) - self._spread(self.rows)

    def shares(self, cells: Floats) -> Floats:
        totals: Floats = np.maximum(np.add.reduceat(cells, self.rows), _TINY**4)
        return cells / self._spread(totals)

    def posterior(self, probabilities: Floats) -> Floats:
        return self.shares(probabilities[self.keys][self.pairs] * self.prior)

    def best(self, probabilities: Floats) -> Numbers:
        """The likeliest column of each row."""
        cells = self.posterior(probabilities)
        is_best = cells == self._spread(np.maximum.reduceat(cells, self.rows))
        return np.maximum.reduceat(np.where(is_best, self._columns(), 0), self.rows)


class _Factor:
    """The table of P(value | target) for one factor."""

    def __init__(self, values: Sequence[str], words: Numbers, targets: Numbers) -> None:
        numbers = {value: n for n, value in enumerate(dict.fromkeys(values))}
        keys = targets * len(numbers) + np.array([numbers[value] for value in values])[words]
        keys, entries = np.unique(keys, return_inverse=True)
        self.entries = entries.astype(np.int32)
        self.targets = (keys // len(numbers)).astype(np.int32)

    def estimate(self, counts: Floats) -> Floats:
        """For each pair of words, the probability of its value, from the counts of the pairs."""
        found = np.bincount(self.entries, counts) + _TINY
        table: Floats = found / np.bincount(self.targets, found)[self.targets]
        return table[self.entries]


def _blocks(source: Side, target: Side) -> Iterator[_Block]:
    cells = np.cumsum(np.diff(source.bounds) * (np.diff(target.bounds) + 1))
    cuts = np.searchsorted(cells, np.arange(0, cells[-1], _BLOCK), side="right")
    for first, last in pairwise([*np.unique(cuts), len(cells)]):
        yield _Block(source, target, first, last)


def align(
    source: Side, target: Side, factors: Sequence[Sequence[str]], iterations: int
) -> list[list[tuple[int, int]]]:
    """The links of each line. `factors` has the same number of values for each source word."""
    columns: list[int] = []
    if source.tokens:
        blocks = list(_blocks(source, target))
        keys = np.sort(np.concatenate([block.keys for block in blocks]))
        keys = keys[np.append(True, keys[1:] != keys[:-1])]
        for block in blocks:
            block.keys = np.searchsorted(keys, block.keys)
        words, targets = np.divmod(keys, len(target.words) + 1)
        tables = [_Factor(values, words, targets) for values in zip(*factors, strict=True)]
        probabilities = np.ones(len(keys))
        for _ in range(iterations):
            counts = np.zeros(len(keys))
            for block in blocks:
                counts[block.keys] += np.bincount(block.pairs, block.posterior(probabilities))
            probabilities = np.ones(len(keys))
            for table in tables:
                probabilities *= table.estimate(counts)
        columns = np.concatenate([block.best(probabilities) for block in blocks]).tolist()
    return [
        [(n, column - 1) for n, column in enumerate(columns[start:end]) if column]
        for start, end in pairwise(source.bounds)
    ]
