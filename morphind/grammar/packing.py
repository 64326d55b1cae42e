"""From an hfst transducer to the flat arrays that the walk reads."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import hfst

from morphind.analyzer.notation import HIDDEN, Notation
from morphind.errors import GrammarError
from morphind.fst.layout import (
    ARRAYS,
    COST_SCALE,
    END,
    EPSILON,
    GUESS,
    REPORTED_FEATURES,
    ROOT,
    SYMBOL_KEYS,
)
from morphind.grammar.languages import Fst

_ATT_NAMES = {"@0@": "", "@_SPACE_@": " "}


class Label(NamedTuple):
    key: int
    letter: int = 0
    symbol: int = 0
    diacritic: int = 0
    cost: int = 0


# The label for an arc's analysis and spelling symbols, or None to leave the arc out.
Labeller = Callable[[str, str], Label | None]


class Graph:
    """The arcs of a transducer, as (source, target, analysis symbol, spelling symbol, cost)."""

    def __init__(self, fst: Fst) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "arcs.att")
            with path.open("w", encoding="utf-8") as stream:
                fst.write_att(stream)
            rows = [line.split("\t") for line in path.read_text("utf-8").split("\n") if "\t" in line]
        name = _ATT_NAMES.get
        self.finals = {int(row[0]): _cost(row[1]) for row in rows if len(row) == 2}
        self.arcs = [
            (int(row[0]), int(row[1]), name(row[2], row[2]), name(row[3], row[3]), _cost(row[4]))
            for row in rows
            if len(row) == 5
        ]


def _cost(weight: str | float) -> int:
    return round(float(weight) * COST_SCALE)


class Diacritics:
    """Flag diacritics as tests and updates of one 64-bit word, with a bit field for each feature."""

    def __init__(self, flags: Iterable[str]) -> None:
        parsed = {flag: [*flag[1:-1].split("."), ""][:3] for flag in sorted(flags)}
        values: dict[str, list[str]] = defaultdict(lambda: [""])
        for _, feature, value in parsed.values():
            if value not in values[feature]:
                values[feature].append(value)

        fields = dict(REPORTED_FEATURES)
        free = GUESS.bit_length()
        for feature in values:
            width = (len(values[feature]) - 1).bit_length()
            if feature not in fields:
                fields[feature] = (1 << width) - 1 << free
                free += width
            if free > 64 or width > min(fields[feature].bit_count(), 6) or len(parsed) > 255:
                raise GrammarError(f"too many flag diacritics, at the feature {feature}")

        self.numbers = {flag: number for number, flag in enumerate(parsed, 1)}
        self.arrays = {name: [0] for name in ("shifts", "masks", "allowed", "kept", "raised")}
        for flag, (operator, feature, value) in parsed.items():
            field, code = fields[feature], values[feature].index(value)
            shift = max((field & -field).bit_length() - 1, 0)
            named = 1 << code if value else ~1  # a flag without a value names any that is set
            allowed = {"P": -1, "C": -1, "R": named, "D": ~named, "U": named | 1}.get(operator)
            if allowed is None:
                raise GrammarError(f"{flag}: the flag operators are P, R, D, U and C")
            sets = operator in "PCU"
            row = (shift, field >> shift, allowed, ~field if sets else -1, sets * code << shift)
            for column, cell in zip(self.arrays.values(), row, strict=True):
                column.append(cell % 2**64)


class Packer:
    def __init__(self, notation: Notation, flags: Iterable[str], costs: Mapping[str, float]) -> None:
        self.notation = notation
        self.diacritics = Diacritics(flags)
        self.costs = costs

    def analyzer(self, graph: Graph, without: Iterable[str] = ()) -> dict[str, list[int]]:
        """Indexed by spelling, in lower case."""

        def label(analysis: str, spelling: str) -> Label:
            number = self._number(analysis)
            key = self._key(spelling.lower() if len(spelling) == 1 else spelling)
            return Label(key, ord(analysis) if number == ROOT else 0, number)

        return self._pack(graph, label, without)

    def generator(self, graph: Graph, without: Iterable[str] = ()) -> dict[str, list[int]]:
        """Indexed by analysis, without the symbols that the notation hides."""

        def label(analysis: str, spelling: str) -> Label:
            number = self._number(analysis)
            hidden = self.notation.symbols[number].kind in HIDDEN
            letter = self._key(spelling)
            if letter >= SYMBOL_KEYS:
                raise GrammarError(f"{spelling} is left in a spelling; put it left of a colon")
            return Label(EPSILON if hidden else self._key(analysis), letter, number)

        return self._pack(graph, label, without)

    def _number(self, symbol: str) -> int:
        key = self._key(symbol)
        return key - SYMBOL_KEYS if key >= SYMBOL_KEYS else ROOT if key else 0

    def _key(self, symbol: str) -> int:
        if symbol in self.notation.numbers:
            return SYMBOL_KEYS + self.notation.numbers[symbol]
        if len(symbol) > 1 or not symbol.isascii():
            raise GrammarError(f"{symbol} is neither an ASCII letter nor declared with !:")
        return ord(symbol) if symbol else EPSILON

    def _pack(self, graph: Graph, label: Labeller, without: Iterable[str]) -> dict[str, list[int]]:
        labels: dict[tuple[str, str], Label | None] = {}
        unwanted = set(without)
        for pair in {(analysis, spelling) for _, _, analysis, spelling, _ in graph.arcs}:
            flag = next(filter(hfst.is_diacritic, pair), "")
            plain = label(*("" if symbol == flag else symbol for symbol in pair))
            if plain and unwanted.isdisjoint(pair):
                number, cost = self.diacritics.numbers.get(flag, 0), _cost(self.costs.get(flag, 0))
                labels[pair] = plain._replace(diacritic=number, cost=cost)

        states: dict[int, list[_Arc]] = defaultdict(list)
        for source, target, analysis, spelling, cost in graph.arcs:
            if found := labels.get((analysis, spelling)):
                states[source].append((*found[:4], found.cost + cost, target))
        for state, cost in graph.finals.items():
            states[state].append((END, 0, 0, 0, cost, _FINAL))
        return _flatten(_shorten(_trim(states))) | self.diacritics.arrays


_Arc = tuple[int, int, int, int, int, int]  # key, letter, symbol, diacritic, cost, target
_States = dict[int, list[_Arc]]
_FINAL = -1


def _trim(states: _States) -> _States:
    """Without the arcs that can lead to no final state."""
    sources = defaultdict(list)
    for state, arcs in states.items():
        for arc in arcs:
            sources[arc[5]].append(state)
    alive, pending = {_FINAL}, [_FINAL]
    while pending:
        for state in sources[pending.pop()]:
            if state not in alive:
                alive.add(state)
                pending.append(state)
    trimmed = {state: [arc for arc in arcs if arc[5] in alive] for state, arcs in states.items()}
    return {0: [], **trimmed}


def _shorten(states: _States) -> _States:
    """Let an arc do the work of a lone epsilon arc after it, where their labels do not clash."""
    lone = {s: arcs[0] for s, arcs in states.items() if len(arcs) == 1 and arcs[0][0] == EPSILON}
    for arcs in states.values():
        for n, arc in enumerate(arcs):
            while after := lone.get(arc[5]):
                key, letter, symbol, diacritic, cost, _ = arc
                # A symbol stays on its own arc, which fixes where its morpheme starts.
                if after[2] or (letter and after[1]) or (diacritic and after[3]):
                    break
                arc = (key, letter or after[1], symbol, diacritic or after[3], cost + after[4], after[5])
                arcs[n] = arc
    return states


def _flatten(states: _States) -> dict[str, list[int]]:
    """Number the states depth first, so that a word's arcs lie close together in memory."""
    numbers, order, pending = {_FINAL: 0}, [], [0]
    while pending:
        state = pending.pop()
        if state not in numbers:
            numbers[state] = len(order)
            order.append(state)
            states[state].sort()
            pending += [arc[5] for arc in reversed(states[state])]

    lookaheads: dict[int, int] = {}

    def lookahead(state: int) -> int:
        """A bit for each key, modulo 32, that can be read next from the state."""
        if state not in lookaheads:
            bits = 0
            for arc in states[state]:
                bits |= lookahead(arc[5]) if arc[0] == EPSILON else 1 << arc[0] % 32
            lookaheads[state] = bits
        return lookaheads[state]

    arcs, first = [], [0]
    for state in order:
        arcs += states[state]
        first.append(len(arcs))
    try:
        arrays = {"first": first, "lookahead": [lookahead(state) for state in order]}
    except RecursionError:
        raise GrammarError("the grammar has a loop of continuation classes that reads nothing") from None
    for n, name in enumerate(("keys", "letters", "symbols", "diacritics", "costs")):
        arrays[name] = [arc[n] for arc in arcs]
    arrays["targets"] = [numbers[arc[5]] for arc in arcs]
    return {name: arrays[name] for name in ARRAYS if name in arrays}
