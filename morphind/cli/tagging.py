"""The commands that work on running text: tag and train tagger."""

import argparse
from collections.abc import Iterable
from functools import partial
from itertools import chain, count
from typing import TYPE_CHECKING

from morphind.cli import arguments, streams
from morphind.errors import require
from morphind.integrations.workers import mapped
from morphind.storage.files import replacing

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
    arguments.add_analyzer(train)
    train.set_defaults(run=_train)


def _tag(options: argparse.Namespace) -> None:
    if options.all_readings and options.format != "morphind":
        options.usage_error("--all-readings goes with --format morphind")
    from morphind.tagging.parts import parts

    tagger, pretokenized = arguments.tagger(options), options.pretokenized
    texts: Iterable[Iterable[str]] = (pieces for _, pieces in streams.texts(options))
    if streams.is_typed(options):  # each line is answered at once
        texts = ([line] for lines in texts for line in lines)
    work = chain.from_iterable(
        # Text ends in white space, whether or not its file ends in a line break.
        parts(tagger, pieces if pretokenized else chain(pieces, "\n"), pretokenized)
        for pieces in texts
    )
    write = partial(_written, tagger, options.format, options.all_readings, pretokenized)
    results = mapped(write, work, options.jobs)
    if options.format == "conllu":
        numbers = count(1)
        results = ([f"# sent_id = {next(numbers)}\n{text}" for text in part] for part in results)
    streams.write(options.output, map("".join, results))


def _written(
    tagger: "Tagger", kind: str, every: bool, pretokenized: bool, part: "Part"
) -> list[str]:
    from morphind.tagging import formats, parts

    sentences = parts.sentences(tagger, part, pretokenized)
    if kind == "morphind":
        return [formats.morphind(s, tagger.analyzer, every, pretokenized) for s in sentences]
    if kind == "conllu":
        return list(map(formats.conllu, filter(None, sentences)))
    return list(map(formats.jsonl if kind == "jsonl" else formats.collins, sentences))


def _train(options: argparse.Namespace) -> None:
    require("training", "train", "pycrfsuite")
    from morphind.tagging.training import learning, treebank

    def read(options: argparse.Namespace) -> list[treebank.GoldSentence]:
        files = streams.inputs(options)
        return [sentence for file in files for sentence in treebank.read_conllu(*file)]

    analyzer = arguments.analyzer(options)
    others = streams.only(options, *options.supplement)
    sentences, supplement = read(options), read(others) if options.supplement else []
    with replacing(options.output) as stream:  # opened first, so that a bad path fails at once
        stream.write(learning.train(analyzer, sentences, supplement))
    streams.report(f"wrote {options.output}; use it with `morphind tag --model {options.output}`")
