# cython: language_level=3, annotation_typing=False
"""A bounded cache of results by word. Cython compiles this file with memo.pxd."""

from collections.abc import Callable
from typing import Any

from morphind.analyzer.spelling import LONGEST_WORD
from morphind.errors import as_text


class Memo:
    """Remembers `compute(word)`. Threads need no lock: at worst, two of them compute one word."""

    __slots__ = ("_compute", "_results", "_size")

    def __init__(self, compute: Callable[[str], Any], size: int) -> None:
        self._compute = compute
        # With a key that is no str, a dict keeps each hash, and a miss need not read other words.
        self._results: dict[str | None, Any] = {None: None}
        self._size = size

    def get(self, word: str) -> Any:
        result = self._results.get(word)
        if result is not None:
            return result
        if type(word) is not str:
            word = as_text(word, "a word")
        result = self.compute(word)
        if len(word) <= LONGEST_WORD:
            if len(self._results) >= self._size:
                self._results.clear()
                self._results[None] = None
            self._results[word] = result
        return result

    def compute(self, word: str) -> Any:
        return self._compute(word)
