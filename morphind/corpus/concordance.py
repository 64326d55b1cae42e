"""Each use of the words that a query asks for, in its context."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.corpus.query import Searcher, Wanted, lines_of
from morphind.functions import default_tagger
from morphind.tagging.tagger import Tagger

CONTEXT = 40  # characters on each side


class Hit(NamedTuple):
    """A token, with the number of its line, and the text on each side of it there."""

    line: int
    left: str
    word: str
    right: str
    analysis: Analysis
    upos: str


def find(text: str | Iterable[str], *, tagger: Tagger | None = None, **query: Any) -> Iterator[Hit]:
    """The tokens of a text, or of its lines, that have all that `query` names: see `Wanted`."""
    return hits(Searcher(tagger or default_tagger(), Wanted(**query)), lines_of(text), 1)


def hits(searcher: Searcher, lines: Iterable[str], first: int) -> Iterator[Hit]:
    for number, line in enumerate(lines, first):
        for token in searcher.tokens(line):
            left = line[max(token.start - CONTEXT, 0) : token.start]
            right = line[token.end : token.end + CONTEXT]
            yield Hit(number, left, token.form, right, token.analysis, token.host.upos)
