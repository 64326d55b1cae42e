"""Scores the tagger on treebanks, from their raw text, with udeval.

python tests/benchmarks/tagging_accuracy.py [--model PATH] CONLLU...
"""

import argparse
import io
import re
from pathlib import Path

from udtools import udeval

import morphind
from morphind.tagging import formats

MEASURES = ["Tokens", "Sentences", "Words", "UPOS", "UFeats", "Lemmas"]


def with_flat_trees(conllu):
    """udeval wants a tree, so each word depends on the first."""
    return re.sub(
        r"^(\d+)((?:\t[^\t]*){5})\t_\t_",
        lambda row: f"{row[1]}{row[2]}\t{int(row[1] != '1')}\tdep",
        conllu,
        flags=re.M,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--model")
    options = parser.parse_args()
    tagger = morphind.Tagger(model=options.model)
    for path in options.files:
        gold = path.read_text("utf-8")
        text = " ".join(re.findall("^# text = (.*)", gold, re.M))
        ours = "".join(map(formats.conllu, tagger.tag(text)))
        both = (gold, with_flat_trees(ours))
        scores = udeval.evaluate(*(udeval.load_conllu(io.StringIO(x), path.name, {}) for x in both))
        print(path.name, *(f"{name} {100 * scores[name].f1:.2f}" for name in MEASURES), sep="  ")


if __name__ == "__main__":
    main()
