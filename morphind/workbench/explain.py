"""The report of `morphind explain`."""

from collections.abc import Iterable, Iterator

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import CLITICS, keys
from morphind.analyzer.spelling import fold
from morphind.fst.layout import COST_SCALE
from morphind.grammar.sources.files import COUNTS, DERIVATIONS, ROOT_LEXICON, SOUNDS, SPELLING
from morphind.grammar.sources.flags import is_style, value_of
from morphind.symbols import ABBREVIATION, BARE_COPY, COPY_START, NAME
from morphind.workbench.suggest import Cutter, suggestions
from morphind.workbench.workings import Route, Workings

Remark = tuple[str, str, str]  # what, a remark, and the place in the sources

_SOURCES = {
    "lexicon": "a word in use",
    "productive": "well-formed, but not known to be in use",
    "user": "from the user lexicon",
    "guess": "a guess",
}


def explain(analyzer: Analyzer, workings: Workings, word: str) -> Iterator[str]:
    readings = analyzer.analyze(word)
    if readings and readings[0].halves:
        yield f"{word} is two words: {readings[0]}\n\n"
        for half in readings[0].halves:
            yield from explain(analyzer, workings, half.word)
        return
    for number, reading in enumerate(readings, 1):
        yield f"{word}, reading {number} of {len(readings)}: {reading}\n"
        yield f"Weight {reading.weight:.2f}, {_SOURCES[reading.source]}\n"
        route = workings.derive(reading)
        sections = {"Weight": list(_weight(workings, reading, route))}
        if route:
            sections = {
                "Lexicon": list(_lexicon(workings, reading, route)),
                "Rules": list(_rules(workings, reading, route)),
                **sections,
            }
        placed = [row for section in sections.values() for row in section if row[2]]
        first = max(len(row[0]) for section in sections.values() for row in section)
        second = min(max((len(row[1]) for row in placed), default=0), 48)
        for title, section in sections.items():
            yield f"\n  {title}\n"
            for what, remark, place in section:
                yield f"    {what:{first}}  {remark:{second}}  {place}".rstrip() + "\n"
        yield "\n"
    if base := Cutter(analyzer, workings).known_base(word):
        yield f"No root seems to be missing: {word} is built on {base.word}, {base}.\n"
        yield f"If it is in use, give it a line in {DERIVATIONS}.\n"
    for missing in suggestions(analyzer, workings, {word: 1}):
        yield f"The likeliest missing root is {missing.root}. Add to lexicons/{missing.file}:\n"
        yield f"\n    {missing.line}\n"


def _lexicon(workings: Workings, reading: Analysis, route: Route) -> Iterator[Remark]:
    for entry, upper, lower in route.steps:
        if upper or lower:
            form = (
                "".join(upper)
                if upper == lower
                else ":".join("".join(s) or "0" for s in (upper, lower))
            )
            yield form, f"{entry.lexicon} → {entry.continuation}", entry.place
    listed = _host(workings, reading).replace(NAME, "").replace(ABBREVIATION, "")
    if row := workings.row(DERIVATIONS, listed):
        yield row[1][0], "in use", row[0]


def _rules(workings: Workings, reading: Analysis, route: Route) -> Iterator[Remark]:
    trace = route.trace
    yield "".join(symbol for symbol, _ in trace.pairs), "the underlying form", ""
    changes = [pair for pair in trace.pairs if pair[0] != pair[1]]
    for symbol, output in changes:
        change = f"  {symbol or 0} → {output or 0}"
        rules = workings.rules.governing((symbol, output))
        yield from ((change, rule.name, f"{SOUNDS}:{rule.line}") for rule in rules)
        if not rules:
            yield change, "No rule prevents it", ""
    shown = _joined(output for _, output in trace.pairs)
    if changes:
        yield shown, "after the sound rules", ""
    for rule, result in trace.steps:
        if shown != (shown := _joined(result)):
            yield shown, rule.name, f"{SPELLING}:{rule.line}"
    word = trace.word(reading.root)
    if COPY_START in trace.symbols or BARE_COPY in trace.symbols:
        yield word, "with the copy written out", ""
    if word.lower() != fold(reading.word).text:
        yield reading.word, "as it was typed", ""


def _joined(symbols: Iterable[str]) -> str:
    """A symbol with a name of its own is set off: di⟨Dash⟩PHK."""
    return "".join(f"⟨{s}⟩" if len(s) > 1 and s[0].isupper() else s for s in symbols)


def _host(workings: Workings, reading: Analysis) -> str:
    """The analysis without its clitics, as the tables write it."""
    notation = workings.grammar.notation
    frame = workings.frame(reading).translate(None, notation.of_kind(*CLITICS))
    return notation.write(reading.root, frame)


def _weight(workings: Workings, reading: Analysis, route: Route | None) -> Iterator[Remark]:
    """The parts of the weight. Each is what the compiled grammar adds for it, so that they sum."""
    parts = _model_parts(workings, reading) if route else []
    if route:
        for flag, cost in workings.styles(route):
            if is_style(flag):
                declared = (p for p, line in workings.sources.lines(ROOT_LEXICON) if flag in line)
                parts.append((cost, f"nonstandard: {value_of(flag)}", next(declared)))
    rest = reading.weight - sum(part[0] for part in parts)
    causes = {"guess": "the letters of an unknown root", "user": "the user's root"}
    if rest or not parts:
        parts.append((rest, causes.get(reading.source, "capitals, typing and ranking"), ""))
    return ((f"{weight:6.2f}", remark, place) for weight, remark, place in parts)


def _model_parts(workings: Workings, reading: Analysis) -> list[tuple[float, str, str]]:
    grammar, root = workings.grammar, reading.root
    notation, generator = grammar.notation, Generator(grammar)
    frame = workings.frame(reading)
    host_frame = frame.translate(None, notation.of_kind(*CLITICS))

    def frame_weight(frame: bytes) -> float:
        paths = grammar.open_generator.lookup(keys(root, frame.translate(None, notation.hidden)))
        return min((path.cost for path in paths), default=0) / COST_SCALE

    def weight(frame: bytes) -> float:
        if reading.source in ("user", "guess"):
            return frame_weight(frame)
        paths = generator.exact_forms(root, frame, any_root=False)
        return paths[0].cost / COST_SCALE if paths else 0

    whole, host = weight(frame), weight(host_frame) or weight(frame)
    if row := workings.row(COUNTS, _host(workings, reading)):
        parts = [(host, f"the word, counted {row[1][1]} times", row[0])]
    elif reading.source == "lexicon":
        parts = [(host, "the word, which no text had", "")]
    else:
        affixes = frame_weight(host_frame)
        parts = [(host - affixes, "the root", ""), (affixes, "the affixes and the tag", "")]
    return [part for part in (*parts, (whole - host, "the clitics", "")) if part[0]]
