"""Cuts a text into parts that other processes can tag, with the same result as for the whole."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from morphind.integrations.workers import batched
from morphind.tagging.sentence import Sentence
from morphind.tagging.splitter import Span
from morphind.tagging.tagger import Tagger

Part = tuple[int, str | list[Span]]  # its offset in the text, and its text or its sentences

_PATIENCE = 300_000  # characters to wait for a sure end
_SENTENCES = 100
_LINE_END = re.compile(r"(?<!\S)([^\W\d_]{1,40}[.?!]) *\n|\n *\n")


def parts(tagger: Tagger, pieces: Iterable[str], pretokenized: bool) -> Iterator[Part]:
    """Text, cut where a sentence ends whatever is around it. That leaves the work to the workers.

    Where there is no such place, the sentences of all the rest are found here.
    """
    rest = iter(pieces)
    offset, text = 0, ""
    for piece in rest:
        text += piece
        if end := piece.rfind("\n") + 1 if pretokenized else _sure_end(tagger, piece):
            cut = len(text) - len(piece) + end
            yield offset, text[:cut]
            offset, text = offset + cut, text[cut:]
        elif len(text) > _PATIENCE:
            break
    for spans in batched(tagger.spans(chain([text], rest), pretokenized), _SENTENCES):
        yield offset, spans


def _sure_end(tagger: Tagger, piece: str) -> int:
    """A late place after a blank line, or after a line that ends in a word and its full stop."""
    for start in (max(1, len(piece) - 1000), 1):  # a word at 0 may have begun in the piece before
        for match in reversed(list(_LINE_END.finditer(piece, start))):
            if not match[1] or len(list(tagger.spans([match[0], "x"]))) == 2:  # no abbreviation
                return match.end()
    return 0


def sentences(tagger: Tagger, part: Part, pretokenized: bool) -> Iterator[Sentence]:
    offset, content = part
    spans = tagger.spans([content], pretokenized) if isinstance(content, str) else content
    for tokens, gaps, start in spans:
        yield tagger.tag_span(tokens, gaps, offset + start)
