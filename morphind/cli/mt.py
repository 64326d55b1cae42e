"""The commands for machine translation: mt prepare, join, lattice, align and stats."""

import argparse
import re
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from morphind.cli import arguments, inputs, streams
from morphind.cli.syntax import BLOCK
from morphind.errors import MorphindError
from morphind.integrations.workers import mapped

if TYPE_CHECKING:
    from morphind.cli.arguments import Commands
    from morphind.mt import Scheme
    from morphind.tagging.tagger import Tagger

_SCHEMES = (
    "words, clitics, morphs, lemmas, modified-lemmas, pseudowords, combined, truncate or factors"
)
_STYLE = {
    "pretokenized": "the input already has spaces between its tokens",
    "lower": "write lower case",
    "escape": "escape the characters that Moses reserves",
    "mark": "mark affixes and clitics with +, for `mt join`",
}
_LINK = re.compile(r"(\d{1,9})[-?p](\d{1,9})").fullmatch


def add_commands(commands: "Commands") -> None:
    def add(
        name: str, summary: str, run: Callable[[argparse.Namespace], None], *style: str
    ) -> argparse.ArgumentParser:
        parser = arguments.add_command(commands, name, summary)
        if name in ("align", "stats"):
            (arguments.add_input if name == "align" else arguments.add_encoding)(parser)
            arguments.add_output(parser)
        else:
            arguments.add_streams(parser)
        arguments.add_tagger(parser)
        for option in style:
            parser.add_argument(f"--{option}", action="store_true", help=_STYLE[option])
        parser.set_defaults(run=run)
        return parser

    prepare = add("prepare", "tokenize each line, and apply a scheme", _prepare, *_STYLE)
    prepare.add_argument("--scheme", default="words", metavar="NAME", help=_SCHEMES)
    cuts = prepare.add_argument_group("for clitics and morphs")
    cuts.add_argument("--underlying", action="store_true", help="meN tulis, and not men ulis")
    cuts.add_argument("--rare-in", metavar="FILE", help="split only the words rare in this text")
    cuts.add_argument(
        "--rare-below", type=arguments.positive, metavar="N", help="the count that is not rare: 5"
    )
    lemmas = prepare.add_argument_group(
        "for lemmas", "FEATURES are number, voice, person and negation, with commas between."
    )
    lemmas.add_argument("--attach", metavar="FEATURES", help="keep these on the lemma")
    lemmas.add_argument("--detach", metavar="FEATURES", help="make words of these")
    lemmas.add_argument("--headwords", action="store_true", help="menulis, and not the root tulis")
    prepare.add_argument_group("for truncate").add_argument(
        "--length", type=arguments.positive, metavar="N", help="characters to keep: 6"
    )
    syntax = prepare.add_argument_group("for translating into English", "These split clitics too.")
    syntax.add_argument("--head-final", action="store_true", help="put a noun after its modifiers")
    syntax.add_argument(
        "--lexical", action="store_true", help="drop classifiers, and write PLUR and DEF"
    )
    syntax.add_argument("--trees", action="store_true", help="write bracketed trees")
    syntax.add_argument(
        "--permutation",
        type=arguments.output_path,
        metavar="PATH",
        help="write where each token came from",
    )

    add("join", "rebuild words from the pieces of `mt prepare --mark`", _join)

    lattice = add("lattice", "write each line's segmentations as a PLF lattice", _lattice, *_STYLE)
    lattice.add_argument(
        "--nbest", type=arguments.positive, default=5, metavar="N", help="for each word: 5"
    )

    align = add("align", "link the words of tokenized text to those of its translation", _align)
    align.epilog = "Give two files, the Indonesian first, or one with ||| between the two sides."
    align.add_argument("--units", choices=["morphemes", "words"], default="morphemes")
    align.add_argument("--iterations", type=arguments.positive, default=5, metavar="N")

    stats = add("stats", "compare the schemes on your own text", _stats, "pretokenized", "lower")
    stats.add_argument("train", nargs="?", metavar="TRAIN", help="the Indonesian training text")
    stats.add_argument("test", nargs="?", metavar="TEST", help="the Indonesian test text")
    stats.add_argument("--scheme", action="append", metavar="NAME", help="default: all of them")
    stats.add_argument("--plot", type=Path, metavar="PATH", help="also draw a PNG, SVG or PDF")
    stats.add_argument(
        "--links", action="append", metavar="FILE", help="count the crossings in an alignment"
    )


def _prepare(options: argparse.Namespace) -> None:
    from morphind.mt import prepare

    arguments.check_outputs_differ(options, "permutation")
    tagger = arguments.tagger(options)
    style = {name: getattr(options, name) for name in _STYLE}
    try:
        scheme = _scheme(options, tagger)
        rewrite = partial(prepare, scheme=scheme, tagger=tagger, **style)
        rewrite(line="")
    except ValueError as error:
        options.usage_error(str(error))
    if not (options.head_final or options.lexical or options.trees or options.permutation):
        inputs.each_line(options, rewrite)
    elif style.pop("mark"):
        options.usage_error("--mark is for text that is joined again, which a parsed line is not")
    else:
        _preorder(options, scheme, tagger, style)


def _preorder(
    options: argparse.Namespace, scheme: "Scheme", tagger: "Tagger", style: dict[str, Any]
) -> None:
    from morphind.mt import preorder
    from morphind.syntax.parser import Parser

    steps = {"head_final": options.head_final, "lexical": options.lexical}
    rewrite = partial(preorder, scheme=scheme, parser=Parser(tagger=tagger), **steps, **style)
    batches = mapped(
        partial(inputs.answered, rewrite),
        inputs.sentence_batches(options, size=BLOCK),
        options.jobs,
    )
    with streams.opened(options.permutation) if options.permutation else nullcontext() as orders:

        def lines() -> Iterator[str]:
            for text, tree, order in chain.from_iterable(batches):
                if orders:
                    orders.write(" ".join(map(str, order)).encode() + b"\n")
                yield (tree if options.trees else text) + "\n"

        streams.write(options.output, lines())


def _scheme(options: argparse.Namespace, tagger: "Tagger") -> "Scheme":
    from dataclasses import replace

    from morphind.mt import schemes, statistics

    scheme = schemes.named(options.scheme)
    for option, fits, needs in (
        ("underlying", scheme.level == "morph", "--scheme morphs"),
        ("rare_in", scheme.level, "--scheme clitics or morphs"),
        ("rare_below", options.rare_in, "--rare-in, which names the text to count in"),
        ("headwords", scheme.form == "root", "a scheme of lemmas"),
        ("length", scheme.length, "--scheme truncate"),
    ):
        if getattr(options, option) and not fits:
            raise ValueError(f"--{option.replace('_', '-')} goes with {needs}")
    changes: dict[str, Any] = {"length": options.length or scheme.length}
    if options.underlying or options.headwords:
        changes["form"] = "underlying" if options.underlying else "headword"
    if options.attach is not None or options.detach is not None:
        changes["attach"], changes["detach"] = (
            tuple((features or "").lower().replace(",", " ").split())
            for features in (options.attach, options.detach)
        )
    if options.rare_in:
        changes["whole"] = statistics.frequent_words(
            inputs.sentences(options, options.rare_in),
            options.rare_below or statistics.RARE,
            pretokenized=options.pretokenized,
            tagger=tagger,
        )
    return replace(scheme, **changes)


def _join(options: argparse.Namespace) -> None:
    from morphind.mt import join

    inputs.each_line(options, partial(join, tagger=arguments.tagger(options)), "lines")


def _lattice(options: argparse.Namespace) -> None:
    from morphind.mt import lattice

    style = {name: getattr(options, name) for name in _STYLE}
    inputs.each_line(
        options, partial(lattice, nbest=options.nbest, tagger=arguments.tagger(options), **style)
    )


def _align(options: argparse.Namespace) -> None:
    from morphind.mt import align

    if len(options.files) > 2:
        options.usage_error("give two files, the Indonesian first, or one with ||| in each line")
    pairs = _side_by_side(options) if len(options.files) == 2 else _halves(options)
    lines = align(pairs, options.units, options.iterations, tagger=arguments.tagger(options))
    text = "".join(" ".join([f"{i}-{j}" for i, j in line]) + "\n" for line in lines)
    streams.write(options.output, [text])


def _side_by_side(options: argparse.Namespace) -> Iterator[tuple[str, str]]:
    sides = [inputs.sentences(options, name) for name in options.files]
    for count, (first, second) in enumerate(zip_longest(*sides)):
        if first is None or second is None:
            short, long = options.files if first is None else reversed(options.files)
            raise MorphindError(f"{long}:{count + 1}: {short} has only {count} lines to pair with")
        yield first, second


def _halves(options: argparse.Namespace) -> Iterator[tuple[str, str]]:
    name = options.files[0] if options.files else "the input"
    for number, line in enumerate(inputs.sentences(options), 1):
        first, bars, second = line.partition("|||")
        if line.strip() and (not bars or "|||" in second):
            raise MorphindError(
                f"{name}:{number}: a line needs one ||| between its two sides; or give two files"
            )
        yield first, second


def _stats(options: argparse.Namespace) -> None:
    if not options.test and (options.train or options.plot or not options.links):
        options.usage_error("give a training text and a test text, or --links")
    arguments.check_plot(options)
    tables = [_crossings(options)] if options.links else []
    tables[:0] = [_vocabularies(options)] if options.test else []
    streams.write(options.output, ["\n".join(streams.aligned(table, left=1) for table in tables)])


def _vocabularies(options: argparse.Namespace) -> list[list[str]]:
    from morphind.mt import schemes, stats

    try:
        chosen = {name: schemes.named(name) for name in options.scheme or ()}
    except ValueError as error:
        options.usage_error(str(error))
    train, test = (_not_empty(options, name) for name in (options.train, options.test))
    style = {"pretokenized": options.pretokenized, "lower": options.lower}
    rows = stats(train, test, chosen, tagger=arguments.tagger(options), **style)
    if options.plot:
        from morphind.mt.plot import plot

        with streams.opened(options.plot) as stream:
            plot(rows, stream, options.plot.suffix[1:].lower())
    cells = [[name, *map(str, counts), f"{rate:.2f}"] for name, *counts, rate in rows]
    return [["scheme", "tokens", "types", "rare types", "OOV %"], *cells]


def _crossings(options: argparse.Namespace) -> list[list[str]]:
    from morphind.mt import crossing_links

    table = [["alignment", "links", "crossing %", "lines without crossing %"]]
    for name in options.links:
        links = crossing = lines = monotone = 0
        for number, line in enumerate(_not_empty(options, name), 1):
            matches = [_LINK(link) for link in line.split()]
            if not all(matches):
                raise MorphindError(f"{name}:{number}: links are written as 0-0 1-2")
            pairs = {(int(match[1]), int(match[2])) for match in matches if match}
            count = len(crossing_links(pairs))
            links, crossing = links + len(pairs), crossing + count
            lines, monotone = lines + bool(pairs), monotone + (bool(pairs) and not count)
        table.append(
            [name, str(links), f"{100 * crossing / links:.2f}", f"{100 * monotone / lines:.2f}"]
        )
    return table


def _not_empty(options: argparse.Namespace, name: str) -> Iterator[str]:
    is_empty = True
    for line in inputs.sentences(options, name):
        is_empty = is_empty and not line.strip()
        yield line
    if is_empty:
        raise MorphindError(f"{name}: there is no text in it")
