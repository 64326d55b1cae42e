"""Checks `morphind mt` on real text: joining, unknown words, and alignment.

    python tests/benchmarks/mt_checks.py PARALLEL TEXT...

PARALLEL is as for translation.py. Each line of TEXT is prepared and joined again.
"""

import argparse
import random
import tempfile
from pathlib import Path

import phrase_based
import translation
from timing import measured

from morphind import mt

SPLITS, HELD_OUT = 5, 1000


def round_trips(lines):
    for scheme in ("clitics", "morphs", mt.Scheme("underlying", "morph")):
        wrong = sum(mt.join(mt.prepare(s, scheme, mark=True)) != mt.prepare(s) for s in lines)
        print(f"{wrong} of {len(lines):,} lines do not join back, under {scheme}")


def held_out(lines):
    schemes = {name: mt.SCHEMES[name] for name in ("words", "clitics")}
    splits = [random.Random(seed).sample(lines, len(lines)) for seed in range(SPLITS)]
    for lower in (True, False):
        tables = [mt.stats(s[HELD_OUT:], s[:HELD_OUT], schemes, lower=lower) for s in splits]
        before, after = (sum(rows[n].oov_rate for rows in tables) / SPLITS for n in (0, 1))
        print(
            f"OOV, {lower=}: {before:.2f}% to {after:.2f}%, {100 - 100 * after / before:.1f}% less"
        )


def alignment(pairs):
    english = translation.english_tokenizer()
    sides = [mt.prepare(line) for line, _ in pairs], [english(line) for _, line in pairs]
    sure = [forward & reverse for forward, reverse in phrase_based.both_ways(*sides)]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("id", "en", "links")]
        for path, side in zip(paths, sides, strict=False):
            path.write_text("\n".join(side) + "\n", "utf-8")
        for units in ("morphemes", "words"):
            seconds, megabytes = measured(
                "mt", "align", *paths[:2], "--units", units, "-o", paths[2]
            )
            found = list(map(phrase_based.read_links, translation.lines(paths[2])))
            shared = sum(len(a & b) for a, b in zip(found, sure, strict=True))
            print(
                f"align {len(pairs):,} pairs by {units}: {seconds:.0f} s, {megabytes:.0f} MB; "
                f"{shared / sum(map(len, sure)):.1%} of eflomal's sure links, "
                f"which are {shared / sum(map(len, found)):.1%} of ours"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parallel", type=Path)
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    pairs = translation.parallel(options.parallel, "*.id")
    round_trips([line for path in options.files for line in translation.lines(path)])
    held_out(translation.lines(options.parallel / "tatoeba.id"))
    alignment(pairs)


if __name__ == "__main__":
    main()
