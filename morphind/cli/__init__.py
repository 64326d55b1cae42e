"""The `morphind` command."""

import argparse
import csv
import gc
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn

from morphind.cli import normalize, spell, streams, words
from morphind.errors import MorphindError, SourceError
from morphind.text.lines import LONGEST_LINE

_GROUPS = {
    "mt": "prepare text for machine translation",
    "grammar": "work on the grammar",
    "train": "learn from text",
}


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import

        print("morphind", version("morphind"))
        parser.exit()


def _parser(command: str) -> argparse.ArgumentParser:
    """The parser of all commands, or only of the word commands, which start sooner that way."""
    parser = argparse.ArgumentParser(
        prog="morphind", description="A morphological analyzer for Indonesian."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    words.add_commands(commands)
    normalize.add_commands(commands)
    spell.add_commands(commands)
    if command in commands.choices:
        return parser
    from morphind.cli import corpus, export, grammar, mt, syntax, tagging, workbench

    translation, actions, trainers = (
        commands.add_parser(group, help=purpose).add_subparsers(required=True, dest=group)
        for group, purpose in _GROUPS.items()
    )
    tagging.add_commands(commands, trainers)
    corpus.add_commands(commands)
    export.add_commands(commands)
    syntax.add_commands(commands, trainers)
    mt.add_commands(translation)
    grammar.add_commands(actions, trainers)
    workbench.add_commands(commands, actions)
    return parser


def _with_suffixes(arguments: Sequence[str]) -> list[str]:
    """argparse would take the value in `--affix -kan` for an option."""
    found: list[str] = []
    for argument in arguments:
        if found and found[-1] in ("--affix", "--clitic"):
            found[-1] += f"={argument}"
        else:
            found.append(argument)
    return found


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = _parser(arguments[0] if arguments else "")
    options = parser.parse_args(_with_suffixes(arguments))
    if getattr(options, "text", None) is not None and options.files:
        parser.error("give either -t TEXT or files, not both")
    try:
        return int(options.run(options) or 0)
    except BrokenPipeError:  # the reader has seen enough
        _drop_output()
    except SourceError as error:
        streams.report(str(error))
        count = len(error.mistakes)
        return _fail(f"{count} mistake{'s' * (count > 1)} in the grammar")
    except MorphindError as error:
        return _fail(str(error))
    except OSError as error:
        _drop_output()
        cause = error.strerror or str(error)
        return _fail(f"{error.filename}: {cause}" if error.filename else cause)
    except MemoryError:
        return _fail("out of memory")
    return 0


def program() -> NoReturn:
    """`main`, with the settings that only a process of its own may have."""
    gc.set_threshold(100_000)  # the caches fill with objects that are never garbage
    csv.field_size_limit(LONGEST_LINE)
    warnings.showwarning = lambda message, *_, **__: streams.report(f"morphind: {message}")
    signal.signal(signal.SIGTERM, _interrupt)
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        status = main()
    except KeyboardInterrupt as interruption:
        status = 128 + (interruption.args or [signal.SIGINT])[0]
    gc.freeze()  # or Python would take the caches apart before it exits
    sys.exit(status)


def _interrupt(number: int, _: object) -> NoReturn:
    for other in (signal.SIGINT, signal.SIGTERM):  # a second one would break off the clean-up
        signal.signal(other, signal.SIG_IGN)
    raise KeyboardInterrupt(number)


def _drop_output() -> None:
    """Python would complain again when it flushes standard output at exit."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> int:
    streams.report(f"morphind: {message}")
    return 1
