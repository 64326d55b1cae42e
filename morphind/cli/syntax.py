"""The commands for trees: parse and train parser."""

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from morphind.cli import arguments, inputs, streams
from morphind.errors import require

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands

BLOCK = 4096  # bytes at a time: parsing is slow enough to share out in small parts


def add_commands(commands: "Commands", trainers: "Commands") -> None:
    parse = arguments.add_command(commands, "parse", "write a bracketed tree for each line")
    arguments.add_streams(parse)
    arguments.add_tagger(parse)
    parse.add_argument("--parser", metavar="PATH", help="a file from `train parser`")
    parse.add_argument(
        "--pretokenized", action="store_true", help="the tokens between spaces are the leaves"
    )
    parse.set_defaults(run=_parse)

    train = arguments.add_trainer(trainers, "parser", "learn a parser from Penn-style trees")
    train.add_argument("--heads", type=Path, metavar="FILE", help="default: the shipped heads.tsv")
    train.add_argument("--epochs", type=arguments.positive, default=30, metavar="N")
    arguments.add_tagger(train)
    train.set_defaults(run=_train)


def _parse(options: argparse.Namespace) -> None:
    from morphind.syntax.parser import Parser

    parser = Parser(options.parser, arguments.tagger(options))
    inputs.each_line(options, partial(parser.parse, pretokenized=options.pretokenized), size=BLOCK)


def _train(options: argparse.Namespace) -> None:
    from morphind.syntax.training import heads, treebank

    head_rules = heads.Heads(options.heads or heads.SHIPPED)
    trees = [tree for file in inputs.plain_lines(options) for tree in treebank.read_trees(*file)]
    require("training", "train", "autograd")
    from morphind.syntax.training.learning import train

    with streams.opened(options.output) as stream:  # opened first, so that a bad path fails at once
        stream.write(train(arguments.tagger(options), trees, head_rules, options.epochs))
    streams.report(
        f"wrote {options.output}; use it with `morphind parse --parser {options.output}`"
    )
