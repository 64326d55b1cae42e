"""Fits linear-chain models with CRFsuite. A chain of one item is a plain classifier."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pycrfsuite
from tqdm import tqdm

from morphind.tagging.model import Table

Chain = Sequence[tuple[list[str], str]]  # the features and the label of each item

SCRATCH = "!"  # starts a feature that is needed only in training
_ROUNDS = 100


class _Trainer(pycrfsuite.Trainer):  # type: ignore[misc]
    progress: "tqdm[Any]"

    def message(self, message: str) -> None:
        if message.startswith("***** Iteration"):
            self.progress.update()


def fit(title: str, chains: Iterable[Chain], l1: float, l2: float) -> Table:
    """The weights of the features. Those of the transitions are in the rows after=LABEL."""
    # CRFsuite sees numbers, because its report of the weights cannot quote a name.
    features: dict[str, str] = defaultdict(lambda: str(len(features)))
    labels: dict[str, str] = defaultdict(lambda: str(len(labels)))
    trainer = _Trainer()
    trainer.set_params(
        {
            "c1": l1,
            "c2": l2,
            "max_iterations": _ROUNDS,
            "feature.possible_transitions": True,
            "feature.possible_states": True,
        }
    )
    for chain in chains:
        items = [[features[name] for name in names] for names, _ in chain]
        trainer.append(items, [labels[label] for _, label in chain])
    if len(labels) < 2:
        return Table(list(labels), {})

    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "model"))
        with tqdm(desc=title, total=_ROUNDS, unit="round", mininterval=1) as trainer.progress:
            trainer.train(path)
            trainer.progress.total = trainer.progress.n
        with pycrfsuite.Tagger().open(path) as tagger:
            weights = tagger.info()

    names, table = list(features), Table(list(labels), defaultdict(dict))
    for (feature, label), weight in weights.state_features.items():
        if not names[int(feature)].startswith(SCRATCH):
            table.rows[names[int(feature)]][int(label)] = weight
    for (source, label), weight in weights.transitions.items():
        table.rows["after=" + table.labels[int(source)]][int(label)] = weight
    return table
