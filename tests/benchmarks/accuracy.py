"""Measures what a treebank's lemmas do not: informal words, names and dictionary words.

    python tests/benchmarks/accuracy.py DATA [--errors]

DATA is a folder with the corpora that docs/figures.md names.
"""

import argparse
import csv
import re
from pathlib import Path

from spylls.hunspell import Dictionary

import morphind


def treebank_words(path):
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
    return [(row[1], row[3]) for row in rows if row[0].isdigit()]


def informal_words(data):
    """IndoCollex's affixation rows: does the informal word get the root of its formal word?"""
    with (data / "indocollex/informal_to_formal.dev.csv").open(encoding="utf-8") as stream:
        rows = [row for row in csv.DictReader(stream) if row["transformation"] == "affixation"]
    pairs = [(row["transformed"], row["original-for"]) for row in rows]
    return {word: morphind.stem(word) == morphind.stem(formal) for word, formal in pairs}


def names(data):
    """Proper nouns that no corpus and no spelling dictionary has in lower case."""
    speller = Dictionary.from_files(str(data / "hunspell-id/id_ID"))
    common = {word for path in data.glob("ud-*/*.conllu") for word, _ in treebank_words(path)}
    common |= set((data / "text/news.kumparan.tok.txt").read_text("utf-8").split())
    found = {
        word
        for word, upos in treebank_words(data / "ud-gsd/id_gsd-ud-test.conllu")
        if upos == "PROPN" and word.isalpha() and word.istitle()
        if word.lower() not in common and not speller.lookup(word.lower())
    }
    return {word: morphind.stem(word) == word for word in sorted(found)}


def dictionary_words(data):
    """The affixed words of the parallel corpora that the spelling dictionary accepts."""
    speller = Dictionary.from_files(str(data / "hunspell-id/id_ID"))
    text = " ".join(path.read_text("utf-8") for path in data.glob("parallel/*.id"))
    words = sorted(set(re.findall(r"\b[a-z]+(?:-[a-z]+)?\b", text)))
    strict = morphind.Analyzer(guess=False)
    return {
        word: bool(strict.analyze(word))
        for word in words
        if "-" not in word and speller.lookup(word) and not speller.dic.homonyms(word)
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the words that go wrong")
    options = parser.parse_args()
    for measure in (informal_words, names, dictionary_words):
        results = measure(options.data)
        share = 100 * sum(results.values()) / len(results)
        print(f"{measure.__name__.replace('_', ' ')}: {share:.2f}% of {len(results):,}")
        if options.errors:
            print(
                *(f"{word}:{morphind.stem(word)}" for word, right in results.items() if not right)
            )


if __name__ == "__main__":
    main()
