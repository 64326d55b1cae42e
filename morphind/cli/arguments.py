"""The arguments that commands share."""

import argparse
import codecs
import os
from pathlib import Path
from typing import TYPE_CHECKING

from morphind import Analyzer
from morphind.analyzer import user_table
from morphind.errors import MorphindError, require
from morphind.storage.files import STANDARD_OUTPUT

if TYPE_CHECKING:
    from morphind.corpus.families import Branch
    from morphind.tagging.tagger import Tagger

    Commands = argparse._SubParsersAction[argparse.ArgumentParser]

_IMAGES = (".png", ".svg", ".pdf")


def add_command(commands: "Commands", name: str, summary: str) -> argparse.ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}."
    parser = commands.add_parser(name, help=summary, description=description)
    parser.set_defaults(
        usage_error=parser.error, output=None, encoding="utf-8", column=None, no_table=False
    )
    return parser


def add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: standard input")
    parser.add_argument("-t", "--text", help="read this text in place of files")
    add_encoding(parser)


def add_column(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--column", metavar="NAME", help="of a table, by name or by number from 1")
    choice.add_argument("--no-table", action="store_true", help="read plain lines, never a table")


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", type=_encoding, default="utf-8", help="default: utf-8")


def add_output(parser: argparse.ArgumentParser, default: str = "standard output") -> None:
    parser.add_argument(
        "-o", "--output", type=output_path, metavar="PATH", help=f"default: {default}"
    )


def add_streams(parser: argparse.ArgumentParser) -> None:
    """The arguments of a command that answers its input as it reads it."""
    add_input(parser)
    add_column(parser)
    add_output(parser)
    parser.add_argument(
        "-j", "--jobs", type=positive, default=1, metavar="N", help="processes to use; default: 1"
    )


def add_trainer(trainers: "Commands", name: str, summary: str) -> argparse.ArgumentParser:
    """A command that learns a model from its input, and needs a path to write it to."""
    parser = add_command(trainers, name, summary)
    add_input(parser)
    parser.add_argument("-o", "--output", type=output_path, metavar="PATH", required=True)
    return parser


def add_analyzer(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--grammar", metavar="PATH", help="a file from `grammar build -o`")
    parser.add_argument("--user-lexicon", metavar="FILE", help="a table of your own words")


def add_tagger(parser: argparse.ArgumentParser) -> None:
    add_analyzer(parser)
    parser.add_argument("--model", metavar="PATH", help="a file from `train tagger`")


def _user_lexicon(options: argparse.Namespace) -> tuple[user_table.UserWord, ...]:
    path = options.user_lexicon
    return user_table.from_file(Path(path), options.encoding) if path else ()


def analyzer(options: argparse.Namespace) -> Analyzer:
    return Analyzer(_user_lexicon(options), options.grammar)


def family(options: argparse.Namespace, root: str) -> "list[Branch]":
    from morphind.corpus import families

    own = analyzer(options)
    if not (trees := families.family(root, analyzer=own)):
        hint = f"; try {own.stem(root)}" if own.paradigm(own.stem(root)) else ""
        raise MorphindError(f"{root} is not a root in the lexicon{hint}")
    return trees


def tagger(options: argparse.Namespace) -> "Tagger":
    from morphind.tagging.tagger import Tagger

    return Tagger(_user_lexicon(options), options.grammar, options.model)


def output_path(name: str) -> Path:
    if name.endswith(("/", os.sep)):
        raise argparse.ArgumentTypeError(f"{name!r} is a folder; name a file")
    return STANDARD_OUTPUT if name == "-" else Path(name)


def check_outputs_differ(options: argparse.Namespace, name: str) -> None:
    """Refuse a second output that would take the place of the main one."""
    first, second = options.output or STANDARD_OUTPUT, getattr(options, name)
    if (
        second
        and os.path.realpath(first) == os.path.realpath(second)
        and second != Path(os.devnull)
    ):
        options.usage_error(f"--{name} needs another file than the output")


def check_plot(options: argparse.Namespace) -> None:
    check_outputs_differ(options, "plot")
    if options.plot:
        if options.plot.suffix.lower() not in _IMAGES:
            options.usage_error(f"the name of a plot ends in one of {', '.join(_IMAGES)}")
        require("a plot", "plot", "matplotlib")


def positive(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None
    return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name
