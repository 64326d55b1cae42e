"""The rules of rules/, one by one, to show how they spell an underlying form."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from morphind.analyzer.spelling import expand
from morphind.grammar.sources.files import SOUNDS, SPELLING, Sources
from morphind.grammar.sources.flags import is_style, value_of
from morphind.grammar.sources.nets import Net

EDGE = "@#@"  # twolc's mark at both ends of a word
_EXAMPLE = re.compile(r"\s*!\s*(pass|loose|fail)\s(.*)")
_VERDICTS = {"pass": "standard", "loose": "not standard", "fail": "refused"}

Pair = tuple[str, str]


class Rule(NamedTuple):
    name: str
    line: int
    net: Net


class Trace(NamedTuple):
    """One spelling of an underlying form. `pairs` is what the sound rules make of each symbol."""

    pairs: tuple[Pair, ...]
    steps: tuple[tuple[Rule, tuple[str, ...]], ...]  # the rules that changed it, and to what
    symbols: tuple[str, ...]

    @property
    def styles(self) -> list[str]:
        return [symbol[1:-1] for symbol in self.symbols if len(symbol) > 1]

    def word(self, root: str = "") -> str:
        return expand("".join(symbol for symbol in self.symbols if len(symbol) == 1), root)


class Rulebook(NamedTuple):
    sounds: list[Rule]  # all at once
    spelling: list[Rule]  # in turn

    def dump(self) -> Any:
        return [[(rule.name, rule.line, rule.net.data) for rule in rules] for rules in self]

    @classmethod
    def load(cls, data: Any) -> "Rulebook":
        return cls(*([Rule(name, line, Net(*net)) for name, line, net in rules] for rules in data))

    def spell(self, underlying: Sequence[str]) -> list[Trace]:
        """Every spelling, with the standard ones first."""
        alignments = self._align([EDGE, *underlying, EDGE], [0] * len(self.sounds), 3)
        traces = [
            Trace(pairs[1:-1], (), tuple(output for _, output in pairs if output))
            for pairs in alignments
        ]
        for rule in self.spelling:
            traces = [
                trace
                if result == trace.symbols
                else Trace(trace.pairs, (*trace.steps, (rule, result)), result)
                for trace in traces
                for result in rule.net.apply(trace.symbols)
            ]
        return sorted(traces, key=lambda trace: len(trace.styles))

    def _align(
        self, rest: list[str], states: list[int], insertions: int
    ) -> Iterator[tuple[Pair, ...]]:
        """The sequences of pairs that every sound rule accepts."""
        nets = [rule.net for rule in self.sounds]
        if not rest:
            if all(state in net.finals for net, state in zip(nets, states, strict=True)):
                yield ()
            return
        for symbol in (rest[0], "") if insertions else rest[:1]:
            for output, _ in nets[0].moves(states[0], symbol):
                after = [net.after(s, symbol, output) for net, s in zip(nets, states, strict=True)]
                targets = [state for state in after if state is not None]
                if len(targets) == len(nets):
                    left = rest[bool(symbol) :], targets, insertions - (not symbol)
                    yield from (((symbol, output), *pairs) for pairs in self._align(*left))

    def governing(self, pair: Pair) -> list[Rule]:
        """The sound rules that allow a pair only in some contexts, and not between a and a."""
        found = {}
        for rule in self.sounds:
            state: int | None = 0
            for step in ((EDGE, ""), ("a", "a"), pair, ("a", "a"), (EDGE, "")):
                state = rule.net.after(state, *step)
            if state not in rule.net.finals:
                found[rule.name] = rule
        return list(found.values())


def check_examples(sources: Sources, rules: Rulebook) -> None:
    """Run the lines under the rules, such as `! pass me{N}^tulis$ menulis`."""
    variants = {value_of(flag) for flag in sources.flag_costs if not is_style(flag)}
    for place, line in (*sources.lines(SOUNDS), *sources.lines(SPELLING)):
        if not (match := _EXAMPLE.match(line)):
            continue
        fields = [field.replace("_", " ") for field in match[2].split()]
        if len(fields) != 2:
            sources.mistakes.add(place, f"after {match[1]} come an underlying form and a spelling")
            continue
        traces = rules.spell(re.findall(r"\{\w+\}|.", fields[0]))
        standard = sorted({trace.word() for trace in traces if set(trace.styles) <= variants})
        loose = fields[1] in (trace.word() for trace in traces)
        found = "pass" if fields[1] in standard else "loose" if loose else "fail"
        if found != match[1]:
            sources.mistakes.add(
                place,
                f"failing example: {fields[1]} should be {_VERDICTS[match[1]]}, but is "
                f"{_VERDICTS[found]}; {fields[0]} gives {', '.join(standard) or 'nothing'}",
            )
