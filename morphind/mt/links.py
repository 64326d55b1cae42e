"""Word alignments: links between the tokens of an Indonesian line and those of its translation."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Literal, get_args

from morphind.analyzer.analysis import Analysis
from morphind.errors import MorphindError, NotTextError, as_texts, require
from morphind.functions import default_tagger
from morphind.tagging.tagger import Tagger

Units = Literal["morphemes", "words"]
Links = list[tuple[int, int]]

MOST_TOKENS = 1000  # time and memory grow with the product of two lines' lengths


def align(
    pairs: Iterable[tuple[str, str]],
    units: Units = "morphemes",
    iterations: int = 5,
    *,
    tagger: Tagger | None = None,
) -> list[Links]:
    """The links in each pair of tokenized lines, Indonesian first. It needs the mt extra."""
    if units not in get_args(Units):
        raise ValueError(f"units are {' or '.join(get_args(Units))}, not {units!r}")
    require("aligning", "mt", "numpy")
    from morphind.mt import alignment

    analyze = (tagger or default_tagger()).analyzer.analyze
    source, target = alignment.Side(), alignment.Side()
    if isinstance(pairs, str) or not isinstance(pairs, Iterable):
        raise NotTextError(f"pairs are a list of pairs of lines, not {type(pairs).__name__}")
    for number, pair in enumerate(pairs, 1):
        indonesian, other = as_texts(pair, "lines of a pair")
        lines = indonesian.split(), other.lower().split()
        if max(map(len, lines)) > MOST_TOKENS:
            raise MorphindError(
                f"line {number} has over {MOST_TOKENS:,} tokens; put one sentence on each line"
            )
        source.add(lines[0])
        target.add(lines[1])
    factors = [
        _morphemes(analyze(word)[0]) if units == "morphemes" else (word.lower(),)
        for word in source.words
    ]
    return alignment.align(source, target, factors, iterations)


def crossing_links(links: Iterable[tuple[int, int]]) -> Links:
    """The links that cross another. An alignment without any keeps the order of the words."""
    if not isinstance(links, Iterable):
        raise NotTextError(f"links are a list of pairs of numbers, not {type(links).__name__}")
    ordered = sorted(set(links))
    targets = [j for _, j in ordered]
    highest = accumulate(targets, max)  # up to each link
    lowest = reversed([*accumulate(reversed(targets), min)])  # from each link on
    return [link for link, high, low in zip(ordered, highest, lowest, strict=True) if high > low]


def _morphemes(reading: Analysis) -> tuple[str, ...]:
    """The root, prefixes, suffixes and clitics. Their absence says something too."""
    before, after = reading.host.affixes
    return reading.root.lower(), " ".join(before), " ".join(after), " ".join(reading.clitics)
