"""Phrase-structure trees, and their bracketed notation."""

from collections.abc import Iterator
from typing import NamedTuple

from morphind.tagging.formats import unbracketed

CHAIN = " "  # joins the labels of phrases that have the same words, the outermost first


class Tree(NamedTuple):
    """A phrase, or a tagged word with its place in the sentence."""

    label: str
    children: tuple["Tree", ...] = ()
    word: str = ""
    place: int = -1
    is_pseudoword: bool = False

    def leaves(self) -> Iterator["Tree"]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()

    def __str__(self) -> str:
        if self.children:
            return f"({self.label} {' '.join(map(str, self.children))})"
        space = " " * self.word.endswith("\\")  # NLTK would take \) for part of the word
        return f"({self.label} {unbracketed(self.word)}{space})"
