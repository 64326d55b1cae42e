"""What a finite-state grammar cannot do to a spelling: fold Unicode, and match or make a copy.

A rewritten spelling carries the position in the original word of each of its characters, and of
its end, so that morphemes can be traced back.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

LONGEST_WORD = 100

_TYPOGRAPHY = str.maketrans("‘’ʼ`´‐‑–", "'''''---")
_GRAMMAR_MARKS = str.maketrans("[]&", "???")
_COPY = re.compile(r"\[(.*)\]")
_RUN = re.compile(r"([a-z])\1+")


class Spelling(NamedTuple):
    text: str
    origins: bytes

    def splice(self, start: int, end: int, text: str) -> "Spelling":
        """Put `text` in the place of self.text[start:end]."""
        origins = self.origins[:start] + self.origins[start : start + 1] * len(text)
        return Spelling(self.text[:start] + text + self.text[end:], origins + self.origins[end:])


def fold(word: str) -> Spelling:
    """The word as the grammar reads it: lower case, without accents, stray spaces or invisibles."""
    if word.isascii() and word.isprintable() and " " not in word:
        return Spelling(word.lower().translate(_GRAMMAR_MARKS), bytes(range(len(word) + 1)))
    text, origins = "", []
    for origin, character in enumerate(word):
        for letter in plain(character).lower():
            if not letter.isspace() or text[-1:].strip():
                text += " " if letter.isspace() else letter
                origins.append(origin)
    text = text.rstrip().translate(_GRAMMAR_MARKS)
    return Spelling(text, bytes([*origins[: len(text)], len(word)]))


def plain(text: str) -> str:
    """The text without accents, typographic variants and invisible characters."""
    letters = unicodedata.normalize("NFKD", text.translate(_TYPOGRAPHY))
    return "".join([c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")])


def copies(spelling: Spelling) -> Iterator[Spelling]:
    """Each way to read a hyphen as reduplication: berlari-lari is ber[lari]."""
    text = spelling.text
    hyphen = text.find("-")
    while hyphen > 0:
        for start in range(hyphen - 1):
            if text.startswith(text[start:hyphen], hyphen + 1):
                yield spelling.splice(hyphen, 2 * hyphen - start + 1, "]").splice(start, start, "[")
        hyphen = text.find("-", hyphen + 1)


def abbreviated_copies(spelling: Spelling) -> Iterator[Spelling]:
    """Each way to read a 2 as reduplication. It takes three letters: CO2 and km² are no plurals."""
    digit = spelling.text.find("2")
    for start in range(digit - 2):
        if spelling.text[start:digit].isalpha():
            yield spelling.splice(digit, digit + 1, "]").splice(start, start, "[")


def reciprocal(spelling: Spelling) -> tuple[str, Spelling]:
    """The root that the word would have if it were like tolong-menolong, and &menolong."""
    root = spelling.text.partition("-")[0]
    return root, spelling.splice(0, len(root) + 1, "&")


def unstretched(spelling: Spelling) -> Iterator[Spelling]:
    """The word with each stretched letter typed once or twice: bagusss, maaaaf."""
    text = spelling.text
    runs = [run for run in _RUN.finditer(text) if len(run[0]) > 2 or run.end() == len(text)]
    for lengths in islice(product((1, 2), repeat=len(runs)), 8 if runs else 0):
        shorter = spelling
        for run, length in zip(reversed(runs), lengths, strict=True):
            shorter = shorter.splice(run.start() + length, run.end(), "")
        if shorter.text != text:
            yield shorter


def expand(text: str, root: str) -> str:
    """Write out the copy that a generated form calls for."""
    if text.startswith("&"):
        return f"{root}-{text[1:]}"
    return _COPY.sub(r"\1-\1", text) if "[" in text else text
