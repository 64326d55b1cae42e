"""The marks that let pieces be joined again: ku+ baca +nya.

The mark is on the affix, so that a base is the same token as the free word. A + that belongs to
the text gets a backslash on its outer side. Two marks ask for the pieces to be joined as they are.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morphind.mt.schemes import Pieces

_MARKED = re.compile(r"(\+{0,2})([^+](?:.*[^+])?)(\+{0,2})", re.DOTALL).fullmatch


class Run(NamedTuple):
    """Pieces that belong together. One without a base has an empty string in its place."""

    pieces: Pieces
    is_literal: bool


def protected(piece: str) -> str:
    if "+" not in piece or piece == "+":
        return piece
    start = "\\" if piece.lstrip("\\").startswith("+") else ""
    end = "\\" if piece.rstrip("\\").endswith("+") else ""
    return start + piece + end


def _unprotected(piece: str) -> str:
    if "+" in piece:
        if piece.lstrip("\\").startswith("+"):
            piece = piece.removeprefix("\\")
        if piece.rstrip("\\").endswith("+"):
            piece = piece.removesuffix("\\")
    return piece


def is_mute(piece: str) -> bool:
    return not any(map(str.isalnum, piece))


def marked(pieces: Pieces, is_literal: bool = False) -> list[str]:
    mark = "++" if is_literal else "+"
    before = [protected(piece) + mark for piece in pieces.before]
    after = [mark + protected(piece) for piece in pieces.after]
    return [*before, protected(pieces.base), *after]


def runs(tokens: Iterable[str]) -> Iterator[Run]:
    """Marked tokens, word by word. Affixes do not attach to punctuation."""
    before: list[str] = []
    after: list[str] = []
    base = ""
    is_literal = False
    for token in tokens:
        match = _MARKED(token) if "+" in token else None
        left, piece, right = match.groups() if match else ("", token, "")
        piece = _unprotected(piece)
        is_suffix = bool(left) and (bool(base) or not right)
        is_apart = not (left or right) and is_mute(piece)
        if not is_suffix and (base or after or (before and is_apart)):
            yield Run(Pieces(tuple(before), base, tuple(after)), is_literal)
            before, base, after, is_literal = [], "", [], False
        is_literal = is_literal or "++" in (left, right)
        if is_apart:
            yield Run(Pieces((), piece, ()), True)
        elif is_suffix:
            after.append(piece)
        elif right:
            before.append(piece)
        else:
            base = piece
    if before or base or after:
        yield Run(Pieces(tuple(before), base, tuple(after)), is_literal)
