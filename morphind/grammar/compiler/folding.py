"""Folds flag diacritics into the other arcs, so that the walk takes no steps for them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from morphind.errors import GrammarError
from morphind.grammar.compiler.graph import FINAL, Graph, arcs_of, explore, transducer
from morphind.grammar.compiler.languages import Fst
from morphind.grammar.sources.flags import NOTHING, Operation, operations


class _FoldedArc(NamedTuple):
    """An arc that also does the work of the flags before it."""

    operation: Operation
    analysis: str
    spelling: str
    weight: float
    target: int


_ArcsFrom = Callable[[int], list[_FoldedArc]]
_Postponed = tuple[int, Operation | None]  # a state, and the operation that is still owed there
_START: _Postponed = (0, Operation(kept=0))  # no flag is set at the start of a word


class FlagFolder:
    """Turns each run of flags into one operation, which a new symbol on the next arc stands for."""

    def __init__(self, flags: Iterable[str], costs: Mapping[str, float]) -> None:
        self.flags = operations(flags)
        self._costs = costs
        self._symbols: dict[tuple[str, Operation, float], str] = {}
        self._meanings = {flag: ("", operation) for flag, operation in self.flags.items()}

    def meaning(self, symbol: str) -> tuple[str, Operation]:
        """The plain symbol and the operation that a symbol stands for."""
        return self._meanings.get(symbol, (symbol, NOTHING))

    def fold(self, fst: Fst, *unwanted: Callable[[Operation], object]) -> list[Fst]:
        """A folded transducer for each test, without the arcs whose operation it does not want.

        The flags of `fst` stand on the side of the spellings.
        """
        leaving = partial(_postpone_first_flags, self._merge_runs(arcs_of(fst)))
        arcs = [
            (arc.operation, (source, target, arc.analysis, self._symbol(arc), arc.weight))
            for source, target, arc in explore(_START, (FINAL, None), leaving)
        ]
        return [
            transducer(arc for operation, arc in arcs if not is_unwanted(operation))
            for is_unwanted in unwanted
        ]

    def _merge_runs(self, graph: Graph) -> _ArcsFrom:
        """The arcs of each state, once every run of bare flags has joined the arcs after it."""

        @cache
        def merged(state: int) -> list[_FoldedArc]:
            found: list[_FoldedArc] = []
            for analysis, spelling, weight, target in graph[state]:
                plain, operation = self.meaning(spelling)
                weight += self._costs.get(spelling, 0)
                arc = _FoldedArc(operation, analysis, plain, weight, target)
                if spelling in self.flags and not analysis:
                    found += _joined(arc, merged(target))
                else:
                    found.append(arc)
            return found

        def checked(state: int) -> list[_FoldedArc]:
            try:
                return merged(state)
            except RecursionError:
                raise GrammarError("some continuation classes form a loop of only flags") from None

        return checked

    def _symbol(self, arc: _FoldedArc) -> str:
        """One symbol for an arc's spelling and its operation, since hfst knows only symbols."""
        if arc.operation == NOTHING:
            return arc.spelling
        # If one symbol had two weights in a loop, determinization would never end.
        key = arc.spelling, arc.operation, arc.weight
        symbol = self._symbols.setdefault(key, f"#{len(self._symbols)}")
        self._meanings[symbol] = (arc.spelling, arc.operation)
        return symbol


def _joined(flag: _FoldedArc, following: list[_FoldedArc]) -> Iterator[_FoldedArc]:
    """The following arcs that can pass after a flag, each with the flag's work added."""
    for operation, analysis, spelling, weight, target in following:
        if both := flag.operation.then(operation):
            yield _FoldedArc(both, analysis, spelling, flag.weight + weight, target)


def _postpone_first_flags(
    arcs_from: _ArcsFrom, source: _Postponed
) -> Iterator[tuple[_FoldedArc, _Postponed]]:
    """The arcs of a state, with the flags of a word's first prefix moved to after that prefix.

    Every flag is known at the start, so the tests there are settled now, and the flags can be set
    later. Prefixes that differ only in their flags then share their arcs.
    """
    state, owed = source
    for arc in arcs_from(state):
        if owed is None:
            yield arc, (arc.target, None)
        elif operation := owed.then(arc.operation):
            # A prefix is one symbol of the analysis, and then the rest of its letters.
            is_in_prefix = len(arc.analysis) > 1 if source == _START else not arc.analysis
            if is_in_prefix and arc.target != FINAL:
                yield arc._replace(operation=NOTHING), (arc.target, operation)
            else:
                yield arc._replace(operation=Operation(raised=operation.raised)), (arc.target, None)
