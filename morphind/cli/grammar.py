"""The commands that compile the sources: grammar build, check and export, and train weights."""

import argparse
import gc
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from morphind import Analyzer
from morphind.analyzer.grammar import Grammar
from morphind.cli import arguments, inputs, streams
from morphind.errors import GrammarError, MorphindError

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands
    from morphind.grammar.compiler.build import Builder

_SHIPPED = "morphind/data/indonesian.fst"


def add_commands(actions: "Commands", trainers: "Commands") -> None:
    def add(group: "Commands", name: str, summary: str) -> argparse.ArgumentParser:
        parser = arguments.add_command(group, name, summary)
        parser.add_argument(
            "--source",
            type=Path,
            default=Path(),
            metavar="DIR",
            help="the folder with lexicons/ and rules/; default: this one",
        )
        return parser

    build = add(actions, "build", "compile lexicons/ and rules/")
    arguments.add_output(build, f"{_SHIPPED} in the source folder")
    build.set_defaults(run=_build)

    check = add(actions, "check", "find the mistakes in lexicons/ and rules/, and run the tests")
    check.set_defaults(run=_check)

    export = add(actions, "export", "write the grammar as a transducer for hfst, foma or pyfoma")
    export.add_argument("--format", choices=["hfstol", "att", "foma"], required=True)
    arguments.add_output(export, "morphind.FORMAT")
    export.set_defaults(run=_export)

    weights = add(trainers, "weights", "estimate the grammar's counts from text")
    arguments.add_input(weights)
    arguments.add_column(weights)
    arguments.add_output(weights, "lexicons/counts.tsv in the source folder")
    weights.set_defaults(run=_train_weights)


def _builder(folder: Path) -> "Builder":
    if find_spec("hfst") is None:
        raise GrammarError(
            'compiling a grammar needs hfst: run pip install ".[grammar]" in the checkout, on '
            "Linux or macOS with Python 3.10 to 3.12. docs/guide.md shows how to get those on "
            "Windows, or beside a newer Python. To add words without hfst, use --user-lexicon"
        )
    from morphind.grammar.compiler.build import Builder
    from morphind.grammar.sources.files import Sources

    gc.disable()  # a build keeps millions of tuples, which every collection would scan again
    return Builder(Sources(folder))


def _build(options: argparse.Namespace) -> None:
    builder = _builder(options.source)
    data = builder.build(builder.sources.counts)
    output = options.output or options.source / _SHIPPED
    if not options.output:
        output.parent.mkdir(parents=True, exist_ok=True)
    with streams.opened(output) as stream:
        stream.write(data)
    streams.report(f"wrote {output}")


def _check(options: argparse.Namespace) -> None:
    builder = _builder(options.source)
    from morphind.workbench import word_tests

    analyzer = Analyzer(grammar=Grammar(builder.build(builder.sources.counts), "the new grammar"))
    paths = (options.source / "tests/tables" / name for name in word_tests.CHECKS)
    rows = [row for path in paths if path.exists() for row in word_tests.run_table(analyzer, path)]
    for place, fault in (*rows, *word_tests.run_examples(analyzer, builder.sources)):
        if fault:
            builder.sources.mistakes.add(place, fault)
    builder.sources.mistakes.raise_any()
    streams.report(f"no mistakes, and {len(rows)} rows of tests/tables pass")


def _export(options: argparse.Namespace) -> None:
    builder = _builder(options.source)
    from morphind.grammar.compiler.export import export

    output = options.output or Path(f"morphind.{options.format}")
    with streams.opened(output) as stream:
        stream.write(export(builder, options.format))
    streams.report(f"wrote {output}")


def _train_weights(options: argparse.Namespace) -> None:
    builder = _builder(options.source)
    from morphind.grammar.compiler import training
    from morphind.grammar.sources.files import COUNTS

    frequencies = inputs.word_counts(options, Analyzer())
    counts = training.estimate(builder, frequencies, streams.report) if frequencies else {}
    if not counts:
        raise MorphindError("the input has no Indonesian words, so the counts stay as they are")
    output = options.output or options.source / COUNTS
    streams.write(output, [training.write_counts(counts, builder.sources)])
    streams.report(f"wrote {output}; `morphind grammar build` puts the counts to use")
