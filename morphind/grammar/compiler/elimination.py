"""Eliminates flag diacritics, for tools that do not obey them. hfst's own way loses paths."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from morphind.grammar.compiler.graph import FINAL, arcs_of, explore, transducer
from morphind.grammar.compiler.languages import Fst, flags_in
from morphind.grammar.sources.flags import NOTHING, Operation, operations


class _GuardedArc(NamedTuple):
    operation: Operation
    symbols: tuple[str, str]
    target: int


def without_flags(fst: Fst) -> Fst:
    """The paths that the flags allow, without flags or weights.

    A state gets a copy for each setting of the flags that it can be reached with.
    """
    states = _guarded_arcs(fst)
    needed = _tested_later(states)

    def leaving(source: tuple[int, int]) -> Iterator[tuple[tuple[str, str], tuple[int, int]]]:
        state, flags = source
        for operation, symbols, target in states.get(state, ()):
            if (after := operation.applied(flags)) is not None:
                yield symbols, (target, after & needed[target])

    arcs = explore((0, 0), (FINAL, 0), leaving)
    return transducer((source, target, *symbols, 0.0) for source, target, symbols in arcs)


def _guarded_arcs(fst: Fst) -> dict[int, list[_GuardedArc]]:
    """The arcs of each state, with an operation in the place of a flag on either side."""
    flags = operations(flags_in(fst))

    def guarded(upper: str, lower: str, target: int) -> _GuardedArc:
        symbols = "" if upper in flags else upper, "" if lower in flags else lower
        return _GuardedArc(flags.get(upper) or flags.get(lower, NOTHING), symbols, target)

    return {
        state: [guarded(upper, lower, target) for upper, lower, _, target in arcs]
        for state, arcs in arcs_of(fst).items()
    }


def _tested_later(states: Mapping[int, list[_GuardedArc]]) -> dict[int, int]:
    """The flags that still matter at each state. Forgetting the rest keeps the copies few."""
    needed: dict[int, int] = defaultdict(int)
    is_growing = True
    while is_growing:
        is_growing = False
        for state in sorted(states, reverse=True):
            for operation, _, target in states[state]:
                if more := (operation.tested | needed[target] & operation.kept) & ~needed[state]:
                    needed[state] |= more
                    is_growing = True
    return needed
