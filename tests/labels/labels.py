"""Joins the labels to their text, and writes them as CoNLL-U. README.md describes the files.

python tests/labels/labels.py [--edited] TEXT_FOLDER > labelled.conllu
"""

import argparse
import re
import sys
from pathlib import Path
from typing import NamedTuple

import morphind
from morphind.text import tokens

HERE = Path(__file__).parent
HELD_OUT = 10  # a line whose number this divides is kept aside to measure on
INFORMAL, EDITED = "[rs]*", "[nw]*"  # reviews and social media; news and Wikipedia
LABEL = r"(?P<tag>[A-Z]*)(?::(?P<root>[^=]+))?(?:=(?P<standard>.+))?"


class Token(NamedTuple):
    form: str
    tag: str
    root: str
    standard: str


def token(form, label):
    return Token(form, *re.fullmatch(LABEL, label).groups(""))


def keyed(folder, pattern, held_out):
    """The labelled lines of the texts in a folder."""
    for path in sorted(HERE.glob(f"{pattern}.tsv")):
        lines = (folder / path.with_suffix(".txt").name).read_bytes().decode().split("\n")
        for row in path.read_text("utf-8").splitlines():
            number, labels = row.split("\t")
            if (int(number) % HELD_OUT == 0) != held_out:
                continue
            rest, sentence = "".join(lines[int(number) - 1].split()), []
            for size, label in re.findall(r"(\d+)(\S*)", labels):
                sentence.append(token(rest[: int(size)], label))
                rest = rest[int(size) :]
            if rest or not sentence[-1].form:
                sys.exit(f"{path.name}: line {number} of the text is not the one that was labelled")
            yield sentence


def own(pattern, held_out):
    """Our own sentences."""
    for path in sorted(HERE.glob(f"{pattern}.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if (number % HELD_OUT == 0) == held_out:
                yield [token(*re.fullmatch(r"(.+?)(?:/(.+))?", t).groups("")) for t in line.split()]


def sentences(tagger, line):
    """A line cut where the tagger would cut it."""
    text = " ".join(token.form for token in line)
    starts = {sentence.start for sentence in tagger.tag(text)}
    found, at = [[]], 0
    for token in line:
        if at in starts and found[-1]:
            found.append([])
        found[-1].append(token)
        at += len(token.form) + 1
    return found


def words(token):
    """The form, lemma and tag of a token's host and clitics. Only the host was labelled."""
    readings = morphind.analyze(token.form)
    if not token.tag:
        is_symbol = tokens.kind(token.form) or not re.match(r"[^%$+=#°]", token.form)
        return [(token.form, "_", "SYM" if is_symbol else "PUNCT")]
    reading = next((r for r in readings if r.upos == token.tag), readings[0])
    parts = [word for word in reading.words() if word.word]
    if len(parts) < 2 or token.tag == "PROPN" or reading.has_joined_preposition:
        return [(token.form, token.root or "_", token.tag)]
    return [
        (word.word, token.root or "_", token.tag)
        if word == reading.host
        else (word.word, "_", word.upos)
        for word in parts
    ]


def conllu(sentence):
    number = 1
    for token in sentence:
        parts = words(token)
        if len(parts) > 1:
            yield "\t".join([f"{number}-{number + len(parts) - 1}", token.form, *"_" * 8])
        for part in parts:
            yield "\t".join([str(number), *part, *"_" * 6])
            number += 1
    yield ""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--edited", action="store_true", help="the news and Wikipedia instead")
    options = parser.parse_args()
    lines = keyed(options.folder, EDITED if options.edited else INFORMAL, False)
    tagger = morphind.Tagger()
    for line in lines if options.edited else (*lines, *own("*", False)):
        for sentence in sentences(tagger, line):
            print(*conllu(sentence), sep="\n")


if __name__ == "__main__":
    main()
