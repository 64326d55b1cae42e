# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""The weights of a linear model. Cython compiles this file with linear.pxd."""

from array import array
from collections.abc import Mapping, MutableSequence, Sequence

SCALE = 500  # weights are whole numbers, so that every machine gives the same result


class Weights:
    """A sparse matrix, with a row for each feature and a column for each label.

    Row n has values[starts[n]:starts[n + 1]], in the columns at the same places.
    """

    def __init__(
        self,
        labels: Sequence[str],
        features: Sequence[str],
        starts: Sequence[int],
        columns: Sequence[int],
        values: Sequence[int],
    ) -> None:
        self.labels = list(labels)
        self.rows = dict(zip(features, range(len(features)), strict=True))
        self.starts = starts
        self.columns = columns
        self.values = values

    def add(self, features: list[str], scores: MutableSequence[int], offset: int) -> None:
        for feature in features:
            found = self.rows.get(feature)
            if found is not None:
                row = found
                for at in range(self.starts[row], self.starts[row + 1]):
                    scores[offset + self.columns[at]] += self.values[at]

    def scores(self, features: list[str]) -> "array[int]":
        scores = array("i", [0]) * len(self.labels)
        self.add(features, scores, 0)
        return scores

    def best(self, features: list[str]) -> str:
        """The best label, or the empty string if the model has learned none."""
        if not self.labels:
            return ""
        scores = self.scores(features)
        return self.labels[scores.index(max(scores))]

    def ranked(self, features: list[str]) -> list[str]:
        """The labels, best first."""
        scores = self.scores(features)
        order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        return [self.labels[column] for column in order]


def arrays(rows: Mapping[str, Mapping[int, float]]) -> tuple[list[str], list["array[int]"]]:
    """The features and the three arrays of a matrix, without the weights too small to matter."""
    features: list[str] = []
    starts, columns, values = array("I", [0]), array("H"), array("h")
    for feature in sorted(rows):
        for column, weight in sorted(rows[feature].items()):
            if abs(weight) >= 0.01:
                columns.append(column)
                values.append(round(max(-60, min(60, weight)) * SCALE))
        if len(values) > starts[len(features)]:
            features.append(feature)
            starts.append(len(values))
    return features, [starts, columns, values]
