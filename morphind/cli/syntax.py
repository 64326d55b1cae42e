"""The commands for trees: parse and train parser."""

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from morphind.cli import streams, tagging
from morphind.errors import require
from morphind.files import replacing

if TYPE_CHECKING:
    from morphind.cli.streams import Commands


def add_commands(commands: "Commands", trainers: "Commands") -> None:
    parse = streams.add_command(commands, "parse", "write a bracketed tree for each line")
    streams.add_input(parse)
    streams.add_output(parse)
    tagging.add_tagger(parse)
    parse.add_argument("--parser", metavar="PATH", help="a file from `train parser`")
    parse.add_argument(
        "--pretokenized", action="store_true", help="the tokens between spaces are the leaves"
    )
    parse.set_defaults(run=_parse)

    train = streams.add_command(trainers, "parser", "learn a parser from Penn-style trees")
    streams.add_input(train)
    train.add_argument("-o", "--output", type=Path, metavar="PATH", required=True)
    train.add_argument("--heads", type=Path, metavar="FILE", help="default: rules/heads.tsv")
    train.add_argument("--epochs", type=streams.positive, default=30, metavar="N")
    tagging.add_tagger(train)
    train.set_defaults(run=_train)


def _parse(options: argparse.Namespace) -> None:
    from morphind.syntax import Parser

    parser = Parser(options.parser, tagging.load(options))
    streams.each_line(options, partial(parser.parse, pretokenized=options.pretokenized))


def _train(options: argparse.Namespace) -> None:
    from morphind.syntax import heads, rules, treebank

    head_rules = heads.Heads(options.heads or rules.FOLDER / "heads.tsv")
    trees = [tree for file in streams.inputs(options) for tree in treebank.read_trees(*file)]
    require("training", "train", "autograd", "tqdm")
    from morphind.syntax.training import train

    with replacing(options.output) as stream:  # opened first, so that a bad path fails at once
        stream.write(train(tagging.load(options), trees, head_rules, options.epochs))
    streams.report(
        f"wrote {options.output}; use it with `morphind parse --parser {options.output}`"
    )
