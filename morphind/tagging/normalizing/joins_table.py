"""Reads joins.tsv."""

from pathlib import Path
from typing import NamedTuple

from morphind.tagging.profiles import BITS, TAGS
from morphind.text.rule_tables import rows


class Cell(NamedTuple):
    """What a row of joins.tsv asks of one word: a spelling, or one of some tags, as bits."""

    word: str
    tags: int


def _cell(text: str) -> Cell:
    tags = TAGS if text == "*" else text.split("|")
    return Cell(text, 0) if text.islower() else Cell("", sum([BITS[tag] for tag in tags]))


JOINS = [tuple(map(_cell, row)) for _, row in rows(Path(__file__).with_name("joins.tsv"))]
BOUND_LEFT, BOUND_RIGHT = ({row[side].word for row in JOINS} for side in (0, 1))
