"""Draws the table of `mt stats`."""

from collections.abc import Sequence
from typing import BinaryIO

from matplotlib.figure import Figure

from morphind.mt.statistics import RARE, SchemeStats


def plot(rows: Sequence[SchemeStats], stream: BinaryIO, image_format: str) -> None:
    figure = Figure(figsize=(10, 1.4 + 0.35 * len(rows)), layout="constrained")
    types, unknown = figure.subplots(1, 2, sharey=True)
    names = [row.scheme for row in rows]
    types.barh(names, [row.types for row in rows], color="#9ecae1", label="all")
    rare = [row.rare_types for row in rows]
    types.barh(names, rare, color="#3182bd", label=f"seen under {RARE} times")
    types.set_title("Types in the training text")
    types.invert_yaxis()
    bars = unknown.barh(names, [row.oov_rate for row in rows], color="#e6550d")
    unknown.bar_label(bars, fmt="%.2f", padding=3)
    unknown.set_title("Test tokens out of vocabulary, %")
    unknown.margins(x=0.15)
    figure.legend(loc="outside lower left", ncols=2, frameon=False)
    figure.savefig(stream, format=image_format)
