"""Estimates the costs of rules/habits.tsv from pairs of typed and standard words.

    python tests/benchmarks/habit_costs.py DATA

DATA has the training parts of indocollex/ and stif/. Each distinct pair is explained by its
cheapest habits. A habit's cost is the negative log of how often it is used where it could be,
smoothed towards a small share. The table is written to standard output, with the new costs.
"""

import argparse
import csv
import math
from collections import Counter
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from morphind.fst.search import context_bit
from morphind.grammar.sources.files import HABITS, Sources
from morphind.grammar.sources.habits import edits

PRIOR_CHANCES, PRIOR_SHARE = 20, 0.03
HIGHEST = 6


def pairs(data):
    with (data / "indocollex/informal_to_formal.train.csv").open(encoding="utf-8") as stream:
        found = {(row["transformed"], row["original-for"]) for row in csv.DictReader(stream)}
    texts = ((data / f"stif/train.{side}").read_text("utf-8") for side in ("inf", "for"))
    for typed, standard in zip(*(map(str.split, text.splitlines()) for text in texts), strict=True):
        for change, a, b, c, d in SequenceMatcher(None, typed, standard).get_opcodes():
            if change == "replace" and b - a == d - c:
                found.update(zip(typed[a:b], standard[c:d], strict=True))
    return sorted(found)


def fits(text, start, letters, left, right):
    sides = context_bit(text, start - 1) & left and context_bit(text, start + len(letters)) & right
    return sides and text.startswith(letters, start)


def explained(typed, standard, rules):
    """The rows of the cheapest habits that lead from one to the other, if any do."""

    @cache
    def rest(i, j):
        if (i, j) == (len(typed), len(standard)):
            return 0, ()
        ways = [rest(i + 1, j + 1)] if typed[i : i + 1] == standard[j : j + 1] else []
        for place, (meant, written, left, right, cost) in rules:
            if standard.startswith(meant, j) and fits(typed, i, written, left, right):
                more, places = rest(i + len(written), j + len(meant))
                ways.append((cost + more, (place, *places)))
        return min(ways, default=(math.inf, ()))

    cost, places = rest(0, 0)
    return places if cost < math.inf and len(places) <= 4 else ()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    sources = Sources(Path(__file__).parents[2])
    rules = list(edits(sources, HABITS))
    uses, chances = Counter(), Counter()
    for typed, standard in pairs(parser.parse_args().data):
        if places := explained(typed, standard, rules):
            uses.update(places)
            chances.update(
                place
                for at in range(len(standard) + 1)
                for place in {p for p, (s, _, a, b, _) in rules if fits(standard, at, s, a, b)}
            )
    for place, line in list(sources.lines(HABITS))[:-1]:
        cells = line.split("\t")
        if len(cells) > 3:
            seen = uses[place] + PRIOR_CHANCES * PRIOR_SHARE
            share = seen / (max(chances[place], uses[place]) + PRIOR_CHANCES)
            cells[3] = f"{min(round(-math.log(share) * 4) / 4, HIGHEST):g}"
        print("\t".join(cells))


if __name__ == "__main__":
    main()
