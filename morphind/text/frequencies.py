"""The words of a text or of a frequency list, with their counts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from morphind.search.terms import words

_COUNTED_WORD = re.compile(r"\s*(\S+?)[\s,;]+(\d+(?:\.\d+)?)\s*")


def count_words(lines: Iterable[str]) -> dict[str, float]:
    """The words of one file. If each line is a word and a number, the numbers are its counts."""
    in_text: Counter[str] = Counter()
    in_list: dict[str, float] | None = defaultdict(float)
    for number, line in enumerate(filter(str.strip, lines)):
        in_text.update(words(line))
        if in_list is not None and (match := _COUNTED_WORD.fullmatch(line)):
            in_list[match[1]] += float(match[2])
        elif number:  # the first line may name the columns
            in_list = None
    return in_list or dict(in_text)
