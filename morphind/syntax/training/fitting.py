"""Trains the network of network.py with autograd, on batches of sentences of one length."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import autograd.numpy as traced
import numpy as np
from autograd import grad
from autograd.extend import defvjp_argnums, primitive
from numpy.random import Generator, default_rng
from tqdm import tqdm

from morphind.syntax.network import Shape

Array = Any
Matrices = dict[str, Array]

WIDTH, LAYERS = Shape(0, 0, 0).width, Shape(0, 0, 0).layers

_BATCH = 500  # words
_RATE = 0.003
_DROPOUT = 0.3
_LEAST_STEPS = 300  # a small treebank gets more epochs
_SLOPES = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), WIDTH)


class Sample(NamedTuple):
    features: list[list[int]]  # for each word, with -1 for one that is too rare to learn
    tags: list[int]
    spans: list[tuple[int, int, int]]


def _affine(inputs: Array, matrix: Array) -> Array:
    weights, bias = traced.split(matrix, [-1])
    flat = traced.matmul(traced.reshape(inputs, (-1, inputs.shape[-1])), weights) + bias
    return traced.reshape(flat, (*inputs.shape[:-1], -1))


def _recur(inputs: Array, matrix: Array, order: int) -> Array:
    """One direction of a layer. The axes are word, sentence and unit."""
    given, recurrent, bias = traced.split(matrix, [-WIDTH - 1, -1])
    return _lstm(_affine(inputs, traced.concatenate([given, bias])), recurrent, order, [])


def _squashed(gates: Array) -> Array:
    """Sigmoids for the gates that forget, admit and show, and tanh for what is admitted."""
    return 1 - _SLOPES + _SLOPES * np.tanh(_SLOPES * gates)


@primitive  # type: ignore[untyped-decorator]
def _lstm(steps: Array, recurrent: Array, order: int, tape: list[Array]) -> Array:
    """The states. Tracing each step would take most of the time, so it has its own gradient."""
    states = np.empty((*steps.shape[:2], WIDTH), np.float32)
    state = memory = np.zeros_like(states[0])
    for n in range(len(steps))[::order]:
        gates = _squashed(steps[n] + state @ recurrent)
        forget, admit, fresh, show = _quarters(gates)
        previous, memory = memory, forget * memory + admit * fresh
        shown = np.tanh(memory)
        tape.append((n, gates, previous, shown))
        states[n] = state = show * shown
    return states


def _quarters(gates: Array) -> Array:
    return gates.reshape(len(gates), 4, WIDTH).swapaxes(0, 1)


def _lstm_gradient(_: object, states: Array, arguments: Array, __: object) -> Array:
    steps, recurrent, order, tape = arguments

    def backwards(by_state: Array) -> tuple[Array, Array]:
        by_step = np.empty_like(steps)
        transposed = recurrent.T.copy()
        carried = memory = 0
        for n, gates, previous, shown in reversed(tape):
            forget, admit, fresh, show = _quarters(gates)
            state = by_state[n] + carried
            memory = memory + state * show * (1 - shown * shown)
            by_gate = np.hstack([memory * previous, memory * fresh, memory * admit, state * shown])
            by_step[n] = by_gate * (_SLOPES**2 - (gates - 1 + _SLOPES) ** 2)
            carried, memory = by_step[n] @ transposed, memory * forget
        before, after = states[::order][:-1], by_step[::order][1:]
        return by_step, before.reshape(-1, WIDTH).T @ after.reshape(-1, 4 * WIDTH)

    return backwards


defvjp_argnums(_lstm, _lstm_gradient)


def _dropped(values: Array, random: Generator | None) -> Array:
    if random is None:
        return values
    kept = random.random(values.shape, np.float32) >= _DROPOUT
    return values * (kept * np.float32(1 / (1 - _DROPOUT)))


def scores(weights: Matrices, bags: Array, random: Generator | None = None) -> tuple[Array, Array]:
    """The scores of tags and of labels. `bags` has a 1 for each feature of each word."""
    inputs = _dropped(_affine(bags, weights["embeddings"]), random)
    edge = np.zeros((1, *inputs.shape[1:]), np.float32)
    inputs = traced.concatenate([edge, inputs, edge])
    for layer in range(LAYERS):
        forward = _recur(inputs, weights[f"forward {layer}"], 1)
        backward = _recur(inputs, weights[f"backward {layer}"], -1)
        inputs = _dropped(traced.concatenate([forward, backward], axis=2), random)
    forward, backward = traced.split(inputs, 2, axis=2)
    gaps = traced.concatenate(
        [traced.split(forward, [-1])[0], traced.split(backward, [1])[1]], axis=2
    )
    spans = 0
    for name, places in zip(("starts", "ends"), np.triu_indices(len(gaps), 1), strict=True):
        choice = np.eye(len(gaps), dtype=np.float32)[places]  # indexing has a slow gradient
        spans += traced.matmul(
            choice, traced.reshape(_affine(gaps, weights[name]), (len(gaps), -1))
        )
    spans = traced.reshape(spans, (-1, inputs.shape[1], WIDTH))
    tags = _affine(traced.split(inputs, [1, -1])[1], weights["tags"])
    return tags, _affine(spans * (spans > 0), weights["labels"])


def _loss(weights: Matrices, bags: Array, batch: Sequence[Sample], random: Generator) -> Array:
    tags, labels = scores(weights, bags, random)
    count = len(bags)
    right_tags = np.zeros(tags.shape, np.float32)
    right_labels = np.zeros((count, count + 1, *labels.shape[1:]), np.float32)
    for n, sample in enumerate(batch):
        right_tags[range(count), n, sample.tags] = 1
        for start, end, label in sample.spans:
            right_labels[start, end, n, label] = 1
    right_labels = right_labels[np.triu_indices(count, 1, count + 1)]
    # The choice of no phrase has the score 0.
    totals = traced.sum(traced.log(traced.sum(traced.exp(tags), -1))) + traced.sum(
        traced.log1p(traced.sum(traced.exp(labels), -1))
    )
    return (
        totals - traced.sum(tags * right_tags) - traced.sum(labels * right_labels)
    ) / np.float32(_BATCH)


def _batches(samples: Sequence[Sample], random: Generator) -> list[list[Sample]]:
    by_length = defaultdict(list)
    for n in random.permutation(len(samples)):
        by_length[len(samples[n].tags)].append(samples[n])
    batches = [
        group[first::count]
        for length, group in by_length.items()
        for count in [1 + len(group) * length // _BATCH]
        for first in range(count)
    ]
    return [batches[n] for n in random.permutation(len(batches))]


def _bags(batch: Sequence[Sample], rarity: Array, random: Generator) -> tuple[Array, Array]:
    """The rows of the embeddings that a batch uses, and its words as bags of those.

    Features are left out by their rarity, so that the network learns to do without them.
    """
    features = np.array([sample.features for sample in batch]).transpose(1, 0, 2)
    features[random.random(features.shape) < rarity[features]] = -1
    rows, places = np.unique(np.append(features, -1), return_inverse=True)
    bags = np.zeros((*features.shape[:2], len(rows)), np.float32)
    np.put_along_axis(bags, places[:-1].reshape(features.shape), 1, axis=2)
    return np.roll(rows, -1), bags[:, :, 1:]  # row -1 is the bias


def fit(
    samples: Sequence[Sample], counts: Sequence[int], tags: int, labels: int, epochs: int
) -> Matrices:
    """The weights, by Adam with a rate that falls to 0. `counts` are those of the features."""
    random = default_rng(1)
    weights = {}
    for name, (inputs, outputs) in Shape(len(counts), tags, labels).matrices().items():
        spread = 0.1 if name == "embeddings" else inputs**-0.5
        weights[name] = random.normal(0, spread, (inputs + 1, outputs)).astype(np.float32)
    weights["labels"][-1] = -5  # most spans are no phrase
    means = {name: np.zeros_like(matrix) for name, matrix in weights.items()}
    squares = {name: np.zeros_like(matrix) for name, matrix in weights.items()}
    rarity = 0.1 + 0.9 / (1 + np.array([*counts, 0]) / 2)

    batches: list[list[Sample]] = []
    while epochs > 0 or len(batches) < _LEAST_STEPS:
        batches += _batches(samples, random)
        epochs -= 1
    progress = tqdm(batches, desc="network", unit="batch", mininterval=1)
    for step, batch in enumerate(progress, 1):
        rows, bags = _bags(batch, rarity, random)
        used = {**weights, "embeddings": weights["embeddings"][rows]}
        gradients = grad(_loss)(used, bags, batch, random)
        norm = float(sum(np.vdot(gradient, gradient) for gradient in gradients.values())) ** 0.5
        rate = _RATE * min(step / 100, 1) * (1 - step / len(batches))
        for name, gradient in gradients.items():
            at = rows if name == "embeddings" else slice(None)
            gradient = gradient * min(1, 2 / norm)
            means[name][at] = mean = 0.9 * means[name][at] + 0.1 * gradient
            squares[name][at] = square = 0.98 * squares[name][at] + 0.02 * gradient * gradient
            weights[name][at] -= rate * mean / (np.sqrt(square) + 1e-6)
    return weights
