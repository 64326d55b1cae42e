"""The roots of the lexicon, and the family tree of each."""

from collections.abc import Iterator
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.functions import default_analyzer
from morphind.workbench.workings import Workings


class Branch(NamedTuple):
    """A word, with the words that are derived or inflected from it."""

    reading: Analysis
    children: list["Branch"]

    def walk(self, depth: int = 0) -> Iterator[tuple[int, Analysis]]:
        """Each word with its depth, before those that come from it."""
        yield depth, self.reading
        for child in self.children:
            yield from child.walk(depth + 1)


def family(root: str, *, analyzer: Analyzer | None = None) -> list[Branch]:
    """The words in use that are built on a root, as a tree for each class of that root."""
    branches = [Branch(reading, []) for reading in (analyzer or default_analyzer()).paradigm(root)]
    by_word = {(_class(b.reading), b.reading.word): b for b in reversed(branches)}
    tops: list[Branch] = []
    for branch in branches:
        reading = branch.reading
        earlier = [*(reading.derivation or [reading.root]), reading.headword]
        found = (by_word.get((_class(reading), word)) for word in reversed(earlier))
        others = (b for b in found if b and b.reading.word != reading.word)
        parent = next((b for b in others if all(r != b.reading for _, r in branch.walk())), None)
        (parent.children if parent and not reading.is_bare else tops).append(branch)
    return sorted(tops, key=lambda branch: not branch.reading.is_bare)


def _class(reading: Analysis) -> str:
    """That of the root, which follows it in the frame."""
    return reading.frame.partition("*")[2].partition(">")[0]


def roots(*, analyzer: Analyzer | None = None) -> list[str]:
    """Every root of the lexicon and the user lexicon, with the names, in alphabetical order."""
    analyzer = analyzer or default_analyzer()
    words = {"".join(entry.upper) for entry in Workings(analyzer.grammar).lexc.entries}
    words |= {entry.word for entry in analyzer.user_words}
    readings = (reading for word in words for reading in analyzer.analyze(word))
    found = {r.root for r in readings if r.source in ("lexicon", "user") and r.root in words}
    return sorted(filter(lambda root: root[0].isalpha(), found), key=lambda r: (r.lower(), r))
