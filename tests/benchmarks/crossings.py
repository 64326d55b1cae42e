"""Measures how much preordering cuts the crossing links in automatic alignments.

    python tests/benchmarks/crossings.py PARALLEL

PARALLEL is as for translation.py. Each text is aligned anew by eflomal, which favours links in
order, so the links of the unordered text are also carried over by the permutation.
"""

import argparse
from pathlib import Path

import phrase_based
import translation

from morphind import mt


def report(title, alignments, baseline=None):
    links = sum(map(len, alignments))
    crossing = sum(len(mt.crossing_links(line)) for line in alignments)
    pairs = sum(i < k and j > m for line in alignments for i, j in line for k, m in line)
    figures = crossing / links, pairs / links
    cuts = [
        f" ({new / old - 1:+.1%})" for new, old in zip(figures, baseline or figures, strict=True)
    ]
    print(
        f"{title:42}{links:9,} links, {figures[0]:.1%} crossing{cuts[0]}, "
        f"{figures[1]:.3f} crossing pairs for each link{cuts[1]}"
    )
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parallel", type=Path)
    pairs = translation.parallel(parser.parse_args().parallel, "bppt-*.id")
    tokenize = translation.english_tokenizer()
    english = [tokenize(line) for _, line in pairs]

    def aligned(lines):
        both = phrase_based.both_ways(lines, english)
        return {
            "eflomal, sure links": [forward & reverse for forward, reverse in both],
            "eflomal, grow-diag-final-and": [phrase_based.symmetrized(*pair) for pair in both],
            "mt align": mt.align(zip(lines, english, strict=True)),
        }

    preordered = [mt.preorder(line) for line, _ in pairs]
    before = aligned([mt.prepare(line, "clitics") for line, _ in pairs])
    after = aligned([line.text for line in preordered])
    for name, links in before.items():
        baseline = report(name, links)
        report("  --head-final, aligned anew", after[name], baseline)
        carried = [
            {(line.order.index(i), j) for i, j in old}
            for line, old in zip(preordered, links, strict=True)
        ]
        report("  --head-final, links carried over", carried, baseline)


if __name__ == "__main__":
    main()
