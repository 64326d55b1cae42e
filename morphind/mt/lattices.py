"""The likeliest segmentations of a line, as a lattice in Moses' PLF."""

import math
from collections import defaultdict
from functools import lru_cache, partial

from morphind.analyzer.analysis import Level
from morphind.analyzer.memo import Memo
from morphind.errors import as_text
from morphind.mt.preparing import Preparer, preparer
from morphind.tagging.tagger import Tagger

Segmentation = tuple[str, ...]

_LONGEST_JUMP = 20  # Moses refuses an edge that goes further
_LEAST_PROBABILITY = 0.001
_LEVELS: tuple[Level | None, ...] = (None, "clitic", "morph")
_EMPTY = "(('*EPS*',1.0,1),),"  # a blank line would end Moses' input
_QUOTED = str.maketrans({"'": "\\'", "\\": "\\\\"})


def lattice(
    line: str,
    nbest: int = 5,
    *,
    pretokenized: bool = False,
    lower: bool = False,
    escape: bool = False,
    mark: bool = False,
    tagger: Tagger | None = None,
) -> str:
    """A lattice with each word whole, and in up to `nbest` segmentations."""
    if nbest < 1:
        raise ValueError("a lattice needs at least one segmentation of a word")
    writer = preparer("morphs", (pretokenized, lower, escape, mark), tagger)
    nodes = "".join(map(_memo(writer, nbest).get, writer.tokens(as_text(line, "a line"))))
    return f"({nodes or _EMPTY})"


@lru_cache(8)
def _memo(writer: Preparer, nbest: int) -> Memo:
    return Memo(partial(_nodes, writer, nbest), 100_000)


def _paths(writer: Preparer, nbest: int, token: str) -> dict[Segmentation, float]:
    """Each reading shares its probability among the word, its clitics and its morphs."""
    readings = writer.analyzer.analyze(token)
    if readings[0].is_unlisted_name:
        del readings[1:]
    odds = [math.exp(readings[0].weight - reading.weight) for reading in readings]
    total = sum(odds)
    shares: dict[Segmentation, float] = defaultdict(float)  # the whole word is the first
    for reading, odd in zip(readings, odds, strict=True):
        cuts = dict.fromkeys([tuple(writer.cut(reading, level)) for level in _LEVELS])
        for path in cuts:
            shares[path] += odd / total / len(cuts)
    whole, *others = shares
    likely = [path for path in others if shares[path] >= _LEAST_PROBABILITY]
    kept = [whole, *sorted(likely, key=shares.__getitem__, reverse=True)[:nbest]]
    while sum(len(path) - 1 for path in kept) >= _LONGEST_JUMP:
        kept.pop()
    return {path: shares[path] for path in kept}


def _nodes(writer: Preparer, nbest: int, token: str) -> str:
    """A node for each beginning of a path. The probabilities that leave a node add up to 1."""
    paths = _paths(writer, nbest, token)
    edges: dict[Segmentation, dict[tuple[str, bool], float]] = defaultdict(
        lambda: defaultdict(float)
    )
    for path, share in paths.items():
        for n, piece in enumerate(path):
            edges[path[:n]][piece, n == len(path) - 1] += share
    numbers = {node: n for n, node in enumerate(edges)}
    text = ""
    for node, leaving in edges.items():
        total = sum(leaving.values())
        text += "("
        for (piece, is_last), share in leaving.items():
            jump = (len(edges) if is_last else numbers[(*node, piece)]) - numbers[node]
            text += f"('{piece.translate(_QUOTED)}',{round(share / total, 6)},{jump}),"
        text += "),"
    return text
