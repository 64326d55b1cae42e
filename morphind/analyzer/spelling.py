# cython: language_level=3, annotation_typing=False, wraparound=False
"""What a finite-state grammar cannot do to a spelling: fold Unicode, and match or make a copy.

A rewritten spelling carries the position in the original word of each of its characters, and of
its end, so that morphemes can be traced back. Cython compiles this file with spelling.pxd.
"""

import re
from functools import lru_cache

from morphind.symbols import BARE_COPY, COPY_END, COPY_MARKS, COPY_START
from morphind.text.folding import plain

LONGEST_WORD = 100

_GRAMMAR_MARKS = str.maketrans(dict.fromkeys(COPY_MARKS, "?"))
_CLEAN = re.compile(r"[A-Za-z0-9.,'-]*").fullmatch
_POSITIONS = bytes(range(256))
_COPY = re.compile(f"{re.escape(COPY_START)}(.*){re.escape(COPY_END)}")
_MOST_CHOICES = 8  # of how to shorten a stretched word


class Spelling:
    """A text to look up. Its paths count only if they have `root`, where that is given."""

    __slots__ = ("is_loose", "origins", "root", "text")

    text: str
    origins: bytes
    root: str
    is_loose: bool

    def splice(self, start: int, end: int, text: str) -> "Spelling":
        """Put `text`, which is one character or none, in the place of self.text[start:end]."""
        origins = self.origins[: start + len(text)] + self.origins[end:]
        return _spelling(self.text[:start] + text + self.text[end:], origins, self.is_loose)

    def replaced(self, start: int, end: int, text: str) -> "Spelling":
        """Put a text of any length in the place of self.text[start:end]."""
        inside = self.origins[start:end].ljust(len(text), self.origins[end - 1 : end])
        origins = self.origins[:start] + inside[: len(text)] + self.origins[end:]
        return _spelling(self.text[:start] + text + self.text[end:], origins, self.is_loose)

    def bracket(self, start: int, end: int, copy_end: int) -> "Spelling":
        """Enclose self.text[start:end], and take out the copy that follows it."""
        text = (
            f"{self.text[:start]}{COPY_START}{self.text[start:end]}{COPY_END}{self.text[copy_end:]}"
        )
        origins = (
            self.origins[: start + 1] + self.origins[start : end + 1] + self.origins[copy_end:]
        )
        return _spelling(text, origins, self.is_loose)

    def trace(self, cuts: bytes) -> bytes:
        """Positions in the text as positions in the original word."""
        return cuts.translate(self.origins.ljust(256)[:256])


def _spelling(text: str, origins: bytes, is_loose: bool) -> Spelling:
    spelling = Spelling.__new__(Spelling)
    spelling.text = text
    spelling.origins = origins
    spelling.root = ""
    spelling.is_loose = is_loose
    return spelling


@lru_cache(10_000)
def _folded(character: str) -> str:
    return plain(character).lower().translate(_GRAMMAR_MARKS)


def fold(word: str) -> Spelling:
    """The word as the grammar reads it: lower case, without accents, stray spaces or invisibles."""
    if _CLEAN(word):
        return _spelling(word.lower(), _POSITIONS[: len(word) + 1], False)
    letters: list[tuple[str, int]] = []
    space = None
    for origin, character in enumerate(word):
        for letter in _folded(character):
            if letter.isspace():
                space = origin
                continue
            if letters and space is not None:
                letters.append((" ", space))
            letters.append((letter, origin))
            space = None
    origins = bytes([origin for _, origin in letters] + [len(word)])
    return _spelling("".join([letter for letter, _ in letters]), origins, False)


def with_copies(spelling: Spelling) -> list[Spelling]:
    """The spelling as it stands, and each way to read it as a reduplication."""
    text = spelling.text
    found = [spelling]
    for at in range(2, len(text)):
        if text[at] == "-" and at + 2 < len(text):
            for start in range(at - 1):  # berlari-lari is ber[lari]
                if text[start] == text[at + 1] and text.startswith(text[start:at], at + 1):
                    found.append(spelling.bracket(start, at, 2 * at - start + 1))
            if len(text) > 2 * at + 1 and text.find(text[1:at], at + 3) > 0:
                copy = spelling.splice(0, at + 1, BARE_COPY)  # tolong-menolong is &menolong
                copy.root = text[:at]
                found.append(copy)
        elif text[at] == "2":
            for start in range(at - 2):  # it takes three letters: CO2 and km² are no plurals
                if text[start:at].isalpha():
                    copy = spelling.bracket(start, at, at + 1)
                    copy.is_loose = True
                    found.append(copy)
            if at > 2 and text[:at].isalpha():  # the root of kupu2 is itself a reduplication
                origins = spelling.origins
                origins = origins[:at] + origins[at : at + 1] * at + origins[at:]
                found.append(_spelling(f"{text[:at]}-{text[:at]}{text[at + 1 :]}", origins, True))
    return found


def solid_copy(word: str, text: str) -> Spelling | None:
    """A reduplication without its hyphen, and maybe with a short ending: kirakira, hatihatinya."""
    for size in range(max(3, (len(text) - 2) // 2), len(text) // 2 + 1):
        if text[0] == text[size] and text.startswith(text[:size], size):
            copy = fold(word).bracket(0, size, 2 * size)
            copy.is_loose = True
            return copy
    return None


def is_stretched(text: str) -> bool:
    """Whether the text has a triple letter, or ends in a double one."""
    run = 0
    previous = " "
    for letter in text:
        run = run + 1 if letter == previous else 1
        previous = letter
        if run == 3:
            break
    return run > 1


def unstretched(spelling: Spelling) -> list[Spelling]:
    """The word with each stretched letter typed once or twice: bagusss, maaaaf."""
    text = spelling.text
    choices = [_spelling(text, spelling.origins, True)]
    end = len(text)
    for start in range(end - 1, -1, -1):  # from the right, so that the places further left hold
        letter = text[start]
        if start and text[start - 1] == letter:
            continue
        if "a" <= letter <= "z" and end - start > (1 if end == len(text) else 2):
            shorter = []
            for choice in choices[: _MOST_CHOICES // 2]:
                shorter.append(choice.splice(start + 1, end, ""))
                shorter.append(choice.splice(start + 2, end, ""))
            choices = shorter
        end = start
    found = []
    for choice in choices:
        if choice.text != text:
            found += with_copies(choice)
    return found


def expand(text: str, root: str) -> str:
    """Write out the copy that a generated form calls for."""
    if text.startswith(BARE_COPY):
        return f"{root}-{text[1:]}"
    return _COPY.sub(r"\1-\1", text) if COPY_START in text else text
