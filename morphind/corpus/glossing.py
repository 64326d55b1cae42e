"""Interlinear text by the Leipzig rules, as plain text, HTML or LaTeX."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.structure import interlinear
from morphind.corpus.query import PerReading, lines_of
from morphind.errors import MorphindError
from morphind.functions import default_tagger
from morphind.integrations import jupyter
from morphind.tagging.sentence import Sentence
from morphind.tagging.tagger import Tagger
from morphind.text.output import printable, width

_LINE = 100  # columns
_LATEX = {
    **{mark: f"\\{mark}" for mark in "#$%&{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "_": r"\textunderscore{}",
}
_ESCAPES = str.maketrans(_LATEX)
_CATEGORY = re.compile(r"\b\d?[A-Z]{1,6}\b")


class Glossed(NamedTuple):
    """A word as it was typed, its morphemes, and their glosses."""

    word: str
    morphemes: str
    gloss: str


def _glossed(reading: Analysis) -> Glossed:
    word = printable(reading.word)
    if reading.halves:
        joint = " " if " " in reading.root else "-"
        _, forms, glosses = zip(*map(_glossed, reading.halves), strict=True)
        return Glossed(word, joint.join(forms), joint.join(glosses))
    if reading.is_bare:
        root = word if reading.source == "guess" else printable(reading.root)
        return Glossed(word, root, root)
    morphemes = interlinear(*zip(*[(m.kind, m.form) for m in reading.morphemes], strict=True))
    return Glossed(word, printable(morphemes), printable(reading.gloss or morphemes))


def _text(words: list[Glossed]) -> str:
    blocks = [["", "", ""]]
    for word in words:
        size = max(map(width, word)) + 2
        if blocks[-1][0] and width(blocks[-1][0]) + size > _LINE:
            blocks.append(["", "", ""])
        for n, cell in enumerate(word):
            blocks[-1][n] += cell + " " * (size - width(cell))
    return "".join("".join(f"{line.rstrip()}\n" for line in block) + "\n" for block in blocks)


def _html(words: list[Glossed]) -> str:
    return jupyter.boxes(words) + "\n"


def _latex(words: list[Glossed]) -> str:
    """For gb4e. The braces keep a word whole, whatever it starts with."""

    def gloss(word: Glossed) -> str:
        def small(match: re.Match[str]) -> str:
            return match[0] if match[0] in word.morphemes else rf"\textsc{{{match[0].lower()}}}"

        return _CATEGORY.sub(small, word.gloss.translate(_ESCAPES))

    lines = [[word[n].translate(_ESCAPES) for word in words] for n in (0, 1)]
    lines.append([*map(gloss, words)])
    body = "".join(" ".join(f"{{{cell}}}" for cell in line) + " \\\\\n" for line in lines)
    return f"\\begin{{exe}}\n\\ex\n\\glll {body}\\end{{exe}}\n"


FORMATS: dict[str, Callable[[list[Glossed]], str]] = {"text": _text, "html": _html, "latex": _latex}


class Glosser:
    def __init__(self, tagger: Tagger, kind: str) -> None:
        if kind not in FORMATS:
            raise MorphindError(f"there is no format {kind!r}; choose from {', '.join(FORMATS)}")
        self._tagger, self._kind, self._glossed = tagger, kind, PerReading(_glossed)

    def sentences(self, lines: Iterable[str]) -> Iterator[str]:
        for line in lines:
            yield from map(self._sentence, self._tagger.tag(line))

    def _sentence(self, sentence: Sentence) -> str:
        return FORMATS[self._kind]([self._glossed(token.analysis) for token in sentence.tokens])


def gloss(
    text: str | Iterable[str], format: str = "text", *, tagger: Tagger | None = None
) -> Iterator[str]:
    """Each sentence of a text, or of its lines, glossed as "text", "html" or "latex"."""
    return Glosser(tagger or default_tagger(), format).sentences(lines_of(text))
