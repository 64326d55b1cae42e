"""Pictures of a word's paths, of its family and of rules, as SVG, through pyfoma and Graphviz."""

import shutil
import textwrap
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from graphviz import Digraph
from pyfoma import FST, State

from morphind.analyzer.analysis import Analysis
from morphind.errors import MorphindError
from morphind.grammar.sources.rulebook import EDGE, Rule
from morphind.symbols import DASH
from morphind.workbench.workings import Workings

_Arrow = tuple[Hashable, Hashable, str]


def draw_word(workings: Workings, readings: list[Analysis]) -> str:
    """Each reading as a path of analysis:spelling, a morpheme at a time, with its weight."""
    arcs: list[_Arrow] = []
    finals: dict[Hashable, float] = {}
    for reading in readings:
        labels = [f"{reading}:{reading.word}"]
        if route := workings.derive(reading):
            labels = []
            written = (output for symbol, output in route.trace.pairs if symbol)
            for _, upper, lower in route.steps:
                spelling = "".join(next(written) for _ in lower).replace(DASH, "-")
                if upper or lower:
                    labels.append(f"{''.join(upper) or 'ε'}:{spelling or 'ε'}")
        arcs += [
            (tuple(labels[:n]), tuple(labels[: n + 1]), label) for n, label in enumerate(labels)
        ]
        finals[tuple(labels)] = reading.weight
    return _svg(readings[0].word, (), arcs, finals)


def draw_family(words: list[tuple[int, Analysis]]) -> str:
    """Each word, given with its depth, over its gloss, with an arrow from the one it comes from."""
    _require_dot()
    graph = Digraph(graph_attr={"rankdir": "LR"}, node_attr={"shape": "box", "style": "rounded"})
    above: list[str] = []
    for number, (depth, reading) in enumerate(words):
        graph.node(str(number), _escaped(f"{reading.word}\n{reading.gloss or reading}"))
        above[depth:] = [str(number)]
        if depth:
            graph.edge(*above[-2:])
    return str(graph.pipe(format="svg", encoding="utf-8"))


def draw_rule(workings: Workings, name: str) -> str:
    """A rule's automaton. `name` is a part of the rule's name."""
    rules = [*workings.rules.sounds, *workings.rules.spelling]
    named = [rule for rule in rules if name.lower() in rule.name.lower()]
    named = [rule for rule in named if rule.name.lower() == name.lower()] or named
    if len({rule.name for rule in named}) != 1:
        choices = "".join(dict.fromkeys(f"\n  {rule.name}" for rule in named or rules))
        raise MorphindError(
            f"{'several rules are' if named else 'no rule is'} called {name!r}:{choices}"
        )
    # hfst makes several automata of a rule with several pairs on its left.
    arcs = [((n, a), (n, b), label) for n, rule in enumerate(named) for a, b, label in _arcs(rule)]
    finals = {(n, state): 0.0 for n, rule in enumerate(named) for state in rule.net.finals}
    return _svg(named[0].name, (0, 0), arcs, finals)


def _arcs(rule: Rule) -> list[_Arrow]:
    """An arc for each two states. "Other" is every pair that no other arc of its state names."""
    moves: dict[str, set[tuple[int, int]]] = defaultdict(set)
    for source, arcs in enumerate(rule.net.data[0]):
        for upper, lower, target in arcs:
            moves[_pair(upper, lower)].add((source, target))
    others = moves.pop("?", set())
    labels: dict[tuple[int, int], list[str]] = defaultdict(list)
    for pair, ends in sorted(moves.items()):
        for end in ends - others:
            labels[end].append(pair)
    for source, target in others:
        refused = [pair for pair in sorted(moves) if all(end[0] != source for end in moves[pair])]
        labels[source, target] = ["other", "except", *refused] if refused else ["other"]
    return [(*ends, _label(found)) for ends, found in sorted(labels.items())]


def _pair(upper: str, lower: str) -> str:
    signs = {"": "ε", " ": "␣"}
    upper, lower = ("?" if s.startswith("@_") else signs.get(s, s) for s in (upper, lower))
    return "#" if upper == EDGE else upper if upper == lower else f"{upper}:{lower}"


def _label(words: list[str]) -> str:
    return textwrap.fill(" ".join(words), 24, break_on_hyphens=False)


def _require_dot() -> None:
    if not shutil.which("dot"):
        raise MorphindError("drawing needs Graphviz's dot program: see graphviz.org/download")


def _svg(title: str, start: Hashable, arcs: Iterable[_Arrow], finals: Mapping[Any, float]) -> str:
    _require_dot()
    fst = FST()
    states = defaultdict(State, {start: fst.initialstate})
    for source, target, label in dict.fromkeys(arcs):
        states[source].add_transition(states[target], (_escaped(label),))
    for name, weight in finals.items():
        states[name].finalweight = weight
    for number, state in enumerate(states.values()):
        state.name = str(number)
    # Ordered collections, in the place of its sets, give the same picture each time.
    fst.states = dict.fromkeys(states.values()).keys()
    fst.finalstates = [states[name] for name in finals]
    graph = fst.view(show_alphabet=False)
    # pyfoma writes a weight on every arc, and shrinks the picture to fit a page.
    graph.body = [line.replace('/0"', '"').replace('size="8,5"', "") for line in graph.body]
    graph.attr(label=f" {_escaped(title)} ", labelloc="t")
    graph.body.append("{rank=min; 0}\n")
    return str(graph.pipe(format="svg", encoding="utf-8"))


def _escaped(text: str) -> str:
    """Graphviz reads backslashes and entities in a label."""
    return text.replace("\\", "\\\\").replace("&", "&amp;").replace("\n", "\\n")
