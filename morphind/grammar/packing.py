"""From an hfst transducer to the flat arrays that the walk reads."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cache

from morphind.analyzer.notation import HIDDEN, Notation
from morphind.errors import GrammarError
from morphind.fst.layout import COST_SCALE, END, EPSILON, ROOT, STYLE, SYMBOL_KEYS
from morphind.grammar.flags import NOTHING, Operation
from morphind.grammar.graph import FINAL, Arc, FlagFolder

Graph = Mapping[int, list[Arc]]
Arrays = dict[str, list[int]]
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
        return self._pack(graph, label, without, styles)

    def generator(self, graph: Graph) -> Arrays:
        """Indexed by analysis, without its hidden symbols, and with standard spellings only."""

        def label(analysis: str, spelling: str) -> _Label:
            number = self._number(analysis)
            hidden = self.notation.symbols[number].kind in HIDDEN
            letter = self._key(spelling)
            if letter >= SYMBOL_KEYS:
                raise GrammarError(f"{spelling} is left in a spelling; put it left of a colon")
            return EPSILON if hidden else self._key(analysis), letter, number

        return self._pack(graph, label, (), STYLE)

    def _number(self, symbol: str) -> int:
        key = self._key(symbol)
        return key - SYMBOL_KEYS if key >= SYMBOL_KEYS else ROOT if key else 0

    def _key(self, symbol: str) -> int:
        if symbol in self.notation.numbers:
            return SYMBOL_KEYS + self.notation.numbers[symbol]
        if len(symbol) > 1 or not symbol.isascii():
            raise GrammarError(f"{symbol} is neither an ASCII letter nor declared with !:")
        return ord(symbol) if symbol else EPSILON

    def _pack(
        self, graph: Graph, label: Callable[[str, str], _Label], letters: Collection[str], flags: int
    ) -> Arrays:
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
        return _flatten(_shorten(_trim(states)))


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
    """Let an arc do the work of a lone arc after it that reads nothing, where that can be done."""
    lone = {s: arcs[0] for s, arcs in states.items() if len(arcs) == 1 and arcs[0][0] in (EPSILON, END)}
    then = cache(Operation.then)
    for arcs in states.values():
        for n, arc in enumerate(arcs):
            while after := lone.get(arc[5]):
                key, letter, symbol, operation, cost, _ = arc
                both = then(operation, after[3])
                clash = (letter and after[1]) or (symbol and after[2])
                # A symbol's morpheme starts where its arc does, so nothing may be read before it.
                if not both or clash or (key != EPSILON and (after[2] or after[0] == END)):
                    break
                label = (key or after[0], letter or after[1], symbol or after[2])
                arcs[n] = arc = (*label, both, cost + after[4], after[5])
    return states


def _flatten(states: _States) -> Arrays:
    """Number the states depth first, so that a word's arcs lie close together in memory."""
    numbers, order, pending = {FINAL: 0}, [], [0]
    while pending:
        state = pending.pop()
        if state not in numbers:
            numbers[state] = len(order)
            order.append(state)
            states[state].sort()
            pending += [arc[5] for arc in reversed(states[state])]

    @cache
    def lookahead(state: int) -> int:
        """A bit for each key, modulo 32, that can be read next from the state."""
        bits = 0
        for arc in states[state]:
            bits |= lookahead(arc[5]) if arc[0] == EPSILON else 1 << arc[0] % 32
        return bits

    arcs, first = [], [0]
    for state in order:
        arcs += states[state]
        first.append(len(arcs))
    try:
        arrays = {"first": first, "lookahead": [lookahead(state) for state in order]}
    except RecursionError:
        raise GrammarError("some continuation classes form a loop that reads nothing") from None
    table = {NOTHING: 0}
    arrays["operations"] = [table.setdefault(arc[3], len(table)) for arc in arcs]
    arrays["effects"] = [mask for operation in table for mask in operation]
    arrays["targets"] = [numbers[arc[5]] for arc in arcs]
    for n, name in ((0, "keys"), (1, "letters"), (2, "symbols"), (4, "costs")):
        arrays[name] = [arc[n] for arc in arcs]  # type: ignore[misc]
    return arrays
