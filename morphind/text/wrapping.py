"""Tells the line breaks of wrapped prose from those that end a title or a post.

Prose is wrapped where the next word would not fit. So nearly all its lines are full, and some end
where no post would, such as after a preposition.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

_NARROWEST, _WIDEST = 24, 132
_PATIENCE = 30  # the most lines that are held back
_REMEMBERED = 40  # lines
_FEWEST_BREAKS, _MANY_BREAKS = 3, 12

_LINES = re.compile(r"[^\n]*\n").findall
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\w{1,2}[.)])\s").match


class _Break(NamedTuple):
    length: int  # of the line before it
    needed: int  # the length of that line with the next word
    is_mid_sentence: bool


class Wrapping:
    """Passes a text on. By then, `soft` has the offset of the word after each break that wraps.

    `is_connective` says whether a word must have another after it.
    """

    def __init__(self, is_connective: Callable[[str], bool]) -> None:
        self.soft: set[int] = set()
        self._is_connective = is_connective
        self._recent: deque[_Break] = deque(maxlen=_REMEMBERED)  # those without a full stop
        self._lengths: deque[int] = deque(maxlen=_REMEMBERED)  # of all lines, however they end
        self._undecided: dict[int, _Break] = {}
        self._held: list[str] = []  # the lines that have not been passed on
        self._passage: list[str] = []  # the lines since one that surely ended a sentence
        self._offset = 0  # of the passage
        self._is_long = False  # whether the start of this line has been passed on

    def passed(self, pieces: Iterable[str]) -> Iterator[str]:
        rest = ""
        for piece in pieces:
            whole, end, rest = (rest + piece).rpartition("\n")
            ready = [self._add(line) for line in _LINES(whole + end)]
            if len(rest) > _WIDEST or (rest and self._is_long):
                ready.append(self._add(rest))
                rest = ""
            if text := "".join(ready):
                yield text
        if text := (self._add(rest) if rest else "") + self._released_all():
            yield text

    def _add(self, line: str) -> str:
        """Take a line, or a part of a long one, and give what need not be held any longer."""
        if self._is_long or len(line.removesuffix("\n")) > _WIDEST:
            if not self._is_long:
                self._lengths.append(_WIDEST + 1)
            self._is_long = line[-1] != "\n"
            before = self._released_all() if self._held else ""
            self._offset += len(line)
            return before + line
        text = line.rstrip()
        self._lengths.append(len(text))
        is_end = not text or (text[-1] in ".?!" and text[-2:-1].isalpha())
        if is_end and not self._held:  # a sentence on a line of its own, as most are
            self._offset += len(line)
            return line
        self._held.append(line)
        self._passage.append(line)
        if is_end:
            self._end_passage()
            if not self._undecided or len(self._recent) >= _MANY_BREAKS:
                return self._released()
        if len(self._held) <= _PATIENCE:
            return ""
        goes_on = bool(self._passage)
        self._end_passage(goes_on)
        return self._released(goes_on)

    def _end_passage(self, goes_on: bool = False) -> None:
        """Note its breaks. If it `goes_on`, its last line starts the next."""
        lines = self._passage
        if len(lines) > 1:
            self._note_breaks(lines)
        self._passage = lines[-1:] if goes_on else []
        self._offset += sum(map(len, lines[:-1] if goes_on else lines))

    def _note_breaks(self, lines: list[str]) -> None:
        is_sentence = lines[0].lstrip()[:1].isupper() and "".join(lines[-2:]).rstrip()[-1:] in ".?!"
        offset = self._offset
        for line, following in pairwise(lines):
            offset += len(line)
            if following.strip() and not _LIST_ITEM(following):
                text, word = line.rstrip(), following.split(maxsplit=1)[0]
                goes_on = (is_sentence and word[0].islower()) or self._ends_open(text)
                this = _Break(len(text), len(text) + 1 + len(word), goes_on)
                self._undecided[offset + len(following) - len(following.lstrip())] = this
                if text.rstrip("\"'”’)")[-1:] not in ".?!":
                    self._recent.append(this)

    def _ends_open(self, text: str) -> bool:
        last = text.rsplit(maxsplit=1)[-1]
        is_broken = last[-1] == "-" and last[:-1].isalpha()
        return last[-1] == "," or is_broken or self._is_connective(last)

    def _released_all(self) -> str:
        self._end_passage()
        return self._released()

    def _released(self, keep_last: bool = False) -> str:
        if self._undecided and (width := self._width()):
            self.soft.update(at for at, this in self._undecided.items() if this.needed > width)
        self._undecided.clear()
        kept = [self._held.pop()] if keep_last else []
        text, self._held = "".join(self._held), kept
        return text

    def _width(self) -> int:
        """The width that the recent lines were wrapped at, or 0 if they were not."""
        recent = self._recent
        if len(recent) < _FEWEST_BREAKS:
            return 0
        width = sorted(this.length for this in recent)[len(recent) * 9 // 10]  # a few may stick out
        too_long = sum(length > 1.2 * width for length in self._lengths)
        if width < _NARROWEST or too_long > len(self._lengths) // 15:
            return 0
        full = sum(this.needed > width for this in recent) / len(recent)
        mid_sentence = sum(this.is_mid_sentence for this in recent) / len(recent)
        if len(recent) < _MANY_BREAKS:  # a few posts may be of one length by chance
            is_wrapped = full > 0.85 and mid_sentence > 0.3
        else:
            is_wrapped = full >= 0.8 and mid_sentence > (0 if full > 0.9 else 0.15)
        return width if is_wrapped else 0
