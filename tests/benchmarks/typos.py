"""Measures `correct` beside symspellpy, on one-edit typos of common words.

    python tests/benchmarks/typos.py COUNTS [--errors]

COUNTS is a list of words and counts, commonest first. symspellpy gets its first 50,000. The typos
are made from those of its first 5,000 that morphind knows as standard: a letter is left out, added
or changed at random, or two change places. A typo that either one knows as a word is drawn again.
"""

import argparse
import random
import string
import time
from pathlib import Path

from symspellpy import SymSpell, Verbosity

import morphind

TYPOS = 3000


def mistyped(word, choice):
    at, letter = choice(range(len(word) - 1)), choice(string.ascii_lowercase)
    start, this, following, rest = word[:at], word[at], word[at + 1], word[at + 2 :]
    middles = [following, letter + this + following, letter + following, following + this]
    return start + choice(middles) + rest


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("counts", type=Path)
    parser.add_argument("--errors", action="store_true", help="list morphind's wrong suggestions")
    options = parser.parse_args()
    rows = [line.split() for line in options.counts.read_text("utf-8").splitlines()[:50_000]]
    speller = SymSpell()
    for word, count in rows:
        speller.create_dictionary_entry(word, round(float(count)))
    common = [word for word, _ in rows[:5000] if len(word) > 3 and word.isalpha()]
    common = [w for w in common if (a := morphind.analyze(w)[0]).standard == w and a.upos != "X"]
    choice, typos = random.Random(0).choice, {}
    while len(typos) < TYPOS:
        word = choice(common)
        best = morphind.analyze(typo := mistyped(word, choice))[0]
        if typo not in speller.words and (best.source, best.standard) != ("lexicon", typo):
            typos[typo] = word

    corrector = morphind.Analyzer()  # with empty caches
    corrector.correct("pemerintha")
    contestants = {
        "morphind": corrector.correct,
        "symspellpy": lambda typo: [found.term for found in speller.lookup(typo, Verbosity.TOP)],
    }
    for name, correct in contestants.items():
        start = time.perf_counter()
        firsts = {typo: correct(typo)[:1] for typo in typos}
        rate = TYPOS / (time.perf_counter() - start)
        wrong = [f"{t}:{''.join(f)}≠{typos[t]}" for t, f in firsts.items() if f != [typos[t]]]
        print(f"{name}: {1 - len(wrong) / TYPOS:.1%} right first, {rate:,.0f} typos a second")
        if options.errors and name == "morphind":
            print(*wrong)


if __name__ == "__main__":
    main()
