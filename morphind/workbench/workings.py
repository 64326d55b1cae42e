"""How a compiled grammar comes to a reading: the entries that it passes, and then the rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.spelling import LONGEST_WORD, fold
from morphind.errors import GrammarError
from morphind.grammar.sources.files import Sources, rows
from morphind.grammar.sources.flags import value_of
from morphind.grammar.sources.lexc import WORD_END, Entry, Lexc, is_flag
from morphind.grammar.sources.nets import Net
from morphind.grammar.sources.rulebook import Rulebook, Trace
from morphind.symbols import LISTED_FLAG, OPEN_ROOT, START_LEXICON

_DEEPEST = 100


class Step(NamedTuple):
    """An entry, with the part of the analysis that it reads and the underlying form it writes."""

    entry: Entry
    upper: tuple[str, ...]
    lower: tuple[str, ...]


class Route(NamedTuple):
    """The way from an analysis to a spelling, through the lexicon and then the rules."""

    steps: tuple[Step, ...]
    trace: Trace


class Workings:
    """The sources that a grammar was built from, as they were then."""

    def __init__(self, grammar: Grammar) -> None:
        stored = grammar.workings()
        if not stored:
            raise GrammarError("this grammar was built without its sources; build it again")
        self.grammar = grammar
        self.sources = Sources(Path(), dict(stored["texts"]))
        self.rules = Rulebook.load(stored["rules"])
        self.lexc = Lexc(self.sources)
        self._expressions = {form: Net(*data) for form, data in stored["expressions"].items()}
        self._by_start: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for entry in self.lexc.entries:
            self._by_start[entry.lexicon, "".join(_spoken(entry.upper)[:1])].append(entry)

    def frame(self, reading: Analysis) -> bytes:
        return self.grammar.notation.parse(reading.frame)[1]

    def derive(self, reading: Analysis) -> Route | None:
        """The way to the word as it was typed or, if the rules have none, to its standard form."""
        if len(reading.word) > LONGEST_WORD:
            return None
        root = [*([OPEN_ROOT] if reading.source in ("user", "guess") else []), *reading.root]
        symbols = self.grammar.notation.sequence(root, self.frame(reading))
        listed = self.lexc.flags[LISTED_FLAG].raised
        found = [
            Route(steps, trace)
            for flags in ((listed, 0) if reading.source == "lexicon" else (0, listed))
            for steps in self._walk(START_LEXICON, symbols, flags, _DEEPEST)
            for trace in self.rules.spell([symbol for step in steps for symbol in step.lower])
        ]
        typed = fold(reading.word).text

        def distance(route: Route) -> tuple[bool, float]:
            weight = sum(step.entry.weight for step in route.steps)
            is_other = route.trace.word(reading.root).lower() != typed
            return is_other, weight + sum(cost for _, cost in self.styles(route))

        return min(found, key=distance, default=None)

    def styles(self, route: Route) -> list[tuple[str, float]]:
        """The flags that a route pays for, with their costs."""
        costs = self.sources.flag_costs
        flags = [symbol for step in route.steps for symbol in step.entry.upper]
        for style in route.trace.styles:
            flags += [flag for flag in costs if value_of(flag) == style]
        return [(flag, costs[flag]) for flag in flags if flag in costs]

    def row(self, name: str, analysis: str) -> tuple[str, list[str]] | None:
        """The place and the cells of the row that has an analysis, in one of the two tables."""
        table = rows(name, self.sources.texts[name])
        return next((row for row in table if analysis in row[1]), None)

    def _walk(
        self, lexicon: str, symbols: Sequence[str], flags: int, depth: int
    ) -> Iterator[tuple[Step, ...]]:
        if lexicon == WORD_END and not symbols:
            yield ()
        for start in ("", *symbols[:1]) if depth else ():
            for entry in self._by_start.get((lexicon, start), ()):
                operation = self.lexc.operation(entry)
                if operation and (before := operation.applied(flags)) is not None:
                    for count, lower, after in self._matches(entry, symbols, before):
                        step = Step(entry, tuple(symbols[:count]), lower)
                        rests = self._walk(entry.continuation, symbols[count:], after, depth - 1)
                        yield from ((step, *rest) for rest in rests)

    def _matches(
        self, entry: Entry, symbols: Sequence[str], flags: int
    ) -> Iterator[tuple[int, tuple[str, ...], int]]:
        """How many symbols an entry can read, what it then writes, and the flags that it leaves."""
        if not entry.is_regex:
            upper = _spoken(entry.upper)
            if tuple(symbols[: len(upper)]) == upper:
                yield len(upper), _spoken(entry.lower), flags
            return
        known = self.lexc.flags
        for count, lower in sorted(set(self._expressions[entry.form].prefixes(symbols, known))):
            after: int | None = flags
            for flag in filter(known.__contains__, lower):
                after = None if after is None else known[flag].applied(after)
            if after is not None:
                yield count, _spoken(lower), after


def _spoken(symbols: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(symbol for symbol in symbols if not is_flag(symbol))
