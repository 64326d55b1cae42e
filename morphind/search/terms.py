"""The roots of a text's words: in their places in the text, or as a list of terms."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from morphind.text import tokens
from morphind.text.folding import plain
from morphind.text.tokens import Tokenizer

_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_UNCUT_TERMS = (tokens.LINK, tokens.HASHTAG, tokens.MENTION)


class Stemmer:
    """Stems chunks of text, given the root of a word and whether it is a stop word."""

    def __init__(
        self, tokenizer: Tokenizer, root: Callable[[str], str], is_stop_word: Callable[[str], bool]
    ) -> None:
        self._cut = tokenizer.cut
        self._root = root
        self._is_stop_word = is_stop_word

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

    def without_stop_words(self, text: str) -> str:
        """A text that has no HTML tags. Each stop word takes the space on one side along."""
        kept = [""]
        drops_space = False
        pieces = self._pieces(text)
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
            if tokens.is_word(piece) and self._is_stop_word(piece):
                drops_space = following.startswith(" ")
                if not drops_space:
                    kept[-1] = kept[-1].removesuffix(" ")
            elif rest := piece[drops_space:]:
                kept.append(rest)
            drops_space = drops_space and not piece.isspace()
        return "".join(kept)

    def terms(self, drop_stop_words: bool, chunk: str) -> tuple[str, ...]:
        found = []
        for token in (chunk,) if chunk.isalpha() else self._cut(chunk):
            if token.isalpha() or tokens.is_word(token):
                if not (drop_stop_words and self._is_stop_word(token)):
                    root = self._root(token)
                    found += (root if root.isascii() else _folded(root)).lower().split()
            elif len(token) > 1 and tokens.kind(token) in _UNCUT_TERMS:
                found.append(token.lower())
        return tuple(found)

    def _pieces(self, text: str) -> Sequence[str]:
        """The tokens, and the white space between them."""
        if text.isprintable() and " " not in text:
            return self._cut(text) if text else ()
        runs = re.findall(r"\s+|\S+", text)
        return [piece for run in runs for piece in ([run] if run.isspace() else self._cut(run))]


def _folded(word: str) -> str:
    """An unknown word, folded as a known one is. Other scripts need their marks, and keep them."""
    letters = plain(word)
    return letters if letters.isascii() and letters else unicodedata.normalize("NFKC", word)
