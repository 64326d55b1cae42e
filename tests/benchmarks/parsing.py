"""Scores and times the parser on a treebank.

    python tests/benchmarks/parsing.py TREES [--model PATH]

The score is the F1 of labelled brackets, with punctuation and the top bracket counted. A bracket is
placed by its characters, so that raw text can be scored however it is tokenized.
"""

import argparse
import re
import tempfile
import time
from collections import Counter
from pathlib import Path

from timing import measured

from morphind import Parser
from morphind.syntax.training.treebank import read_trees

BRACKETS = {"-LRB-": "(", "-RRB-": ")"}


def brackets(tree, start=0):
    if not tree.children:
        return Counter(), start + len(BRACKETS.get(tree.word, tree.word))
    found, end = Counter(), start
    for child in tree.children:
        inner, end = brackets(child, end)
        found.update(inner)
    found[tree.label, start, end] += 1
    return found, end


def f1(gold, parsed):
    parsed = list(read_trees("the output", parsed))
    pairs = [(brackets(a)[0], brackets(b)[0]) for a, b in zip(gold, parsed, strict=True)]
    right = sum((a & b).total() for a, b in pairs)
    recall, precision = (100 * right / sum(pair[n].total() for pair in pairs) for n in (0, 1))
    return f"F1 {2 / (1 / recall + 1 / precision):.2f} (P {precision:.2f}, R {recall:.2f})"


def as_typed(tree):
    """The sentence with its clitics, hyphens and punctuation joined on again."""
    text = " ".join(BRACKETS.get(leaf.word, leaf.word) for leaf in tree.leaves())
    text = re.sub(r"(?<=\w) - (?=\w)", "-", text)
    text = re.sub(r'" (.*?) "', r'"\1"', text)
    return re.sub(r"(?<=\w) (?=nya\b)| (?=[,.:;?!)])|(?<=\() ", "", text)


def main():
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("trees", type=Path)
    arguments.add_argument("--model")
    options = arguments.parse_args()
    gold = list(read_trees(options.trees, options.trees.read_text("utf-8").splitlines()))
    tokens = [" ".join(leaf.word for leaf in tree.leaves()) for tree in gold]
    parser = Parser(options.model)
    for title, lines in (("tokens", tokens), ("raw text", list(map(as_typed, gold)))):
        start = time.perf_counter()
        parsed = [parser.parse(line, pretokenized=lines is tokens) for line in lines]
        rate = len(lines) / (time.perf_counter() - start)
        print(f"from {title}: {f1(gold, parsed)}, {rate:.0f} sentences a second")
    model = ["--parser", options.model] if options.model else []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text.txt")
        for lines in (tokens[:1], tokens):
            path.write_text("\n".join(lines), "utf-8")
            seconds, megabytes = measured("parse", *model, path)
            print(f"morphind parse on {len(lines)} lines: {seconds:.2f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
