"""The commands that work on running text: tag and train tagger."""

import argparse
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from morphind import Analyzer
from morphind.cli import streams, words
from morphind.errors import require
from morphind.files import replacing

if TYPE_CHECKING:
    from morphind.cli.streams import Commands
    from morphind.tagging.tagger import Tagger


def add_commands(commands: "Commands", trainers: "Commands") -> None:
    tag = streams.add_command(commands, "tag", "split running text, and tag each word in context")
    streams.add_input(tag)
    streams.add_output(tag)
    add_tagger(tag)
    tag.add_argument(
        "--format", choices=["conllu", "jsonl", "morphind", "collins"], default="conllu"
    )
    tag.add_argument(
        "--pretokenized", action="store_true", help="a sentence a line, with spaces between tokens"
    )
    tag.add_argument(
        "--all-readings", action="store_true", help="in the morphind format, not only the best"
    )
    tag.set_defaults(run=_tag, usage_error=tag.error)

    train = streams.add_command(trainers, "tagger", "learn a tagger from CoNLL-U files")
    streams.add_input(train)
    train.add_argument("-o", "--output", type=Path, metavar="PATH", required=True)
    train.add_argument(
        "--supplement",
        action="append",
        default=[],
        metavar="FILE",
        help="a treebank to learn from without taking on its conventions",
    )
    words.add_analyzer(train)
    train.set_defaults(run=_train)


def add_tagger(parser: argparse.ArgumentParser) -> None:
    words.add_analyzer(parser)
    parser.add_argument("--model", metavar="PATH", help="a file from `train tagger`")


def load(options: argparse.Namespace) -> "Tagger":
    from morphind.tagging.tagger import Tagger

    return Tagger(options.user_lexicon, options.grammar, options.model)


def _tag(options: argparse.Namespace) -> None:
    if options.all_readings and options.format != "morphind":
        options.usage_error("--all-readings goes with --format morphind")
    from morphind.tagging import formats

    tagger = load(options)
    pretokenized = options.pretokenized
    texts: Iterable[Iterable[str]] = (pieces for _, pieces in streams.texts(options))
    if streams.is_typed(options):  # each line is answered at once
        texts = ([line] for lines in texts for line in lines)
    sentences = chain.from_iterable(
        # Text ends in white space, whether or not its file ends in a line break.
        tagger.stream(pieces if pretokenized else chain(pieces, "\n"), pretokenized=pretokenized)
        for pieces in texts
    )
    output: Iterable[str]
    if options.format == "morphind":
        settings = tagger.analyzer, options.all_readings, pretokenized
        output = (formats.morphind(sentence, *settings) for sentence in sentences)
    elif options.format == "conllu":
        numbered = enumerate(filter(None, sentences), 1)
        output = (formats.conllu(sentence, number) for number, sentence in numbered)
    else:
        output = map(formats.jsonl if options.format == "jsonl" else formats.collins, sentences)
    streams.write(options.output, output)


def _train(options: argparse.Namespace) -> None:
    require("training", "train", "pycrfsuite", "tqdm")
    from morphind.tagging import training, treebank

    def read(options: argparse.Namespace) -> list[treebank.GoldSentence]:
        files = streams.inputs(options)
        return [sentence for file in files for sentence in treebank.read_conllu(*file)]

    analyzer = Analyzer(options.user_lexicon, options.grammar)
    others = streams.only(options, *options.supplement)
    sentences, supplement = read(options), read(others) if options.supplement else []
    with replacing(options.output) as stream:  # opened first, so that a bad path fails at once
        stream.write(training.train(analyzer, sentences, supplement))
    streams.report(f"wrote {options.output}; use it with `morphind tag --model {options.output}`")
