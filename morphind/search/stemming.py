"""A text with the roots of its words in their places."""

import re
from collections.abc import Callable, Sequence

from morphind.text import tokens
from morphind.text.tokens import Tokenizer

_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"


class Stemmer:
    """Stems chunks of text, given the root of a word."""

    def __init__(self, tokenizer: Tokenizer, root: Callable[[str], str]) -> None:
        self._cut = tokenizer.cut
        self._root = root

    def stemmed(self, text: str) -> str:
        """A text that has no HTML tags, with each word replaced by its root."""
        if text.isalpha():
            return self._root(text)
        if text.isascii() and text.lower() == text.upper():  # it has no letters
            return text
        pieces = []
        for piece in self._pieces(text):
            if piece.isalpha():
                piece = self._root(piece)
            elif tokens.is_word(piece):
                visible = piece.strip(_INVISIBLE)  # those at its edges are no part of the word
                piece = piece.replace(visible, self._root(visible))
            pieces.append(piece)
        return "".join(pieces)

    def without_stop_words(self, text: str, is_stop_word: Callable[[str], bool]) -> str:
        """A text that has no HTML tags. Each stop word takes the space on one side along."""
        kept = [""]
        drops_space = False
        pieces = self._pieces(text)
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
            if tokens.is_word(piece) and is_stop_word(piece):
                drops_space = following.startswith(" ")
                if not drops_space:
                    kept[-1] = kept[-1].removesuffix(" ")
            elif rest := piece[drops_space:]:
                kept.append(rest)
            drops_space = drops_space and not piece.isspace()
        return "".join(kept)

    def _pieces(self, text: str) -> Sequence[str]:
        """The tokens, and the white space between them."""
        if text.isprintable() and " " not in text:
            return self._cut(text) if text else ()
        runs = re.findall(r"\s+|\S+", text)
        return [piece for run in runs for piece in ([run] if run.isspace() else self._cut(run))]
