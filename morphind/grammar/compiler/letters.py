"""A model of the letters of a language's words, by which the analyzer tells English."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import product

from morphind.fst.layout import COST_SCALE

_BACKOFF = 4  # how many sightings the shorter context is worth


def trigram_costs(words: Iterable[str]) -> bytes:
    """For three letters of five bits each, the cost of the third. 0 is the edge of a word."""
    counts: Counter[tuple[int, ...]] = Counter()
    for word in set(words):
        letters = (0, 0, *(ord(letter) & 31 for letter in word), 0)
        counts.update(
            letters[n - size : n] for n in range(3, len(letters) + 1) for size in (1, 2, 3)
        )
    contexts: Counter[tuple[int, ...]] = Counter()
    for letters, count in counts.items():
        contexts[letters[:-1]] += count
    costs = bytearray(1 << 15)
    for letters in product(range(27), repeat=3):
        probability = 1 / 27
        for seen in (letters[2:], letters[1:], letters):
            probability = (counts[seen] + _BACKOFF * probability) / (contexts[seen[:-1]] + _BACKOFF)
        cost = round(-math.log(probability) * COST_SCALE)
        costs[letters[0] << 10 | letters[1] << 5 | letters[2]] = min(cost, 255)
    return bytes(costs)
