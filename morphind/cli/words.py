"""The commands that work on words: analyze, segment, generate, stem and paradigm."""

import argparse
import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from morphind import Analysis, Analyzer
from morphind.analyzer.memo import Memo
from morphind.cli import streams, word_lists
from morphind.errors import MorphindError, NotationError

if TYPE_CHECKING:
    from morphind.cli.streams import Commands

LineHandler = Callable[[Analyzer, argparse.Namespace, str], str]


def add_commands(commands: "Commands") -> None:
    def add(name: str, summary: str, handler: LineHandler | None) -> argparse.ArgumentParser:
        parser = streams.add_command(commands, name, summary)
        if handler:
            streams.add_input(parser)
            parser.set_defaults(run=partial(_run, handler))
        streams.add_output(parser)
        add_analyzer(parser)
        return parser

    analyze = add("analyze", "list the readings of each word", _analyze)
    analyze.add_argument("--best", action="store_true", help="only the best reading")
    analyze.add_argument("--format", choices=["tsv", "jsonl"], default="tsv")
    segment = add("segment", "cut each word into morphs", _segment)
    segment.add_argument("--level", choices=["morph", "clitic"], default="morph")
    add("generate", "spell the analysis on each line", _generate)
    stem = add("stem", "replace each word of a list or a text by its root", _stem)
    stem.add_argument("--drop-stop-words", action="store_true", help="leave out function words")
    paradigm = add("paradigm", "show the words in use that are built on a root", None)
    paradigm.add_argument("root", metavar="ROOT", nargs="+")
    paradigm.set_defaults(run=_paradigm)


def add_analyzer(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--grammar", metavar="PATH", help="a file from `grammar build -o`")
    parser.add_argument("--user-lexicon", metavar="FILE", help="a table of your own words")


def _run(handler: LineHandler, options: argparse.Namespace) -> None:
    analyzer = Analyzer(options.user_lexicon, options.grammar)
    result = Memo(partial(handler, analyzer, options), 100_000).get

    def results() -> Iterator[str]:
        for name, lines in streams.inputs(options):
            if handler in (_analyze, _segment) and not streams.is_typed(options):
                lines = word_lists.without_titles(lines)
            for number, line in enumerate(lines, 1):
                try:
                    yield result(line)
                except NotationError as error:
                    raise NotationError(f"{name}:{number}: {error}") from None

    streams.write(options.output, results())


def _analyze(analyzer: Analyzer, options: argparse.Namespace, line: str) -> str:
    lines = []
    for word in word_lists.entries(analyzer, line):
        for reading in analyzer.analyze(word)[: 1 if options.best else None]:
            if options.format == "jsonl":
                lines.append(json.dumps(_record(reading), ensure_ascii=False) + "\n")
            else:
                lines.append(f"{word}\t{reading}\t{reading.weight:.2f}\t{reading.source}\n")
    return "".join(lines)


def _record(reading: Analysis) -> dict[str, object]:
    fields = ("root", "headword", "standard", "tag", "upos", "features", "weight", "source")
    return {
        "word": reading.word,
        "analysis": str(reading),
        **{field: getattr(reading, field) for field in fields},
        "morphemes": [morpheme._asdict() for morpheme in reading.morphemes],
    }


def _segment(analyzer: Analyzer, options: argparse.Namespace, line: str) -> str:
    words = word_lists.entries(analyzer, line)
    return "\t".join([" ".join(analyzer.segment(word, options.level)) for word in words]) + "\n"


def _generate(analyzer: Analyzer, options: argparse.Namespace, line: str) -> str:
    # The analysis may be one column of several, as in the output of analyze.
    cells = [cell for cell in line.split("\t") if cell.strip()]
    analysis = next((cell for cell in cells if "<" in cell and ">" in cell), line)
    return "\t".join(analyzer.generate(analysis) if cells else []) + "\n"


def _stem(analyzer: Analyzer, options: argparse.Namespace, line: str) -> str:
    if not options.drop_stop_words and (
        line.isalpha() or word_lists.is_compound(analyzer, line.split(maxsplit=4))
    ):
        return analyzer.stem(line) + "\n"
    return analyzer.stem_text(line, drop_stop_words=options.drop_stop_words) + "\n"


def _paradigm(options: argparse.Namespace) -> None:
    analyzer = Analyzer(options.user_lexicon, options.grammar)
    root = " ".join(options.root)
    family = analyzer.paradigm(root)
    if not family:
        other = analyzer.stem(root)
        hint = f"; try {other}" if analyzer.paradigm(other) else ""
        raise MorphindError(f"{root} is not a root in the lexicon{hint}")
    rows = [("word", "analysis", "class", "weight")]
    rows += [(form.word, str(form), form.upos, f"{form.weight:.2f}") for form in family]
    streams.write(options.output, streams.table(rows, left=3))
