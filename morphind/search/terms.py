"""The words of running text."""

import re
from collections.abc import Callable, Sequence

from morphind.analyzer.analysis import Analysis

_LETTER = r"[\w\u0300-\u036f\u00ad\u200b-\u200d]"
EMAIL = r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
# Links, addresses, @names and #tags match as single words, which no reading cuts.
_WORD = re.compile(
    rf"((?:https?://|www\.)\S+ | {EMAIL} | [@#]?\w{_LETTER}*(?:[-'’‐‑]\w{_LETTER}*)*)",
    re.VERBOSE | re.IGNORECASE,
)
CLOSED_CLASSES = {"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"}


def checked(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(
            f"a text is a str, not {type(text).__name__}; for a list, or a column with missing "
            "values, call morphind.batch"
        )
    return text


def is_stop_word(readings: Sequence[Analysis]) -> bool:
    return bool(readings) and readings[0].upos in CLOSED_CLASSES


def words(text: str) -> list[str]:
    return [text] if text.isalpha() else _WORD.findall(text)


def replace_words(replace: Callable[[str], str], text: str) -> str:
    if text.isalpha():
        return replace(text)
    pieces = _WORD.split(text)
    pieces[1::2] = map(replace, pieces[1::2])
    return "".join(pieces)


def without_stop_words(text: str, analyze: Callable[[str], Sequence[Analysis]]) -> str:
    """The text without the words of closed classes. Each takes the space on one side along."""
    first, *pieces = _WORD.split(text)
    kept = [first]
    for word, gap in zip(pieces[::2], pieces[1::2], strict=True):
        if not is_stop_word(analyze(word)):
            kept += [word, gap]
        elif gap.startswith(" "):
            kept[-1] += gap[1:]
        else:
            kept[-1] = kept[-1].removesuffix(" ") + gap
    return "".join(kept)
