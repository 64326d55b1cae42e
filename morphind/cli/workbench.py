"""The commands that look into a compiled grammar: explain, and grammar diff, suggest and draw."""

import argparse
from collections import Counter
from typing import TYPE_CHECKING

from morphind import Analyzer
from morphind.analyzer.grammar import Grammar
from morphind.cli import arguments, inputs, streams
from morphind.errors import MorphindError, require

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands
    from morphind.workbench.workings import Workings


def add_commands(commands: "Commands", actions: "Commands") -> None:
    explain = arguments.add_command(commands, "explain", "show how the grammar reads a word")
    explain.add_argument("word", metavar="WORD", nargs="+")
    explain.set_defaults(run=_explain)

    diff = arguments.add_command(
        actions, "diff", "list the words that two grammars read differently"
    )
    for name in ("old", "new"):
        diff.add_argument(name, metavar=name.upper(), help="a file from `build -o`, or: shipped")
    arguments.add_input(diff)
    arguments.add_column(diff)
    diff.set_defaults(run=_diff)

    suggest = arguments.add_command(actions, "suggest", "report coverage, and the missing roots")
    arguments.add_input(suggest)
    arguments.add_column(suggest)
    suggest.set_defaults(run=_suggest)

    draw = arguments.add_command(actions, "draw", "picture a word's paths, a family or a rule")
    subject = draw.add_mutually_exclusive_group(required=True)
    subject.add_argument("word", metavar="WORD", nargs="?")
    subject.add_argument("--rule", metavar="NAME", help="a part of the rule's name")
    subject.add_argument("--family", metavar="ROOT", help="the words that are built on a root")
    draw.set_defaults(run=_draw)

    for parser in (explain, diff, suggest, draw):
        arguments.add_output(parser)
        if parser is not diff:
            arguments.add_analyzer(parser)


def _workings(options: argparse.Namespace) -> "Workings":
    from morphind.workbench.workings import Workings

    return Workings(Grammar.open(options.grammar))


def _word(text: str) -> str:
    if not text.strip():
        raise MorphindError("the word is empty")
    return text.strip()


def _explain(options: argparse.Namespace) -> None:
    from morphind.workbench.explain import explain

    analyzer = arguments.analyzer(options)
    word = _word(" ".join(options.word))
    streams.write(options.output, explain(analyzer, _workings(options), word))


def _diff(options: argparse.Namespace) -> None:
    from morphind.workbench.diff import KINDS, differences

    old, new = (Analyzer(grammar=None if p == "shipped" else p) for p in (options.old, options.new))
    counts = inputs.word_counts(options, new)
    tally: Counter[str] = Counter()
    streams.write(options.output, differences(old, new, counts, tally))
    streams.report(f"Of {len(counts):,} words: " + ", ".join(f"{tally[k]:,} {k}" for k in KINDS))


def _suggest(options: argparse.Namespace) -> None:
    from morphind.workbench.suggest import report

    analyzer = arguments.analyzer(options)
    counts = inputs.word_counts(options, analyzer)
    streams.write(options.output, report(analyzer, _workings(options), counts))


def _draw(options: argparse.Namespace) -> None:
    require("drawing", "grammar", "pyfoma")
    from morphind.workbench import draw

    if options.family is not None:
        tops = arguments.family(options, _word(options.family))
        picture = draw.draw_family([pair for top in tops for pair in top.walk()])
    elif options.rule is None:
        readings = arguments.analyzer(options).analyze(_word(options.word))
        picture = draw.draw_word(_workings(options), readings)
    else:
        picture = draw.draw_rule(_workings(options), options.rule)
    streams.write(options.output, [picture])
