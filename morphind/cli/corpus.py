"""The commands for linguists: find, count and gloss."""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from morphind.cli import arguments, inputs, streams
from morphind.integrations.workers import mapped
from morphind.text.lines import Lines
from morphind.text.output import printable, table_row, width

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands
    from morphind.corpus.counting import Count, Tallier, Tally
    from morphind.corpus.glossing import Glosser
    from morphind.corpus.query import Searcher

_QUERY = {
    "root": "such as tulis",
    "affix": "a prefix, suffix or circumfix, such as meN-, -kan or ke-an",
    "meaning": "the gloss of an affix, such as CAUS",
    "reduplication": "any, or a pattern such as echo",
    "clitic": "any, or one such as nya",
    "upos": "a word class, such as VERB",
    "source": "lexicon, productive, user or guess",
}
_VALENCES = {"transitive": True, "intransitive": False}
_HIT_COLUMNS = ("file", "line", "left", "word", "right", "upos", "analysis")
_COUNT_COLUMNS = ("tokens", "types", "hapaxes", "productivity")


def add_commands(commands: "Commands") -> None:
    find = arguments.add_command(commands, "find", "list each use of some words, in its context")
    count = arguments.add_command(commands, "count", "count roots, affixes and the like")
    gloss = arguments.add_command(commands, "gloss", "write interlinear text")
    for parser, run in ((find, _find), (count, _count), (gloss, _gloss)):
        arguments.add_streams(parser)
        arguments.add_tagger(parser)
        parser.set_defaults(run=run)
    for parser in (find, count):
        query = parser.add_argument_group("the words to take")
        for name, meaning in _QUERY.items():
            query.add_argument(f"--{name}", help=meaning)
        query.add_argument("--valence", choices=_VALENCES, help="of a verb")
    count.add_argument(
        "--by",
        default="root",
        metavar="KEY",
        help="root (the default), headword, word, affix, pattern, meaning, reduplication, clitic, "
        "upos, source, or unlisted for new rows of derivations.tsv",
    )
    count.add_argument("--plot", type=Path, metavar="PATH", help="also draw a PNG, SVG or PDF")
    gloss.add_argument("--format", choices=["text", "html", "latex"], default="text")


def _searcher(options: argparse.Namespace) -> "Searcher":
    from morphind.corpus.query import Searcher, Wanted

    fields = {name: getattr(options, name) for name in _QUERY}
    query = Wanted(**fields, transitive=_VALENCES.get(options.valence))
    return Searcher(arguments.tagger(options), query)


def _batches(options: argparse.Namespace) -> Iterator[Lines]:
    return (batch for source in inputs.sources(options, "cells") for batch in source.batches())


def _find(options: argparse.Namespace) -> None:
    if not any(getattr(options, name) for name in (*_QUERY, "valence")):
        options.usage_error("say what to find, such as --root tulis or --affix ke-an")
    is_aligned = streams.is_read_by_a_person(options)
    work = partial(_hits, _searcher(options), is_aligned)
    parts = mapped(work, _batches(options), options.jobs)
    first = next(parts, "")  # so that a file which cannot be read leaves no title behind
    streams.write(
        options.output, chain([] if is_aligned else [table_row(_HIT_COLUMNS)], [first], parts)
    )


def _hits(searcher: "Searcher", is_aligned: bool, batch: Lines) -> str:
    from morphind.corpus.concordance import CONTEXT, hits

    rows = []
    for line, left, word, right, analysis, upos in hits(searcher, batch.lines, batch.number):
        if is_aligned:
            left, rest = printable(left.rstrip()), printable(f"{word}  {right.lstrip()}")
            padding = " " * (CONTEXT - width(left))
            rows.append(f"{batch.name}:{line:<7}{padding}{left}  {rest}\n")
        else:
            rows.append(
                table_row([batch.name, line, left.strip(), word, right.strip(), upos, analysis])
            )
    return "".join(rows)


def _count(options: argparse.Namespace) -> None:
    from morphind.corpus.counting import UNLISTED, Tallier, counts

    arguments.check_plot(options)
    tally: Tally = Counter()
    work = partial(_tally, Tallier(_searcher(options), options.by))
    for part in mapped(work, _batches(options), options.jobs):
        tally.update(part)
    rows = counts(tally)
    if options.plot:
        from morphind.corpus.plot import plot

        with streams.opened(options.plot) as stream:
            plot(rows, stream, options.plot.suffix[1:].lower())
    if options.by == UNLISTED:
        text = "".join(
            f"! Tokens of each: {tokens}\n" + "".join(f"{row.key}\tC\n" for row in group)
            for tokens, group in groupby(rows, attrgetter("tokens"))
        )
    else:
        table = [[options.by, *_COUNT_COLUMNS], *map(_cells, rows)]
        is_aligned = streams.is_read_by_a_person(options)
        text = streams.aligned(table, left=1) if is_aligned else "".join(map(table_row, table))
    streams.write(options.output, [text])


def _tally(tallier: "Tallier", batch: Lines) -> "Tally":
    return tallier.tally(batch.lines)


def _cells(row: "Count") -> list[str]:
    return [printable(row.key), *map(str, row[1:]), f"{row.productivity:.3f}"]


def _gloss(options: argparse.Namespace) -> None:
    from morphind.corpus.glossing import Glosser

    work = partial(_glossed, Glosser(arguments.tagger(options), options.format))
    inputs.write_each(options, work, _batches(options))


def _glossed(glosser: "Glosser", batch: Lines) -> str:
    return "".join(glosser.sentences(batch.lines))
