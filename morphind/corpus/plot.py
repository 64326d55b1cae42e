"""Draws the table of `count`."""

from collections.abc import Sequence
from typing import BinaryIO

from matplotlib.figure import Figure

from morphind.corpus.counting import Count

_MOST_ROWS = 30


def plot(rows: Sequence[Count], stream: BinaryIO, image_format: str) -> None:
    rows = rows[:_MOST_ROWS]
    figure = Figure(figsize=(10, 1.4 + 0.3 * len(rows)), layout="constrained")
    tokens, types = figure.subplots(1, 2, sharey=True)
    places = range(len(rows))
    tokens.barh(places, [row.tokens for row in rows], color="#e6550d")
    tokens.set_yticks(places, [row.key.split("\t")[0] for row in rows], parse_math=False)
    tokens.set_title("Tokens")
    tokens.invert_yaxis()
    types.barh(places, [row.types for row in rows], color="#9ecae1", label="all types")
    types.barh(places, [row.hapaxes for row in rows], color="#3182bd", label="seen once")
    types.set_title("Types")
    figure.legend(loc="outside lower right", ncols=2, frameon=False)
    figure.savefig(stream, format=image_format)
