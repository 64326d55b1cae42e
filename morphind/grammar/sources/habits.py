"""Reads the tables of how people spell, and the list of English words."""

import re
import string
from collections.abc import Iterator
from itertools import product
from typing import Any

from morphind.fst.layout import COST_SCALE
from morphind.fst.search import context_bit
from morphind.grammar.sources.files import ENGLISH, FUSIONS, HABITS, TYPOS, Sources, rows

_VOWELS = "aeiou"
_SETS = {"V": _VOWELS, "C": re.sub(f"[{_VOWELS}]", "", string.ascii_lowercase), "#": " "}
_ITEMS = re.compile(r"\[[^]]+\]|%?.").findall
_LETTERS = r"(?:[a-z1-9'VCXY]|%0|\[[a-z0-9]+\])"
_SIDE = r"(?:[a-z#VCX]|\[[a-z#VC]+\])?"
_EDIT = re.compile(rf"(?:0|\?|{_LETTERS}{{1,8}})\t(?:0|{_LETTERS}{{1,8}})\t{_SIDE}_{_SIDE}")
_ANYWHERE = (1 << 32) - 1


def read_habits(sources: Sources) -> dict[str, Any]:
    """What the analyzer needs of the three tables. What is wrong goes to the sources' mistakes."""
    return {
        "habits": [edit for _, edit in edits(sources, HABITS)],
        "typos": [edit for _, edit in edits(sources, TYPOS)],
        "fusions": dict(_fusions(sources)),
    }


def read_english(sources: Sources) -> list[str]:
    words = []
    for place, cells in rows(sources.place(ENGLISH), sources.texts[ENGLISH]):
        found = " ".join(cells).lower().split()
        if all(re.fullmatch("[a-z]{1,40}", word) for word in found):
            words += found
        else:
            sources.mistakes.add(place, "expected words of the letters a to z")
    return words


def examples(sources: Sources) -> Iterator[tuple[str, str, str, str]]:
    """The table, place, typed word and standard spelling of each example."""
    for name, column in ((HABITS, 4), (TYPOS, 4), (FUSIONS, 2)):
        for place, cells in rows(sources.place(name), sources.texts[name]):
            if cells[column:]:
                yield name, place, *cells[column].partition(" ")[::2]


def edits(sources: Sources, name: str) -> Iterator[tuple[str, tuple[str, str, int, int, int]]]:
    """The edits that the rows of a table stand for, each after its place."""
    for place, cells in rows(sources.place(name), sources.texts[name]):
        if len(cells) < 4 or not _EDIT.fullmatch("\t".join(cells[:3])):
            cause = "expected the standard letters, the typed ones, a place such as C_#, and a cost"
            sources.mistakes.add(place, cause)
            continue
        cost = round(min(sources.number(cells[3], place), 100) * COST_SCALE)
        row = "\t".join(cells[:3])
        for x, y in product(*(string.ascii_lowercase if name in row else "-" for name in "XY")):
            standard, typed, where = row.replace("X", x).replace("Y", y).split("\t")
            left, right = map(_context, where.split("_"))
            for pair in product(_spellings(standard), _spellings(typed)):
                if pair[0] != pair[1]:
                    yield place, (*pair, left, right, cost)


def _spellings(pattern: str) -> list[str]:
    choices = [_SETS.get(item, item.strip("[%]")) for item in _ITEMS(pattern) if item != "0"]
    return list(map("".join, product(*choices)))


def _context(side: str) -> int:
    letters = "".join(_SETS.get(letter, letter) for letter in side.strip("[]"))
    return sum({context_bit(letter, 0) for letter in letters}) or _ANYWHERE


def _fusions(sources: Sources) -> Iterator[tuple[str, int]]:
    for place, cells in rows(sources.place(FUSIONS), sources.texts[FUSIONS]):
        if len(cells) > 1 and re.fullmatch(r"(?:0|[a-z]+)\+|\+[a-z]{2,}", cells[0]):
            yield cells[0], round(sources.number(cells[1], place) * COST_SCALE)
        else:
            sources.mistakes.add(place, "expected a word with + at one end, and a cost")
