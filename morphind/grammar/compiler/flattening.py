"""Lays moves out as the flat arrays that the walk reads. docs/file-formats.md describes them."""

from array import array
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from morphind.errors import GrammarError
from morphind.fst.archive import Arrays
from morphind.fst.layout import COUNT_BITS, END, EPSILON, LATER_BITS, NEXT_BITS, SWITCH
from morphind.grammar.compiler.graph import FINAL
from morphind.grammar.compiler.moves import Move, Moves
from morphind.grammar.sources.flags import NOTHING

_TO_START = Move(EPSILON, 0, 0, NOTHING, 0, target=0)
_TO_TABLE = Move(SWITCH, 0, 0, NOTHING, 0, target=FINAL)
_ARC_WORDS = 4
_TABLE_WORDS = 32
_NO_SLOT = -1
_MOST_EFFECTS = 1 << 16


def flatten(states: Moves, scanned: int) -> Arrays:
    """The arrays for these states. One with more than `scanned` keys gets a table of them."""
    try:
        return _encode(_Layout(states, scanned), _lookaheads(states))
    except RecursionError:
        raise GrammarError("some continuation classes form a loop that reads nothing") from None
    except OverflowError:
        raise GrammarError("a weight is negative, or above 8,000") from None


class _Layout:
    """Orders the states depth first, so that a word's arcs lie close together in memory.

    A row is a move, or four words of a table. An address is a first row and a count of rows.
    """

    def __init__(self, states: Moves, scanned: int) -> None:
        self.rows: list[Move | list[int]] = [_TO_START]
        self.addresses = {FINAL: 0}
        pending = [0]
        while pending:
            state = pending.pop()
            if state in self.addresses:
                continue
            moves = sorted(states[state])
            pending += [move.target for move in reversed(moves)]
            # The moves that read nothing sort first, and no table could skip them.
            has_many_keys = len(moves) > scanned and moves[-scanned - 1].key != EPSILON
            self.addresses[state] = self._add_table(moves) if has_many_keys else self._add(moves)

    def _add(self, moves: list[Move]) -> int:
        """Add a row for each move, and give their address."""
        first = len(self.rows)
        if len(moves) >> COUNT_BITS or first >> 32 - COUNT_BITS:
            raise GrammarError("the grammar has too many arcs for the file format")
        self.rows += moves
        return first << COUNT_BITS | len(moves)

    def _add_table(self, moves: list[Move]) -> int:
        """Add the moves that read nothing, a table of addresses by key, and the other moves."""
        slots = defaultdict(list)
        for move in moves:
            slots[move.key % _TABLE_WORDS if move.key != EPSILON else _NO_SLOT].append(move)
        address = self._add([*slots.pop(_NO_SLOT, ()), _TO_TABLE])
        table = [[0] * _ARC_WORDS for _ in range(_TABLE_WORDS // _ARC_WORDS)]
        self.rows += table
        for slot in sorted(slots):
            table[slot // _ARC_WORDS][slot % _ARC_WORDS] = self._add(slots[slot])
        return address


def _lookaheads(states: Moves) -> Callable[[int], int]:
    """For each state, the bits of the keys that can be read next, and of those after them."""

    @cache
    def next_keys(state: int) -> frozenset[int]:
        found = {END} if state == FINAL else set()
        for move in states.get(state, ()):
            if move.key == EPSILON:
                found |= next_keys(move.target)
            else:
                found.add(move.key)
        return frozenset(found)

    @cache
    def bits(keys: frozenset[int], width: int) -> int:
        return sum({1 << key % width for key in keys})

    @cache
    def later_bits(state: int) -> int:
        mask = bits(next_keys(FINAL), LATER_BITS) if state == FINAL else 0
        for move in states.get(state, ()):
            if move.key == EPSILON:
                mask |= later_bits(move.target)
            else:
                mask |= bits(next_keys(move.target), LATER_BITS)
        return mask

    return cache(lambda state: later_bits(state) << NEXT_BITS | bits(next_keys(state), NEXT_BITS))


def _encode(layout: _Layout, lookahead: Callable[[int], int]) -> Arrays:
    """Four words for each row, and four masks for each distinct operation."""
    effects, addresses = {NOTHING: 0}, layout.addresses
    words: list[int] = []
    for row in layout.rows:
        if isinstance(row, list):
            words += row
            continue
        key, letter, symbol, operation, cost, target = row
        head = key << 16 | effects.setdefault(operation, len(effects))
        words += (head, lookahead(target), cost << 16 | symbol << 8 | letter, addresses[target])
    if len(effects) > _MOST_EFFECTS:
        raise GrammarError("the grammar has too many combinations of flags for the file format")
    masks = [mask for operation in effects for mask in operation]
    return Arrays(array("I", words), array("Q", masks))
