"""Trains a lexical translation model by EM, in NumPy, and gives its best links.

Each source word comes from one target word, or from none. P(word | target) is the product of
P(factor | target) over the word's factors (Goldwater and McClosky 2005), so with one factor it is
the plain word model. The first rounds keep links near the diagonal, as fast_align does. The later
ones learn how far each link jumps from the one before (Vogel, Ney and Tillmann 1996), without which
stray links would cross most others.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Floats = NDArray[np.float64]

_NULL = 0.08  # the prior of a word that comes from none
_TENSION = 4.0  # how strongly links keep to the diagonal
_FAR = 8  # longer jumps are not told apart
_JUMP_PRIOR = 1.0  # a count for each size of jump
_SMOOTHING = 5.0  # counts that a target word keeps back, so that a rare one does not take all
_LATER_FACTORS = 0.5  # their power, since affixes tell less than a root and much the same
_SURE = 0.25  # the posterior that a link needs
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
    """Lines whose translations have one length, as a row for each source token.

    A row's cells are no word, and then each target token.
    """

    def __init__(self, source: Side, target: Side, lines: Numbers) -> None:
        starts, target_starts = (np.asarray(side.bounds) for side in (source, target))
        lengths = starts[lines + 1] - starts[lines]
        self.width = width = int(target_starts[lines[0] + 1] - target_starts[lines[0]]) + 1
        firsts = np.cumsum(lengths) - lengths
        line = np.repeat(np.arange(len(lines)), lengths)
        place = np.arange(len(line)) - firsts[line]
        self.tokens = starts[lines][line] + place  # each row's place in the source
        self.shares = (place + 1) / lengths[line]
        self.steps = [firsts[lengths > n] + n for n in range(lengths.max())]  # the rows by place

        others = np.zeros((len(lines), width), np.int64)
        columns = target_starts[lines, None] + np.arange(width - 1)
        others[:, 1:] = np.asarray(target.tokens, np.int64)[columns] + 1
        words = np.asarray(source.tokens, np.int64)[self.tokens, None]
        self.keys, pairs = np.unique(
            words * (len(target.words) + 1) + others[line], return_inverse=True
        )
        self.pairs = pairs.astype(np.int32).reshape(-1, width)  # each cell's place in `keys`

    def _chances(self, probabilities: Floats) -> Floats:
        cells: Floats = probabilities[self.keys][self.pairs]
        cells /= cells.max(1, keepdims=True)
        return cells + _TINY

    def by_position(self, probabilities: Floats) -> Floats:
        """The posterior of each cell, if each word is linked by itself."""
        places = np.arange(1, self.width) / max(self.width - 1, 1)
        prior = np.exp(-_TENSION * abs(self.shares[:, None] - places))
        cells = self._chances(probabilities)
        cells[:, 0] *= _NULL
        cells[:, 1:] *= (1 - _NULL) * _normalized(prior)
        return _normalized(cells)

    def by_jumps(self, probabilities: Floats, jumps: Floats, counts: Floats) -> Floats:
        """The same if each link depends on the one before. It adds to the `counts` of the jumps.

        This is forward-backward. A state is the column of the last link, or 0 before the first.
        """
        columns = np.arange(self.width)
        sizes = np.clip(columns - columns[:, None], -_FAR, _FAR) + _FAR
        alike = (sizes[:, 1:, None] == np.array([0, 2 * _FAR])).sum(1)  # far jumps share a weight
        sharers = np.where(sizes == 0, alike[:, :1], np.where(sizes == 2 * _FAR, alike[:, 1:], 1))
        moves = (1 - _NULL) * _normalized(jumps[sizes] * (columns > 0) / np.maximum(sharers, 1))
        linked = self._chances(probabilities)
        unlinked = _NULL * linked[:, :1]
        before, after = np.empty_like(linked), np.empty_like(linked)
        scale = np.empty_like(unlinked)
        for n, rows in enumerate(self.steps):
            before[rows] = states = after[rows - 1] if n else np.eye(1, self.width)
            states = states @ moves * linked[rows] + states * unlinked[rows]
            scale[rows] = states.sum(1, keepdims=True)
            after[rows] = states / scale[rows]
        rest = 1 / scale * np.ones(self.width)
        for rows in reversed(self.steps[1:]):
            ahead = (linked[rows] * rest[rows]) @ moves.T + unlinked[rows] * rest[rows]
            rest[rows - 1] *= ahead
        linked *= rest
        counts += np.bincount(sizes.ravel(), (before.T @ linked * moves).ravel(), len(counts))
        cells: Floats = before @ moves * linked
        cells[:, 0] = (before * unlinked * rest).sum(1)
        return cells


def _normalized(rows: Floats) -> Floats:
    shares: Floats = rows / np.maximum(rows.sum(1, keepdims=True), _TINY**4)
    return shares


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
        totals = np.bincount(self.targets, found)[self.targets]
        table: Floats = found / (totals + _SMOOTHING)
        return table[self.entries]


def _blocks(source: Side, target: Side) -> Iterator[_Block]:
    lengths, widths = np.diff(source.bounds), np.diff(target.bounds) + 1
    for width in np.unique(widths[lengths > 0]):
        lines = np.flatnonzero((widths == width) & (lengths > 0))
        parts = np.cumsum(lengths[lines]) * width // _BLOCK
        for part in np.unique(parts):
            yield _Block(source, target, lines[parts == part])


def align(
    source: Side, target: Side, factors: Sequence[Sequence[str]], iterations: int
) -> list[list[tuple[int, int]]]:
    """The links of each line. `factors` has the same number of values for each source word."""
    columns = np.zeros(len(source.tokens), np.int64)
    if source.tokens:
        blocks = list(_blocks(source, target))
        keys = np.unique(np.concatenate([block.keys for block in blocks]))
        for block in blocks:
            block.keys = np.searchsorted(keys, block.keys)
        words, targets = np.divmod(keys, len(target.words) + 1)
        tables = [_Factor(values, words, targets) for values in zip(*factors, strict=True)]
        probabilities = np.ones(len(keys))
        jumps = np.exp(-abs(np.arange(-_FAR, _FAR + 1) - 1) / 2)
        for round_ in range(2 * iterations + 1):
            counts, jump_counts = np.zeros(len(keys)), _JUMP_PRIOR * np.ones_like(jumps)
            for block in blocks:
                if round_ < iterations:
                    cells = block.by_position(probabilities)
                else:
                    cells = block.by_jumps(probabilities, jumps, jump_counts)
                counts[block.keys] += np.bincount(block.pairs.ravel(), cells.ravel())
                columns[block.tokens] = cells.argmax(1) * (cells.max(1) > _SURE)
            jumps = jumps if round_ < iterations else jump_counts
            probabilities = np.ones(len(keys))
            for n, table in enumerate(tables):
                probabilities *= table.estimate(counts) ** (_LATER_FACTORS if n else 1)
    found = columns.tolist()
    return [
        [(n, column - 1) for n, column in enumerate(found[start:end]) if column]
        for start, end in pairwise(source.bounds)
    ]
