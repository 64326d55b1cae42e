"""Reads the treebanks that a tagger learns from."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from morphind.errors import ModelError
from morphind.tagging.profiles import TAGS

_ID = re.compile(r"(\d+)(?:([-.])(\d+))?")
_FEATS = re.compile(r"[^=|\s]+=[^=|\s]+(\|[^=|\s]+=[^=|\s]+)*")


class GoldWord(NamedTuple):
    """A word's columns. What the treebank leaves out is the empty string."""

    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str


class GoldToken(NamedTuple):
    form: str
    words: list[GoldWord]


GoldSentence = list[GoldToken]


def read_conllu(name: str, lines: Iterable[str]) -> list[GoldSentence]:
    sentences: list[GoldSentence] = []
    last = 0  # the ID of the last word
    covered = opened = 0  # the last ID in the last multiword token, and that token's line
    for number, line in enumerate(lines, 1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
        place = _ID.fullmatch(cells[0])
        if not place or len(cells) != 10 or not cells[1]:
            raise ModelError(
                f"{name}:{number}: not CoNLL-U, which has ten columns between tabs, with the "
                "word's number and its form in the first two"
            )
        if place[2] == ".":  # an empty node
            continue
        # The numbers tell where a sentence starts, however many blank lines there are.
        first = int(place[1])
        if first == 1 and (last or not sentences):
            if covered > last:
                break
            sentences.append([])
            last = covered = 0
        if first != last + 1:
            raise ModelError(f"{name}:{number}: word {last + 1} was expected, not {cells[0]}")
        if first > covered:
            sentences[-1].append(GoldToken(cells[1], []))
        if place[2]:
            covered, opened = max(first, int(place[3])), number
        else:
            sentences[-1][-1].words.append(_word(cells, f"{name}:{number}"))
            last = first
    if not sentences:
        raise ModelError(f"{name}: there are no sentences in this file")
    if covered > last:
        raise ModelError(f"{name}:{opened}: a multiword token lacks some of its words")
    return sentences


def _word(cells: list[str], place: str) -> GoldWord:
    lemma, upos, xpos, feats = ("" if cell == "_" else cell for cell in cells[2:6])
    if upos.upper() not in TAGS:
        raise ModelError(f"{place}: {cells[3]!r} is not a UPOS tag; they are {', '.join(TAGS)}")
    if feats and not _FEATS.fullmatch(feats):
        raise ModelError(f"{place}: FEATS has the shape Number=Sing|Person=3, not {feats!r}")
    return GoldWord(cells[1], lemma, upos.upper(), xpos, feats)
