"""From an hfst transducer to the flat arrays that the walk reads."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cache

from morphind.analyzer.notation import HIDDEN, Notation
from morphind.errors import GrammarError
from morphind.fst.archive import Arrays
from morphind.fst.layout import (
    COST_SCALE,
    COUNT_BITS,
    END,
    EPSILON,
    LATER_BITS,
    NEXT_BITS,
    ROOT,
    STYLE,
    SWITCH,
    SYMBOL_KEYS,
)
from morphind.grammar.compiler.graph import FINAL, Arc, FlagFolder
from morphind.grammar.sources.flags import NOTHING, Operation

# A state with more keys than this gets a table of them. Tables are fast, and take room.
_SCANNED_IN_ANALYSIS, _SCANNED_IN_GENERATION = 4, 24

Graph = Mapping[int, list[Arc]]
_Label = tuple[int, int, int]  # key, letter, symbol
_Arc = tuple[int, int, int, Operation, int, int]  # a label, then operation, cost and target
_States = dict[int, list[_Arc]]


class Packer:
    def __init__(self, notation: Notation, folder: FlagFolder) -> None:
        self.notation = notation
        self.folder = folder

    def analyzer(self, graph: Graph, without: Collection[str] = ()) -> Arrays:
        """Indexed by spelling, in lower case. `without` names letters and styles to leave out."""

        def label(analysis: str, spelling: str) -> _Label:
            number = self._number(analysis)
            key = self._key(spelling.lower() if len(spelling) == 1 else spelling)
            return key, ord(analysis) if number == ROOT else 0, number

        styles = sum(self.folder.flags.get(name, NOTHING).raised & ~STYLE for name in without)
        return _flatten(self._states(graph, label, without, styles), _SCANNED_IN_ANALYSIS)

    def generator(self, graph: Graph) -> Arrays:
        """Indexed by analysis, without its hidden symbols, and with standard spellings only."""

        def label(analysis: str, spelling: str) -> _Label:
            number = self._number(analysis)
            hidden = self.notation.symbols[number].kind in HIDDEN
            letter = self._key(spelling)
            if letter >= SYMBOL_KEYS:
                raise GrammarError(f"{spelling} is left in a spelling; put it left of a colon")
            return EPSILON if hidden else self._key(analysis), letter, number

        return _flatten(self._states(graph, label, (), STYLE), _SCANNED_IN_GENERATION)

    def _number(self, symbol: str) -> int:
        key = self._key(symbol)
        return key - SYMBOL_KEYS if key >= SYMBOL_KEYS else ROOT if key else 0

    def _key(self, symbol: str) -> int:
        if symbol in self.notation.numbers:
            return SYMBOL_KEYS + self.notation.numbers[symbol]
        if len(symbol) > 1 or not symbol.isascii():
            raise GrammarError(f"{symbol} is neither an ASCII letter nor declared with !:")
        return ord(symbol) if symbol else EPSILON

    def _states(
        self,
        graph: Graph,
        label: Callable[[str, str], _Label],
        letters: Collection[str],
        flags: int,
    ) -> _States:
        """Leaves out the arcs that have one of `letters` in the analysis, or raise `flags`."""

        @cache
        def convert(upper: str, lower: str) -> tuple[int, int, int, Operation] | None:
            (analysis, first), (spelling, second) = map(self.folder.meaning, (upper, lower))
            operation = first.then(second)
            if operation is None or operation.raised & flags or analysis in letters:
                return None
            return *label(analysis, spelling), operation

        final = (END, 0, 0, NOTHING)
        states = {
            state: [
                (*head, round(weight * COST_SCALE), target)
                for upper, lower, weight, target in arcs
                if (head := final if target == FINAL else convert(upper, lower))
            ]
            for state, arcs in graph.items()
        }
        return _shorten(_trim(states))


def _trim(states: _States) -> _States:
    """Without the arcs that can lead to no final state."""
    sources = defaultdict(list)
    for state, arcs in states.items():
        for arc in arcs:
            sources[arc[5]].append(state)
    alive, pending = {FINAL}, [FINAL]
    while pending:
        for state in sources[pending.pop()]:
            if state not in alive:
                alive.add(state)
                pending.append(state)
    return {0: []} | {s: [a for a in states[s] if a[5] in alive] for s in alive if s != FINAL}


def _shorten(states: _States) -> _States:
    """Let an arc do the work of the lone arc after it, if the two read one key at most."""
    lone = {state: arcs[0] for state, arcs in states.items() if len(arcs) == 1}
    then = cache(Operation.then)
    for arcs in states.values():
        for n, arc in enumerate(arcs):
            while after := lone.get(arc[5]):
                key, letter, symbol, operation, cost, _ = arc
                # A symbol's morpheme starts where its arc does, so nothing may be read before it.
                if (
                    (key and (after[0] or after[2]))
                    or (letter and after[1])
                    or (symbol and after[2])
                ):
                    break
                if not (both := then(operation, after[3])):
                    break
                label = (key or after[0], letter or after[1], symbol or after[2])
                arcs[n] = arc = (*label, both, cost + after[4], after[5])
    return states


def _lookaheads(states: _States) -> Callable[[int], int]:
    """For each state, the bits of the keys that can be read next, and after those."""

    @cache
    def keys(state: int) -> frozenset[int]:
        found = {END} if state == FINAL else set()
        for arc in states.get(state, ()):
            found |= keys(arc[5]) if arc[0] == EPSILON else {arc[0]}
        return frozenset(found)

    @cache
    def bits(found: frozenset[int], width: int) -> int:
        return sum({1 << key % width for key in found})

    @cache
    def later(state: int) -> int:
        mask = bits(keys(FINAL), LATER_BITS) if state == FINAL else 0
        for arc in states.get(state, ()):
            mask |= later(arc[5]) if arc[0] == EPSILON else bits(keys(arc[5]), LATER_BITS)
        return mask

    return cache(lambda state: later(state) << NEXT_BITS | bits(keys(state), NEXT_BITS))


def _flatten(states: _States, scanned: int) -> Arrays:
    """Lay the states out depth first, so that a word's arcs lie close together in memory."""
    rows: list[_Arc | list[int]] = [(EPSILON, 0, 0, NOTHING, 0, 0)]

    def place(arcs: list[_Arc]) -> int:
        if len(arcs) >> COUNT_BITS or len(rows) >> 32 - COUNT_BITS:
            raise GrammarError("the grammar has too many arcs for the file format")
        rows.extend(arcs)
        return len(rows) - len(arcs) << COUNT_BITS | len(arcs)

    places, pending = {FINAL: 0}, [0]
    while pending:
        state = pending.pop()
        if state in places:
            continue
        arcs = sorted(states[state])
        pending += [arc[5] for arc in reversed(arcs)]
        if len(arcs) <= scanned or arcs[-scanned - 1][0] == EPSILON:
            places[state] = place(arcs)
            continue
        groups = defaultdict(list)
        for arc in arcs:
            groups[arc[0] % 32 if arc[0] else -1].append(arc)
        places[state] = place([*groups[-1], (SWITCH, 0, 0, NOTHING, 0, FINAL)])
        table = len(rows)
        rows += [[]] * 8
        entries = [place(groups[n]) if n in groups else 0 for n in range(32)]
        rows[table : table + 8] = [entries[n : n + 4] for n in range(0, 32, 4)]

    lookahead = _lookaheads(states)
    numbers = {NOTHING: 0}
    words: list[int] = []
    try:
        for row in rows:
            if isinstance(row, list):
                words += row
                continue
            key, letter, symbol, operation, cost, target = row
            head = key << 16 | numbers.setdefault(operation, len(numbers))
            words += (head, lookahead(target), cost << 16 | symbol << 8 | letter, places[target])
        return Arrays(array("I", words), array("Q", [mask for op in numbers for mask in op]))
    except RecursionError:
        raise GrammarError("some continuation classes form a loop that reads nothing") from None
    except OverflowError:
        raise GrammarError("a weight is negative, or above 8,000") from None
