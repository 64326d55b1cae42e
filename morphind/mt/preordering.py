"""Applies a scheme to a line that has been parsed and made more like English."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from morphind.mt import schemes
from morphind.mt.preparing import Preparer, Style
from morphind.mt.schemes import Scheme

if TYPE_CHECKING:
    from morphind.syntax.parser import Parser
    from morphind.syntax.preordering import Preorderer
    from morphind.syntax.trees import Tree


class Preordered(NamedTuple):
    """A line, its tree, and for each token its word's place in the output of `clitics`."""

    text: str
    tree: str
    order: tuple[int, ...]


def preorder(
    line: str,
    scheme: str | Scheme = "clitics",
    *,
    head_final: bool = True,
    lexical: bool = False,
    pretokenized: bool = False,
    lower: bool = False,
    escape: bool = False,
    parser: "Parser | None" = None,
) -> Preordered:
    """A line with the heads of its noun phrases last: 'buku kecilku' gives 'ku kecil buku'."""
    style = Style(pretokenized, lower, escape)
    splitter, parser, steps, writer = _stages(scheme, style, parser)
    words = splitter.line(line).split()
    if not words:
        return Preordered("", "", ())
    tree = steps.apply(parser.tree(words), head_final, lexical)
    for leaf in tree.leaves():
        if not leaf.is_pseudoword:
            words[leaf.place] = leaf.word
    written = writer.each(words)

    def rewritten(tree: "Tree") -> "Iterator[Tree]":
        if tree.children:
            yield tree._replace(
                children=tuple(part for c in tree.children for part in rewritten(c))
            )
        elif tree.is_pseudoword:
            yield tree._replace(word=writer.symbol(tree.word))
        else:
            yield from (tree._replace(word=token) for token in written[tree.place].split())

    tree = next(rewritten(tree))
    leaves = list(tree.leaves())
    text = " ".join(leaf.word for leaf in leaves)
    return Preordered(text, str(tree), tuple(leaf.place for leaf in leaves))


@lru_cache(8)
def _stages(
    scheme: str | Scheme, style: Style, parser: "Parser | None"
) -> "tuple[Preparer, Parser, Preorderer, Preparer]":
    from morphind.syntax.parser import default_parser  # the layer is loaded only when it is used
    from morphind.syntax.preordering import Preorderer

    parser = parser or default_parser()
    tagger = parser.tagger
    splitter = Preparer(schemes.SCHEMES["clitics"], Style(style.pretokenized), tagger)
    writer = Preparer(schemes.named(scheme), style, tagger)
    return splitter, parser, Preorderer(tagger.analyzer), writer
