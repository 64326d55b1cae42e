"""Transducers as plain lists of arcs, and the way from hfst's objects to those and back."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

import hfst

from morphind.grammar.compiler.languages import Fst

_ATT_NAMES = {"@0@": "", "@_SPACE_@": " "}
FINAL = -1

# A build reads over a million arcs, and a plain tuple is the quickest to make.
Arc = tuple[str, str, float, int]  # analysis symbol, spelling symbol, weight, target
Graph = Mapping[int, list[Arc]]
NumberedArc = tuple[int, int, str, str, float]  # source, target, the two symbols, weight

_Node = TypeVar("_Node", bound=Hashable)
_Load = TypeVar("_Load")


def arcs_of(fst: Fst) -> Graph:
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
                    source, target, upper, lower, weight = row
                    arc = (name(upper, upper), name(lower, lower), float(weight), int(target))
                    states[int(source)].append(arc)
                elif len(row) == 2:
                    source, weight = row
                    states[int(source)].append(("", "", float(weight), FINAL))
    return states


def explore(
    start: _Node, final: _Node, leaving: Callable[[_Node], Iterable[tuple[_Load, _Node]]]
) -> Iterator[tuple[int, int, _Load]]:
    """The arcs that can be reached from `start`: source, target, and what the arc carries.

    The states get numbers as they are found, after 0 for `start` and 1 for `final`.
    """
    numbers, pending = {start: 0, final: 1}, [start]
    while pending:
        source = pending.pop()
        for load, target in leaving(source):
            if target not in numbers:
                numbers[target] = len(numbers)
                pending.append(target)
            yield numbers[source], numbers[target], load


def transducer(arcs: Iterable[NumberedArc]) -> Fst:
    """The minimal transducer for these arcs, from state 0 to state 1. Epsilon is ""."""
    basic = hfst.HfstBasicTransducer()
    basic.set_final_weight(basic.add_state(), 0)
    for source, target, upper, lower, weight in arcs:
        basic.add_transition(source, target, upper or hfst.EPSILON, lower or hfst.EPSILON, weight)
    fst = Fst(basic)
    fst.minimize()
    return fst
