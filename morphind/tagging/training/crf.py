"""Fits linear-chain models in which each item has labels of its own to choose from.

No CRF library offers that. A chain of one item is a plain classifier.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse
from tqdm import tqdm

Matrix = NDArray[Any]
Rows = dict[int, dict[int, float]]  # weights by feature, then by label

_ROUNDS = 100
_FREQUENT = 5  # a rarer feature has weights only for the labels that it was right with


class Link(NamedTuple):
    """Its sets of labels are bits. Several may be `right`, and if none is, nothing is known."""

    features: list[int]
    allowed: int
    right: int


class _Chains:
    """The items of all chains, as the rows of matrices."""

    def __init__(self, chains: Iterable[Sequence[Link]], labels: int) -> None:
        features, ends, lengths, allowed, right = array("q"), [0], [], [], []
        for chain in chains:
            lengths.append(len(chain))
            for item in chain:
                features.extend(item.features if item.allowed & (item.allowed - 1) else ())
                ends.append(len(features))
                allowed.append(item.allowed)
                right.append(item.right & item.allowed or item.allowed)
        self.keys, columns = np.unique(np.array(features, np.int64), return_inverse=True)
        ones = np.ones(len(columns), np.float32)
        self.features = sparse.csr_matrix((ones, columns, ends), (len(allowed), len(self.keys)))
        self.allowed, self.right = (_unpacked(sets, labels) for sets in (allowed, right))
        sizes = np.array(lengths, np.int64)
        starts = np.cumsum(sizes) - sizes
        # For each place in a chain, the rows of the items that stand there.
        self.places = [starts[sizes > place] + place for place in range(max(lengths, default=0))]

    def expected(self, odds: Matrix, moves: Matrix) -> tuple[float, Matrix, Matrix]:
        """By forward-backward: the log of the sum of paths, and the counts of labels and moves."""
        forward, scale = odds.copy(), np.ones((len(odds), 1))
        for place, rows in enumerate(self.places):
            here = odds[rows] * (forward[rows - 1] @ moves) if place else odds[rows]
            scale[rows] = here.sum(1, keepdims=True)
            forward[rows] = here / scale[rows]
        backward, taken = np.ones_like(odds), np.zeros_like(moves)
        for rows in reversed(self.places[1:]):
            ahead = odds[rows] * backward[rows] / scale[rows]
            backward[rows - 1] = ahead @ moves.T
            taken += forward[rows - 1].T @ ahead
        return float(np.log(scale).sum()), forward * backward, taken * moves


def _unpacked(sets: list[int], labels: int) -> Matrix:
    size = labels // 8 + 1
    data = np.frombuffer(b"".join(bits.to_bytes(size, "little") for bits in sets), np.uint8)
    return np.unpackbits(data.reshape(-1, size), 1, labels, "little").astype(np.float32)


def fit(title: str, chains: Iterable[Sequence[Link]], labels: int, l2: float) -> tuple[Rows, Rows]:
    """The weights of the features, and those of each label after each other."""
    data = _Chains(chains, labels)
    if not len(data.keys):
        return {}, {}
    by_feature = data.features.T
    kept = np.nonzero((by_feature @ data.right > 0) | (by_feature @ data.allowed >= _FREQUENT))
    weights = np.zeros((len(data.keys), labels), np.float32)
    size = len(kept[0])

    def loss(values: Matrix) -> tuple[float, Matrix]:
        weights[kept] = values[:size]
        moves = np.exp(values[size:].reshape(labels, labels))
        odds = np.exp(np.clip(data.features @ weights, -100, 100), dtype=np.float64)
        every, right = (data.expected(odds * mask, moves) for mask in (data.allowed, data.right))
        slopes = (by_feature @ (every[1] - right[1]).astype(np.float32))[kept]
        slope = np.concatenate([slopes, (every[2] - right[2]).ravel()])
        return every[0] - right[0] + l2 * float(values @ values), slope + 2 * l2 * values

    with tqdm(desc=title, total=_ROUNDS, unit="round", mininterval=1) as progress:
        values = optimize.minimize(
            loss,
            np.zeros(size + labels * labels),
            method="L-BFGS-B",
            jac=True,
            callback=lambda _: progress.update(),
            options={"maxiter": _ROUNDS, "maxcor": 6, "ftol": 1e-5},
        ).x.tolist()
        progress.total = progress.n
    rows: Rows = defaultdict(dict)
    for key, label, value in zip(
        data.keys[kept[0]].tolist(), kept[1].tolist(), values, strict=False
    ):
        rows[key][label] = value
    moves = np.reshape(values[size:], (labels, labels)).tolist()
    return rows, {source: dict(enumerate(row)) for source, row in enumerate(moves)}
