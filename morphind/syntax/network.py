# cython: language_level=3, annotation_typing=False, wraparound=False, boundscheck=False
# cython: initializedcheck=False, cdivision=True
"""Scores the tags of words and the labels of spans, with a small bidirectional LSTM.

fitting.py trains the same network in batches. Cython compiles this file with network.pxd. Reads
are not bounds-checked, so that loops are vectorized: each size is checked before it is used.
"""

from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple

LONGEST = 120  # words

Scores = list[list[float]]
Spans = list[tuple[int, int, int, float]]  # start, end, label, and its log odds against no phrase


class Shape(NamedTuple):
    """The sizes of a network. The defaults are what training makes."""

    features: int
    tags: int
    labels: int
    width: int = 128  # of an embedding, of the state of each direction, and of a span
    layers: int = 2

    def matrices(self) -> dict[str, tuple[int, int]]:
        """The inputs and outputs of each matrix. Each has one more row, for its bias."""
        width = self.width
        if width not in range(4, 4097, 4) or self.layers not in range(1, 17):
            raise ValueError("no network has this shape")  # Matrix.apply takes four rows at a time
        found = {"embeddings": (self.features, width)}
        for layer in range(self.layers):
            for direction in ("forward", "backward"):
                found[f"{direction} {layer}"] = ((3 if layer else 2) * width, 4 * width)
        found |= {"starts": (2 * width, width), "ends": (2 * width, width)}
        return found | {"tags": (2 * width, self.tags), "labels": (width, self.labels)}


def _zeros(size: int) -> "array[float]":
    return array("f", [0]) * size


class Matrix:
    """Weights that were stored as bytes, which `scale` multiplies."""

    def __init__(self, shape: tuple[int, int], stored: Sequence[int], scale: float) -> None:
        self.inputs, self.outputs = shape
        if self.outputs < 1 or len(stored) != (self.inputs + 1) * self.outputs:
            raise ValueError("a matrix has the wrong size")
        self.cells = _zeros(len(stored))
        self.fill(stored, scale)

    def fill(self, stored: Sequence[int], scale: float) -> None:
        for n in range(len(stored)):
            self.cells[n] = stored[n] * scale

    def add_row(self, row: int, result: "array[float]", at: int) -> None:
        cells, outputs = self.cells, self.outputs
        for n in range(outputs):
            result[at + n] += cells[row * outputs + n]

    def apply(self, vector: "array[float]", start: int, result: "array[float]", at: int) -> None:
        """Put the product with vector[start:], plus the bias, in result[at:]."""
        cells, count = self.cells, self.outputs
        for n in range(count):
            result[at + n] = cells[self.inputs * count + n]
        for row in range(0, self.inputs, 4):
            a, b = vector[start + row], vector[start + row + 1]
            c, d = vector[start + row + 2], vector[start + row + 3]
            first = row * count
            for n in range(count):
                result[at + n] += (a * cells[first + n] + b * cells[first + count + n]) + (
                    c * cells[first + 2 * count + n] + d * cells[first + 3 * count + n]
                )


def _tanh(x: float) -> float:
    """Within 0.002, by a Padé approximant. A call into Python's math would double the time."""
    x = max(-3.6, min(3.6, x))
    square = x * x
    return x * (945 + square * (105 + square)) / (945 + square * (420 + 15 * square))


def _gate(x: float) -> float:
    return 0.5 + 0.5 * _tanh(0.5 * x)


def _recur(
    matrix: Matrix, inputs: "array[float]", outputs: "array[float]", count: int, side: int
) -> None:
    """Run one direction of a layer. It fills one half of each word's output."""
    width = matrix.outputs // 4
    given = matrix.inputs - width
    vector, gates, memory = _zeros(matrix.inputs), _zeros(4 * width), _zeros(width)
    for step in range(count):
        word = count - 1 - step if side else step
        for n in range(given):
            vector[n] = inputs[word * given + n]
        matrix.apply(vector, 0, gates, 0)
        for n in range(width):
            fresh = _gate(gates[width + n]) * _tanh(gates[2 * width + n])
            memory[n] = _gate(gates[n]) * memory[n] + fresh
            vector[given + n] = _gate(gates[3 * width + n]) * _tanh(memory[n])
            outputs[(2 * word + side) * width + n] = vector[given + n]


class Network:
    def __init__(self, shape: Shape, stored: Mapping[str, tuple[Sequence[int], float]]) -> None:
        self.matrices = {
            name: Matrix(size, *stored[name]) for name, size in shape.matrices().items()
        }
        self.width = shape.width
        self.layers = shape.layers

    def scores(self, words: list[list[int]], least: float) -> tuple[Scores, Spans]:
        """The score of each tag for each word, and the labelled spans whose odds reach `least`.

        A word is the numbers of its features. The whole sentence gets every label.
        """
        if len(words) > LONGEST:
            raise ValueError("the sentence is too long")
        states = self.states(words)
        matrix = self.matrices["tags"]
        scores = _zeros(matrix.outputs)
        tags = []
        for word in range(1, len(words) + 1):
            matrix.apply(states, 2 * word * self.width, scores, 0)
            tags.append([scores[n] for n in range(matrix.outputs)])
        return tags, self.spans(states, len(words), least)

    def states(self, words: list[list[int]]) -> "array[float]":
        """Both directions' states for each word, and for an empty one at each end."""
        count = len(words) + 2
        matrix = self.matrices["embeddings"]
        inputs = _zeros(count * self.width)
        for word in range(1, count - 1):
            matrix.add_row(matrix.inputs, inputs, word * self.width)
            for feature in words[word - 1]:
                if 0 <= feature < matrix.inputs:
                    matrix.add_row(feature, inputs, word * self.width)
        for layer in range(self.layers):
            outputs = _zeros(count * 2 * self.width)
            _recur(self.matrices[f"forward {layer}"], inputs, outputs, count, 0)
            _recur(self.matrices[f"backward {layer}"], inputs, outputs, count, 1)
            inputs = outputs
        return inputs

    def spans(self, states: "array[float]", count: int, least: float) -> Spans:
        width = self.width
        gap = _zeros(2 * width)  # what each direction has read when it reaches a gap between words
        starts, ends = _zeros((count + 1) * width), _zeros((count + 1) * width)
        for start in range(count + 1):
            for n in range(width):
                gap[n] = states[2 * start * width + n]
                gap[width + n] = states[(2 * start + 3) * width + n]
            matrix = self.matrices["starts"]
            matrix.apply(gap, 0, starts, start * width)
            matrix = self.matrices["ends"]
            matrix.apply(gap, 0, ends, start * width)
        matrix = self.matrices["labels"]
        span, odds = _zeros(width), _zeros(matrix.outputs)
        found = []
        for start in range(count):
            for end in range(start + 1, count + 1):
                for n in range(width):
                    span[n] = max(0, starts[start * width + n] + ends[end * width + n])
                matrix.apply(span, 0, odds, 0)
                for n in range(matrix.outputs):
                    if odds[n] >= least or end - start == count:
                        found.append((start, end, n, odds[n]))
        return found
