"""Cuts a text into parts that other processes can tag, with the same result as for the whole."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from morphind.integrations.workers import batched
from morphind.tagging.sentence import Sentence
from morphind.tagging.splitter import Span, lines, runs
from morphind.tagging.tagger import Tagger
from morphind.text.hyphens import mended

_PATIENCE = 300_000  # characters to wait for a sure end
_SENTENCES = 100
_LINE_END = re.compile(r"(?<!\S)([^\W\d_]{1,40}[.?!]) *\n|\n *\n")


class Passage(NamedTuple):
    """Whole sentences, with their offset in the text and their soft line breaks."""

    text: str
    start: int
    soft: set[int]


class Cells(NamedTuple):
    """Texts from a table, each after the number of its row."""

    cells: list[tuple[int, str]]


Part = Passage | Cells | list[Span]


def parts(tagger: Tagger, pieces: Iterable[str], pretokenized: bool) -> Iterator[Part]:
    """Text, cut where a sentence ends whatever is around it. That leaves the work to the workers.

    Where there is no such place, the sentences of all the rest are found here.
    """
    wrapping = tagger.wrapping()
    rest = iter(pieces) if pretokenized else wrapping.passed(pieces)
    start, text = 0, ""
    for piece in rest:
        text += piece
        if end := piece.rfind("\n") + 1 if pretokenized else _sure_end(tagger, piece):
            cut = len(text) - len(piece) + end
            soft = {at for at in wrapping.soft if at <= start + cut}
            wrapping.soft -= soft
            yield Passage(text[:cut], start, soft)
            start, text = start + cut, text[cut:]
        elif len(text) > _PATIENCE:
            break
    found = _spans(tagger, chain([text], rest), start, wrapping.soft, pretokenized)
    yield from batched(found, _SENTENCES)


def _sure_end(tagger: Tagger, piece: str) -> int:
    """A late place after a blank line, or after a line that ends in a word and its full stop."""
    for start in (max(1, len(piece) - 1000), 1):  # a word at 0 may have begun in the piece before
        for match in reversed(list(_LINE_END.finditer(piece, start))):
            if not match[1] or len(list(tagger.spans([match[0], "x"]))) == 2:  # no abbreviation
                return match.end()
    return 0


def sentences(
    tagger: Tagger, part: Part, pretokenized: bool, mend: bool = False
) -> Iterator[tuple[int, Sentence]]:
    """Each sentence after the number of its row, or 0 outside a table.

    To `mend` is to write each word that was broken across two lines as it would be on one.
    """
    texts: Iterable[tuple[int, Iterable[Span]]]
    if isinstance(part, Cells):
        cells = ((n, cell.replace("\n", " ") if pretokenized else cell) for n, cell in part.cells)
        texts = ((row, tagger.spans([cell + "\n"], pretokenized)) for row, cell in cells)
    elif isinstance(part, Passage):
        texts = [(0, _spans(tagger, [part.text], part.start, part.soft, pretokenized))]
    else:
        texts = [(0, part)]
    is_known = tagger.analyzer.is_known
    for row, spans in texts:
        for tokens, gaps, start in spans:
            if mend and "\n" in "".join(tokens):
                tokens = [mended(token, is_known) if "\n" in token else token for token in tokens]
            yield row, tagger.tag_span(tokens, gaps, start)


def _spans(
    tagger: Tagger, pieces: Iterable[str], start: int, soft: set[int], pretokenized: bool
) -> Iterator[Span]:
    return lines(runs(pieces, False), start) if pretokenized else tagger.split(pieces, soft, start)
