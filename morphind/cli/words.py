"""The commands that work on words: analyze, segment, generate, stem and paradigm."""

import argparse
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from morphind.analyzer.memo import Memo
from morphind.cli import answers, arguments, inputs, streams
from morphind.cli.inputs import Rows
from morphind.text.lines import Lines

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands

Answer = Callable[[str], str]

_JOINTS = {"stem": " ", "segment": "\t"}  # between the parts of a very long line
_CONTENTS: dict[str, inputs.Content] = {"stem": "cells", "generate": "lines"}


def add_commands(commands: "Commands") -> None:
    def add(name: str, summary: str) -> argparse.ArgumentParser:
        parser = arguments.add_command(commands, name, summary)
        (arguments.add_output if name == "paradigm" else arguments.add_streams)(parser)
        arguments.add_analyzer(parser)
        parser.set_defaults(run=partial(_run, name))
        return parser

    analyze = add("analyze", "list the readings of each word")
    analyze.add_argument("--best", action="store_true", help="only the best reading")
    analyze.add_argument("--format", choices=["tsv", "jsonl"], default="tsv")
    segment = add("segment", "cut each word into morphs")
    segment.add_argument("--level", choices=["morph", "clitic"], default="morph")
    add("generate", "spell the analysis on each line")
    stem = add("stem", "replace each word of a list or a text by its root")
    stem.add_argument("--drop-stop-words", action="store_true", help="leave out function words")
    paradigm = add("paradigm", "show the family tree of a root")
    paradigm.add_argument("root", metavar="ROOT", nargs="*")
    paradigm.add_argument("-t", "--text", metavar="ROOT", help="the same")
    paradigm.set_defaults(run=_paradigm, files=[])


def _answer(command: str, options: argparse.Namespace) -> Answer:
    analyzer = arguments.analyzer(options)
    if command == "analyze":
        return partial(answers.analyze, analyzer, options.best, options.format == "jsonl")
    if command == "segment":
        return partial(answers.segment, analyzer, options.level)
    if command == "stem":
        return partial(answers.stem, analyzer, options.drop_stop_words)
    return partial(answers.generate, analyzer)


def _run(command: str, options: argparse.Namespace) -> None:
    def parts() -> Iterator[Lines | Rows]:
        for source in inputs.sources(options, _CONTENTS.get(command, "words")):
            if command == "stem" and source.table:
                yield from source.rows_to_rewrite()
            else:
                yield from source.batches()

    work = partial(_answers, _answer(command, options), _JOINTS.get(command, "\n"))
    inputs.write_each(options, work, parts())


@lru_cache(1)
def _memo(answer: Answer) -> Memo:
    return Memo(answer, 100_000)


def _answers(answer: Answer, joint: str, part: Lines | Rows) -> str:
    answer = _memo(answer).get
    if isinstance(part, Rows):
        return part.rewritten(lambda cell: answer(cell)[:-1])
    text = "".join(inputs.answered(answer, part))
    return text[:-1] + joint if text and part.goes_on else text


def _paradigm(options: argparse.Namespace) -> None:
    if (options.text is None) == (not options.root):
        options.usage_error("give a root, by itself or with -t")
    rows = [("word", "analysis", "class", "gloss", "weight")]
    for top in arguments.family(options, " ".join(options.root) or options.text):
        for depth, form in top.walk():
            cells = str(form), form.upos, form.gloss or "", f"{form.weight:.2f}"
            rows.append(("  " * depth + form.word, *cells))
    streams.write(options.output, [streams.aligned(rows, left=4)])
