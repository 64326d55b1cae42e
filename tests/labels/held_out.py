"""Scores `tag` and `normalize` on the labelled lines that were kept aside.

python tests/labels/held_out.py TEXT_FOLDER [--model PATH]
"""

import argparse
from pathlib import Path

import labels

import morphind
from morphind.text.folding import solid


def upos(tagger, lines):
    right = [
        label.tag == token.host.upos
        for line in lines
        for sentence in labels.sentences(tagger, line)
        for label, token in zip(
            sentence, tagger.tag_tokens([token.form for token in sentence]).tokens, strict=True
        )
        if label.tag
    ]
    return f"UPOS {100 * sum(right) / len(right):.1f} of {len(right):,} words"


def respelling(tagger, lines):
    """An edit is right if it gives the labelled letters for all the tokens that it covers."""
    made = right = needed = 0
    for line in lines:
        text = " ".join(token.form for token in line)
        standards = [token.standard.lstrip("+").replace("_", "") or token.form for token in line]
        needed += sum(bool(token.standard) for token in line)
        for start, end, standard in tagger.edits(text):
            first, last = text.count(" ", 0, start), text.count(" ", 0, end) + 1
            is_needed = any(token.standard for token in line[first:last])
            made += 1
            right += is_needed and solid(standard) == solid("".join(standards[first:last]))
    return (
        f"{100 * right / made:.1f}% of {made:,} edits are right, for {needed:,} that are labelled"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model")
    options = parser.parse_args()
    tagger = morphind.Tagger(model=options.model)
    informal = list(labels.keyed(options.folder, labels.INFORMAL, True))
    print("Tweets and reviews:", upos(tagger, informal), respelling(tagger, informal), sep="\n  ")
    print("Edited text:", upos(tagger, labels.keyed(options.folder, labels.EDITED, True)))
    print("Hard cases:", upos(tagger, labels.own("*", True)))


if __name__ == "__main__":
    main()
