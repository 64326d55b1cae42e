"""The commands that work on running text: tag and train tagger."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import chain, count
from typing import TYPE_CHECKING

from morphind.cli import arguments, inputs, streams
from morphind.errors import require
from morphind.integrations.workers import mapped

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands
    from morphind.tagging.parts import Part
    from morphind.tagging.tagger import Tagger


def add_commands(commands: "Commands", trainers: "Commands") -> None:
    tag = arguments.add_command(commands, "tag", "split running text, and tag each word in context")
    arguments.add_streams(tag)
    arguments.add_tagger(tag)
    tag.add_argument(
        "--format", choices=["conllu", "jsonl", "morphind", "collins"], default="conllu"
    )
    tag.add_argument(
        "--pretokenized", action="store_true", help="a sentence a line, with spaces between tokens"
    )
    tag.add_argument(
        "--all-readings", action="store_true", help="in the morphind format, not only the best"
    )
    tag.set_defaults(run=_tag)

    train = arguments.add_trainer(trainers, "tagger", "learn a tagger from CoNLL-U files")
    train.add_argument(
        "--supplement",
        action="append",
        default=[],
        metavar="FILE",
        help="a treebank to learn from without taking on its conventions",
    )
    train.add_argument(
        "--raw",
        action="extend",
        nargs="+",
        default=[],
        metavar="FILE",
        help="untagged text, which shows the words that are alike",
    )
    train.add_argument(
        "--loose", action="store_true", help="follow the treebank more often against the lexicon"
    )
    arguments.add_analyzer(train)
    train.set_defaults(run=_train)


def _tag(options: argparse.Namespace) -> None:
    if options.all_readings and options.format != "morphind":
        options.usage_error("--all-readings goes with --format morphind")
    tagger, pretokenized = arguments.tagger(options), options.pretokenized
    write = partial(_written, tagger, options.format, options.all_readings, pretokenized)
    results = mapped(write, _parts(tagger, options), options.jobs)
    if options.format == "conllu":
        numbers = count(1)
        results = ([f"# sent_id = {next(numbers)}\n{text}" for text in part] for part in results)
    streams.write(options.output, map("".join, results))


def _parts(tagger: "Tagger", options: argparse.Namespace) -> Iterator["Part"]:
    from morphind.tagging.parts import Cells, parts

    pretokenized = options.pretokenized
    for source in inputs.sources(options, "sentences"):
        if source.table:
            numbers = count(1)
            for rows in source.row_batches(streams.BLOCK):
                yield Cells([(next(numbers), cell) for _, cell in rows if cell is not None])
        elif streams.is_typed(options):  # each line is answered at once
            for line in source.pieces:
                yield from parts(tagger, [line], pretokenized)
        else:  # text ends in white space, whether or not its file ends in a line break
            yield from parts(
                tagger, chain(source.pieces, "" if pretokenized else "\n"), pretokenized
            )


def _written(
    tagger: "Tagger", kind: str, every: bool, pretokenized: bool, part: "Part"
) -> list[str]:
    from morphind.tagging import formats, original, parts

    # Only JSON has offsets, and can have a word with a line break in it.
    found = parts.sentences(tagger, part, pretokenized, mend=kind != "jsonl")
    if kind == "morphind":
        return [original.line(s, tagger.analyzer, every, pretokenized) for _, s in found]
    if kind == "conllu":
        return [formats.conllu(sentence, row) for row, sentence in found if sentence]
    if kind == "jsonl":
        return [formats.jsonl(sentence, row) for row, sentence in found]
    return [formats.collins(sentence) for _, sentence in found]


def _train(options: argparse.Namespace) -> None:
    require("training", "train", "scipy")
    from morphind.tagging.training import learning, treebank

    def read(options: argparse.Namespace) -> list[treebank.GoldSentence]:
        files = inputs.plain_lines(options)
        return [sentence for file in files for sentence in treebank.read_conllu(*file)]

    analyzer = arguments.analyzer(options)
    others = streams.only(options, *options.supplement)
    sentences, supplement = read(options), read(others) if options.supplement else []
    with streams.opened(options.output) as stream:  # opened first, so that a bad path fails at once
        text = inputs.sentences(options, *options.raw) if options.raw else ()
        stream.write(learning.train(analyzer, sentences, supplement, text, options.loose))
    streams.report(f"wrote {options.output}; use it with `morphind tag --model {options.output}`")
