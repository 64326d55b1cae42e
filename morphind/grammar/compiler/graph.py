"""Transducers as plain lists of arcs, and the folding of flag diacritics into other arcs."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

import hfst

from morphind.errors import GrammarError
from morphind.grammar.compiler.languages import Fst, flags_in
from morphind.grammar.sources.flags import NOTHING, Operation, operations

_ATT_NAMES = {"@0@": "", "@_SPACE_@": " "}
FINAL = -1

Arc = tuple[str, str, float, int]  # analysis symbol, spelling symbol, weight, target
_State = tuple[int, Operation | None]


def arcs_of(fst: Fst) -> dict[int, list[Arc]]:
    """The arcs that leave each state. A final state has one to FINAL, and epsilon is ""."""
    states: dict[int, list[Arc]] = defaultdict(list)
    name = _ATT_NAMES.get
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "arcs.att")
        with path.open("w", encoding="utf-8") as stream:
            fst.write_att(stream)
        with path.open(encoding="utf-8") as stream:
            for line in stream:
                row = line.split("\t")
                if len(row) == 5:
                    arc = (name(row[2], row[2]), name(row[3], row[3]), float(row[4]), int(row[1]))
                    states[int(row[0])].append(arc)
                elif len(row) == 2:
                    states[int(row[0])].append(("", "", float(row[1]), FINAL))
    return states


class FlagFolder:
    """Moves each run of flags onto the next arc, as one operation, to save the walk steps."""

    def __init__(self, flags: Iterable[str], costs: Mapping[str, float]) -> None:
        self.flags = operations(flags)
        self._costs = costs
        self._symbols: dict[tuple[str, Operation, float], str] = {}
        self._meanings = {flag: ("", operation) for flag, operation in self.flags.items()}

    def meaning(self, symbol: str) -> tuple[str, Operation]:
        """The plain symbol and the operation that a symbol stands for."""
        return self._meanings.get(symbol, (symbol, NOTHING))

    def _symbol(self, plain: str, operation: Operation, weight: float) -> str:
        if operation == NOTHING:
            return plain or str(hfst.EPSILON)
        # If one symbol had two weights in a loop, determinization would never end.
        symbol = self._symbols.setdefault((plain, operation, weight), f"#{len(self._symbols)}")
        self._meanings[symbol] = (plain, operation)
        return symbol

    def fold(self, fst: Fst, *unwanted: Callable[[Operation], object]) -> list[Fst]:
        """A folded transducer for each test, without the arcs whose operation it does not want."""
        states = arcs_of(fst)

        @cache
        def closure(state: int) -> list[tuple[Operation, Arc]]:
            found = []
            for analysis, spelling, weight, target in states[state]:
                operation = self.flags.get(spelling, NOTHING)
                weight += self._costs.get(spelling, 0)
                if spelling not in self.flags or analysis:
                    found.append((operation, (analysis, self.meaning(spelling)[0], weight, target)))
                    continue
                for later, (upper, lower, rest, end) in closure(target):
                    if both := operation.then(later):
                        found.append((both, (upper, lower, weight + rest, end)))
            return found

        # The flags are known at the start, so their operation can wait until the first prefix has
        # been read. Prefixes that differ only in their flags then share their arcs.
        start: _State = (0, Operation(kept=0))
        arcs = []
        numbers, pending = {start: 0, (FINAL, None): 1}, [start]
        try:
            while pending:
                source = state, waiting = pending.pop()
                for own, (analysis, spelling, weight, end) in closure(state):
                    if (operation := waiting.then(own) if waiting else own) is None:
                        continue
                    target: _State = (end, None)
                    in_prefix = len(analysis) > 1 if source == start else not analysis
                    if waiting and in_prefix and end != FINAL:
                        target, operation = (end, operation), NOTHING
                    elif waiting:
                        operation = Operation(raised=operation.raised)
                    if target not in numbers:
                        numbers[target] = len(numbers)
                        pending.append(target)
                    symbols = (analysis or hfst.EPSILON, self._symbol(spelling, operation, weight))
                    arcs.append((operation, (numbers[source], numbers[target], *symbols, weight)))
        except RecursionError:
            raise GrammarError("some continuation classes form a loop of only flags") from None
        return [_transducer(arc for op, arc in arcs if not test(op)) for test in unwanted]


def without_flags(fst: Fst) -> Fst:
    """The paths that the flags allow, without flags or weights. hfst's own way loses paths."""
    flags, states = operations(flags_in(fst)), arcs_of(fst)
    steps = {
        state: [
            (flags.get(upper) or flags.get(lower, NOTHING), upper, lower, target)
            for upper, lower, _, target in arcs
        ]
        for state, arcs in states.items()
    }
    # Forgetting the flags that nothing further on tests keeps the copies of the roots few.
    needed: dict[int, int] = defaultdict(int)
    is_growing = True
    while is_growing:
        is_growing = False
        for state in sorted(steps, reverse=True):
            for operation, _, _, target in steps[state]:
                if more := (operation.tested | needed[target] & operation.kept) & ~needed[state]:
                    needed[state] |= more
                    is_growing = True

    numbers, pending = {(0, 0): 0, (FINAL, 0): 1}, [(0, 0)]
    arcs = []
    while pending:
        source = state, value = pending.pop()
        for operation, upper, lower, end in steps.get(state, ()):
            if (after := operation.applied(value)) is not None:
                reached = end, after & needed[end]
                if reached not in numbers:
                    numbers[reached] = len(numbers)
                    pending.append(reached)
                upper, lower = (s if s and s not in flags else hfst.EPSILON for s in (upper, lower))
                arcs.append((numbers[source], numbers[reached], upper, lower, 0.0))
    return _transducer(arcs)


def _transducer(arcs: Iterable[tuple[int, int, str, str, float]]) -> Fst:
    """The transducer with these arcs, from state 0 to state 1."""
    basic = hfst.HfstBasicTransducer()
    basic.set_final_weight(basic.add_state(), 0)
    for arc in arcs:
        basic.add_transition(*arc)
    fst = Fst(basic)
    fst.minimize()
    return fst
