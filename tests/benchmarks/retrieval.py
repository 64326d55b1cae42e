"""Scores ways to index a collection, by the mean reciprocal rank of lower-case queries under BM25.

python tests/benchmarks/retrieval.py FOLDER

FOLDER has passages.tsv (number, text) and queries.tsv (name, text, the number of its passage).
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import bm25s
import Stemmer

import morphind

sys.path.append(str(Path(__file__).parent.parent))
import lucene

DEPTH = 100
WORDS = re.compile(r"\w+").findall


def mrr(rankings, answers):
    pairs = zip(map(list, rankings), answers, strict=True)
    return 100 * sum(1 / (1 + found.index(n)) for found, n in pairs if n in found) / len(answers)


def ranked(tokens, passages, queries):
    retriever = bm25s.BM25(k1=1.2)
    retriever.index(list(map(tokens, passages)), show_progress=False)
    return retriever.retrieve(list(map(tokens, queries)), k=DEPTH, show_progress=False)[0]


def agreement(folder, passages):
    """The share of a text's words that the export treats as `terms` does."""
    roots = dict(row.split("\t") for row in (folder / "stemdict.txt").read_text().splitlines())
    stop_words = set((folder / "stopwords.txt").read_text().split())
    words = [word for passage in passages for word in WORDS(passage.lower())]
    theirs = ([] if word in stop_words else [roots.get(word, word)] for word in words)
    ours = (morphind.terms(word, drop_stop_words=True) for word in words)
    return 100 * sum(a == b for a, b in zip(theirs, ours, strict=True)) / len(words)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    passages, questions = (
        [line.split("\t") for line in (folder / name).read_text("utf-8").split("\n") if line]
        for name in ("passages.tsv", "queries.tsv")
    )
    passages = [row[1] for row in passages]
    queries, answers = [row[1].lower() for row in questions], [int(row[2]) for row in questions]
    stem, stop_words = Stemmer.Stemmer("indonesian").stemWords, set(morphind.stop_words())
    ways = {
        "No stemming": lambda text: WORDS(text.lower()),
        "Snowball, with our stop words": lambda text: stem(
            [word for word in WORDS(text.lower()) if word not in stop_words]
        ),
        "`terms`, dropping stop words": lambda text: morphind.terms(text, drop_stop_words=True),
        "`index_terms`, each term once": lambda text: [
            term.text for term in dict.fromkeys(morphind.index_terms(text))
        ],
        "`index_terms`": lambda text: [term.text for term in morphind.index_terms(text)],
    }
    for name, tokens in ways.items():
        print(f"| {name} | {mrr(ranked(tokens, passages, queries), answers):.1f} |", flush=True)
    with tempfile.TemporaryDirectory() as export:
        command = [sys.executable, "-m", "morphind", "export", "--format", "lucene", "-o", export]
        subprocess.run(command, check=True)
        analyzers = {"Lucene's Indonesian analyzer": "stock", "Lucene, with our export": export}
        for name, analyzer in analyzers.items() if lucene.IS_INSTALLED else ():
            rankings = [numbers for numbers, _ in lucene.search(analyzer, passages, queries)]
            print(f"| {name} | {mrr(rankings, answers):.1f} |", flush=True)
        print(f"The export agrees with `terms` on {agreement(Path(export), passages):.1f}%.")


if __name__ == "__main__":
    main()
