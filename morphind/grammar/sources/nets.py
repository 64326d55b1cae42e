"""Small transducers as plain data, which are stored with a grammar and run without hfst."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

_IDENTITY, _UNKNOWN = "@_IDENTITY_SYMBOL_@", "@_UNKNOWN_SYMBOL_@"
_MOST_INSERTED = 100

NetArc = Sequence[Any]  # input, output and target, with "" for nothing


class Net:
    """State 0 is the start. Symbols outside `alphabet` take the arcs for any other symbol."""

    def __init__(self, arcs: list[list[NetArc]], finals: list[int], alphabet: list[str]) -> None:
        self.data = arcs, finals, alphabet
        self.finals, self._alphabet = set(finals), set(alphabet)

    @cached_property
    def _index(self) -> list[dict[str, list[tuple[str, int]]]]:
        index: list[dict[str, list[tuple[str, int]]]] = [{} for _ in self.data[0]]
        for moves, arcs in zip(index, self.data[0], strict=True):
            for symbol, output, target in arcs:
                moves.setdefault(symbol, []).append((output, target))
        return index

    def moves(self, state: int, symbol: str) -> list[tuple[str, int]]:
        """The outputs and targets of the arcs that read a symbol."""
        moves = self._index[state]
        if not symbol or symbol in self._alphabet:
            return moves.get(symbol, [])
        return [(symbol, target) for _, target in moves.get(_IDENTITY, [])] + [
            move for move in moves.get(_UNKNOWN, []) if move[0] != _UNKNOWN
        ]

    def after(self, state: int | None, symbol: str, output: str) -> int | None:
        """The state after a pair of symbols, in a net that has at most one."""
        moves = [] if state is None else self.moves(state, symbol)
        return next((target for written, target in moves if written == output), None)

    def prefixes(
        self, symbols: Sequence[str], flags: Iterable[str] = ()
    ) -> Iterator[tuple[int, tuple[str, ...]]]:
        """For each way to read a beginning of the symbols, how many it reads and what it writes.

        The arcs of `flags` read nothing.
        """
        free = ["", *self._alphabet.intersection(flags)]
        pending: list[tuple[int, int, tuple[str, ...], int]] = [(0, 0, (), 0)]
        while pending:
            state, at, written, inserted = pending.pop()
            if state in self.finals:
                yield at, tuple(filter(None, written))
            for symbol in (*symbols[at : at + 1], *free * (inserted < _MOST_INSERTED)):
                for output, target in self.moves(state, symbol):
                    read = symbol not in free
                    pending.append((target, at + read, (*written, output), inserted + (not read)))

    def apply(self, symbols: Sequence[str]) -> list[tuple[str, ...]]:
        return sorted({written for at, written in self.prefixes(symbols) if at == len(symbols)})
