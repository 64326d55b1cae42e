# cython: language_level=3, annotation_typing=False
"""What the tagger knows of a word before it has seen the context, and the features of both.

A stored model names its features, so a change to one is a change of the model format.
Cython compiles this file with entries.pxd.
"""

from collections.abc import MutableSequence
from typing import Any

from morphind.analyzer.analysis import Analysis

# A word has a say in five tags, its own in the middle, through the first so many of its features.
WINDOW = (2, 5, None, 5, 2)
REACH = len(WINDOW) // 2

_MARGIN = 4  # readings this much rarer than the best one still count towards a word's classes


class Entry:
    """A word and its readings. `scores`, `parts` and `choices` are filled in when first needed."""

    __slots__ = (
        "case", "choices", "form", "is_clitic", "kind", "parts", "readings", "scores", "split",
        "word",
    )  # fmt: skip

    def __init__(self, form: str, readings: list[Analysis], is_clitic: bool = False) -> None:
        self.form = form
        self.readings = readings
        self.is_clitic = is_clitic
        self.word = form.lower()
        self.case = self.kind = "E"
        self.split: Analysis | None = None  # the best reading that has clitics
        self.parts: list[Entry] | None = None
        self.scores: MutableSequence[int] | None = None
        self.choices: dict[str, Any] = {}
        if not readings:
            return
        best = readings[0]
        self.case = "c" if is_clitic else _case(form)
        self.kind = best.upos + best.source[0] if self.case == "l" else self.case + best.upos
        if is_clitic:
            self.word = "-" + best.root
        elif is_bare(best):
            self.word = best.root.lower()  # yg is yang
        for reading in readings:
            if reading.clitics:
                self.split = reading
                break


EDGE = Entry("", [])  # stands before and after each sentence


def is_bare(reading: Analysis) -> bool:
    return "+" not in reading.frame and not reading.reduplication


def word_features(entry: Entry, notes: tuple[str, ...]) -> list[str]:
    """The features of a word by itself. `notes` are what the corpora say of it."""
    word, case = entry.word, entry.case
    if not entry.readings:
        return ["edge"]
    best = entry.readings[0]
    frame = best.frame
    weight = best.weight
    features = [
        "w=" + word,
        "k=" + entry.kind,
        "f=" + frame,
        "c=" + case,
        "n=" + (notes[0] if notes else ""),
        "bias",
        "W=" + entry.form,
        "shape=" + _shape(entry.form),
        f"cf={case}{frame}",
        "root=" + best.root.lower(),
        f"weight={case}{'' if best.source == 'guess' else int(weight / 1.5)}",
        f"length={case}{min(len(word), 8)}",
        "p2=" + word[:2],
        "p3=" + word[:3],
        "p4=" + word[:4],
        "s1=" + word[-1:],
        "s2=" + word[-2:],
        "s3=" + word[-3:],
        "s4=" + word[-4:],
    ]
    classes = "classes=" + case
    for reading in entry.readings:
        upos = " " + reading.upos
        features.append("r=" + upos)
        if reading.weight < weight + _MARGIN and upos not in classes:
            classes += upos
    features.append(classes)
    for note in notes:
        features.append(case + note)
    return features


def context_features(before: Entry, entry: Entry, after: Entry) -> list[str]:
    return [
        f"ccc={before.case}{entry.case}{after.case}",
        f"kk={before.kind} {entry.kind}",
        f"kn={entry.kind} {after.kind}",
        f"kw={before.kind} {entry.word}",
        f"wk={entry.word} {after.kind}",
    ]


def _case(form: str) -> str:
    first = form[0]
    if first.islower():
        return "l"
    if first.isupper():
        return "U" if form.isupper() else "T"
    return "D" if first.isdigit() else "p"


def _shape(form: str) -> str:
    """Letters as a or A and digits as 9, at most two in a row: Aaa-99 for Covid-19."""
    shape = ""
    last = previous = " "
    for character in form[:40]:
        sign = character
        if character.isalpha():
            sign = "A" if character.isupper() else "a"
        elif character.isdigit():
            sign = "9"
        if not sign == last == previous:
            shape += sign
        previous, last = last, sign
    return shape
