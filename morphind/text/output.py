"""Users' text made safe for a terminal and for a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterable

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]").sub
_FORMULA = re.compile(r"\s*[-=+@]").match


def printable(text: str) -> str:
    """The text with a space for each character that would move the cursor or turn the line."""
    return text if text.isprintable() else _CONTROL(" ", text)


def width(text: str) -> int:
    """The columns that a text takes in a terminal."""
    if text.isascii():
        return len(text)
    seen = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in seen)


def table_row(cells: Iterable[object]) -> str:
    """Cells between tabs. An apostrophe keeps a spreadsheet from taking one for a formula."""
    texts = [printable(str(cell)) for cell in cells]
    texts = [f"'{text}" if _FORMULA(text) else text for text in texts]
    return "\t".join(['"' + t.replace('"', '""') + '"' if '"' in t else t for t in texts]) + "\n"
