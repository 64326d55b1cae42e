"""The command `export`."""

import argparse
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from morphind.cli import arguments, inputs, streams
from morphind.storage.files import writing

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands


def add_commands(commands: "Commands") -> None:
    parser = arguments.add_command(commands, "export", "write dictionaries for a search engine")
    parser.add_argument("files", nargs="*", metavar="FILE", help="texts whose words to cover too")
    parser.add_argument("--format", choices=["lucene", "postgresql"], required=True)
    parser.add_argument("-o", "--output", dest="folder", type=Path, metavar="FOLDER", required=True)
    arguments.add_column(parser)
    arguments.add_encoding(parser)
    arguments.add_analyzer(parser)
    parser.set_defaults(run=_export, text=None)


def _export(options: argparse.Namespace) -> None:
    from morphind.search.exporting import engines, vocabulary
    from morphind.text.hyphens import halves

    analyzer = arguments.analyzer(options)
    texts = inputs.word_counts(options, analyzer) if options.files else ()
    options.folder.mkdir(parents=True, exist_ok=True)
    words = vocabulary.words(analyzer, (half for word in texts for half in halves(word)))
    files = engines.FORMATS[options.format](engines.Dictionary.of(analyzer, words))
    with ExitStack() as stack:  # all are replaced, or none
        for name, text in files.items():
            stack.enter_context(writing(options.folder / name)).write(text.encode())
    streams.report(f"wrote {', '.join(files)} in {options.folder}")
