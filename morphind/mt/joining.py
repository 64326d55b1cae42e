"""From marked pieces back to words."""

from functools import lru_cache, partial

from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.memo import Memo
from morphind.analyzer.notation import COPY
from morphind.errors import as_text
from morphind.functions import default_tagger
from morphind.mt.marks import runs
from morphind.mt.schemes import Pieces, capitalized
from morphind.tagging.tagger import Tagger

_MOST_AFFIXES = 8  # no word has as many, so a longer run is not worth a search


def join(line: str, *, tagger: Tagger | None = None) -> str:
    """A line of marked pieces as words: 'meN+ tulis +nya' gives 'menulisnya'."""
    line = " ".join((line if type(line) is str else as_text(line, "a line")).split())
    if "+" not in line:
        return line
    # Only a mark holds pieces together. To replace is twice as fast as a pattern.
    words = line.replace(" ", "\n").replace("+\n", "+ ").replace("\n+", " +").split("\n")
    return " ".join(map(_joiner(tagger or default_tagger()).get, words))


@lru_cache(8)
def _joiner(tagger: Tagger) -> Memo:
    return Memo(partial(_joined, tagger.analyzer), 200_000)


def _joined(analyzer: Analyzer, text: str) -> str:
    if "+" not in text:
        return text
    words: list[str] = []
    for pieces, is_literal in runs(text.split(" ")):
        before, base, after = pieces
        if not base:  # stray affixes stay, as words
            words += before + after
        elif is_literal or len(before) + len(after) > _MOST_AFFIXES:
            words.append("".join(pieces.in_order()))
        else:
            words.append(spelled(analyzer, pieces))
    return " ".join(words)


def spelled(analyzer: Analyzer, pieces: Pieces) -> str:
    """The word, built from the base outwards. What the grammar refuses is added as it is."""
    before, word, after = pieces
    while before or COPY in after:
        found = _widest(analyzer, Pieces(before, word, after))
        if found:
            before, word, after = found
        elif before and before[-1] != COPY:
            before, word = before[:-1], before[-1] + word
        else:
            if before:
                before = before[:-1]
            else:
                at = after.index(COPY)
                word, after = word + "".join(after[:at]), after[at + 1 :]
            word = word if "-" in word else f"{word}-{word}"
    return word + "".join(after)


def _widest(analyzer: Analyzer, pieces: Pieces) -> Pieces | None:
    """The pieces, with as many around the base as make a word spelled as one."""
    before, base, after = pieces
    for first in range(len(before) + 1):
        prefixes = [p if p == COPY else p[0].lower() + p[1:] for p in before[first:]]
        for last in range(len(after), -1, -1):
            if not prefixes and COPY not in after[:last]:
                break
            if word := analyzer.combine(prefixes, base, after[:last]):
                word = word.replace(" ", "")
                word = word.lower() if base.islower() else word
                start = before[first] if prefixes else base
                if start[0].isupper() and start != COPY:
                    word = capitalized(word)
                return Pieces(before[:first], word, after[last:])
    return None
