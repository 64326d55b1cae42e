"""Fits linear-chain models with CRFsuite. A chain of one item is a plain classifier."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pycrfsuite
from tqdm import tqdm

from morphind.tagging.model import Fitted

Chain = Sequence[tuple[list[int], str]]  # the features and the label of each item
Transitions = dict[str, dict[int, float]]  # by the label before, then by column

_ROUNDS = 100


class _Trainer(pycrfsuite.Trainer):  # type: ignore[misc]
    progress: "tqdm[Any]"

    def message(self, message: str) -> None:
        if message.startswith("***** Iteration"):
            self.progress.update()


def fit(
    title: str, chains: Iterable[Chain], l1: float, l2: float, dense: bool = True
) -> tuple[Fitted, Transitions]:
    """The weights of the features, and those of each label after each other.

    Unless the model is `dense`, a feature has weights only for the labels that it was seen with.
    """
    labels: dict[str, int] = defaultdict(lambda: len(labels))
    trainer = _Trainer()
    trainer.set_params(
        {
            "c1": l1,
            "c2": l2,
            "max_iterations": _ROUNDS,
            "feature.possible_transitions": True,
            "feature.possible_states": dense,
        }
    )
    for chain in chains:
        items = [list(map(str, features)) for features, _ in chain]
        trainer.append(items, [str(labels[label]) for _, label in chain])
    if len(labels) < 2:
        return Fitted(list(labels), {}), {}

    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "model"))
        with tqdm(desc=title, total=_ROUNDS, unit="round", mininterval=1) as trainer.progress:
            trainer.train(path)
            trainer.progress.total = trainer.progress.n
        with pycrfsuite.Tagger().open(path) as tagger:
            weights = tagger.info()

    table = Fitted(list(labels), defaultdict(dict))
    for (feature, label), weight in weights.state_features.items():
        table.rows[int(feature)][int(label)] = weight
    transitions: Transitions = defaultdict(dict)
    for (source, label), weight in weights.transitions.items():
        transitions[table.labels[int(source)]][int(label)] = weight
    return table, transitions
