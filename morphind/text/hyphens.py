"""Hyphens: which characters they are, and the words that have been cut at them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

TRUE_HYPHENS = "-‐‑"
DASH = "–"  # it stands between two words, but is also typed for a hyphen: anak–anak
HYPHENS = TRUE_HYPHENS + DASH

# Where a word was broken across two lines. Either hyphen may be the word's own.
LINE_END = rf"[{TRUE_HYPHENS}\u00ad][ \t]*\r?\n[ \t]*"

_INNER_HYPHEN = re.compile(rf"[{TRUE_HYPHENS}](?<=[\w\u0300-\u036f].)(?=\w)")
_MOST_PARTS = 3  # di-SK-kan


def halves(word: str) -> list[str]:
    """The word cut at each hyphen that stands between letters: suami, istri."""
    return _INNER_HYPHEN.split(word)


def mended(word: str, is_known: Callable[[str], bool]) -> str:
    """A word that goes on in the next line, as it would be on one.

    The hyphen goes if that leaves a known word: membangun, but buku-buku and Hindia-Belanda.
    """
    solid = re.sub(LINE_END, "", word)
    left = re.split(LINE_END, word)[0].lower()
    is_copy = len(left) > 2 and solid.lower().startswith(2 * left)  # which chat writes solid
    is_one_case = solid[1:].islower() or solid.isupper()  # not rahmat-Nya
    return (
        solid
        if is_one_case and solid.isalpha() and not is_copy and is_known(solid)
        else re.sub(LINE_END, lambda end: end[0][0], word)
    )


def realigned(pieces: list[str], broken: str) -> list[str]:
    """A broken word, cut where its mended form was. What mending took out goes with the left."""
    starts = []
    at = 0
    for piece in pieces:
        starts.append(broken.index(piece[0], at))
        for character in piece:
            at = broken.index(character, at) + 1
    return [broken[start:end] for start, end in pairwise([0, *starts[1:], len(broken)])]


def groups(tokens: Sequence[str], is_one_word: Callable[[str], bool]) -> Iterator[tuple[int, int]]:
    """The start and end of each word, among tokens that may have been cut at hyphens."""
    start = 0
    while start < len(tokens):
        end = start + 1
        for parts in range(_MOST_PARTS, 1, -1):
            run = tokens[start : start + 2 * parts - 1]
            is_hyphenated = run[1::2].count("-") == parts - 1 and len(run) % 2
            if is_hyphenated and all(map(str.isalnum, run[::2])) and is_one_word("".join(run)):
                end = start + len(run)
                break
        yield start, end
        start = end
