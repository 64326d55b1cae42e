"""Measures the accuracy figures of docs/figures.md.

    python tests/benchmarks/accuracy.py DATA [--errors]

DATA is a folder with the corpora that docs/figures.md names.
"""

import argparse
import csv
import re
from collections import defaultdict
from pathlib import Path

import conllu
import simplemma
import Stemmer
from Sastrawi.Stemmer.StemmerFactory import StemmerFactory
from spylls.hunspell import Dictionary

import morphind

CLITICS = {"ku", "kau", "mu", "nya", "lah", "kah", "tah", "pun"}


def treebank_tokens(path):
    """Each token as it is written, with the word that is its host and all its words."""
    for sentence in conllu.parse(path.read_text("utf-8")):
        words = {word["id"]: word for word in sentence if isinstance(word["id"], int)}
        for token in sentence:
            span = token["id"] if isinstance(token["id"], tuple) else (token["id"],)
            if parts := [words.pop(n) for n in range(span[0], span[-1] + 1) if n in words]:
                hosts = [word for word in parts if bare(word["form"]) not in CLITICS]
                yield token["form"], (hosts or parts)[0], parts


def bare(text):
    return text.lower().replace("-", "").replace(" ", "")


def is_scored(form, host):
    common = host["upos"] not in ("PROPN", "X", "PUNCT", "NUM", "SYM")
    return common and re.fullmatch("[A-Za-z]+(-[A-Za-z]+)*", form)


def report_treebank(data):
    lemmas = defaultdict(set)
    for path in data.glob("ud-*/*.conllu"):
        for form, host, _ in treebank_tokens(path):
            if is_scored(form, host):
                lemmas[form.lower()].add(bare(host["lemma"]))
    pud = treebank_tokens(data / "ud-pud/id_pud-odd.conllu")
    tokens = [(form, parts) for form, host, parts in pud if is_scored(form, host)]

    snowball = Stemmer.Stemmer("indonesian")
    stemmers = {
        "morphind": morphind.stem,
        "PySastrawi": StemmerFactory().create_stemmer().stem,
        "simplemma": lambda word: simplemma.lemmatize(word, "id"),
        "PyStemmer": lambda word: snowball.stemWord(word.lower()),
    }
    for name, stem in stemmers.items():
        right = sum(bare(stem(form)) in lemmas[form.lower()] for form, _ in tokens)
        print(f"roots, {name}: {right / len(tokens):.2%} of {len(tokens):,}")

    readings = [morphind.analyze(form) for form, _ in tokens]
    known = sum(any(r.source != "guess" for r in found) for found in readings)
    print(f"coverage: {known / len(tokens):.2%}")
    print(f"readings for each token: {sum(map(len, readings)) / len(tokens):.2f}")
    gold = {(n, *(bare(word["form"]) for word in parts)) for n, (_, parts) in enumerate(tokens)}
    ours = {(n, *map(bare, morphind.segment(form, "clitic"))) for n, (form, _) in enumerate(tokens)}
    gold, ours = ({split for split in splits if len(split) > 2} for splits in (gold, ours))
    print(f"clitic F1: {2 * len(gold & ours) / (len(gold) + len(ours)):.2%}")


def treebank_words(path):
    return [(word["form"], word["upos"]) for *_, parts in treebank_tokens(path) for word in parts]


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
    report_treebank(options.data)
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
