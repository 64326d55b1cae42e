# cython: language_level=3, annotation_typing=False
"""What treebanks disagree on: which clitics split, how deep a lemma goes, and FEATS.

Each is a choice that a model learns from the features here. As in entries.py, a change to a feature
is a change of the model format.
"""

from collections.abc import Iterator, Mapping

from morphind.analyzer.analysis import Analysis
from morphind.tagging.entries import Entry, is_bare

Notes = dict[str, tuple[str, ...]]

SPLIT, WHOLE = "split", "whole"


def split_features(before: Entry, entry: Entry, after: Entry) -> list[str]:
    split, best = entry.split, entry.readings[0]
    assert split is not None
    clitics = " ".join(split.clitics)
    rivals = [reading for reading in entry.readings if not reading.clitics]
    lead = min(5, max(-5, round((rivals[0].weight - split.weight) / 2))) if rivals else "alone"
    kind = f"{clitics} {best is split}"
    features = [
        "bias",
        "w=" + entry.word,
        "clitics=" + clitics,
        f"best={best is split}",
        "kind=" + kind,
        f"lead={lead}",
        f"host={clitics} {split.upos}",
        f"source={entry.case} {split.source}",
        f"rival={best.frame if best is not split else ''}",
    ]
    if rivals:
        features += [f"before={before.kind}", f"after={after.kind}"]
        features += [f"{entry.word} before={before.kind}", f"{entry.word} after={after.kind}"]
    return features


def has_one_lemma(entry: Entry) -> bool:
    best = entry.readings[0]
    return len(entry.readings) == 1 and best.root == entry.form == entry.word and best.tag[0] != "P"


def lemma_features(entry: Entry, reading: Analysis, upos: str, notes: Notes) -> list[str]:
    form, root, frame = entry.form.lower(), reading.root.lower(), reading.frame
    bare = is_bare(reading)
    features = [
        "bias",
        "w=" + form,
        f"wu={form} {upos}",
        f"wc={form} {entry.case}",
        "f=" + frame,
        f"fu={frame} {upos}",
        f"u={bare} {upos} {entry.case}",
        f"source={bare} {reading.source} {root in form}",
    ]
    if not bare:
        features += ["root=" + root, f"weight={int(reading.weight / 1.5)}"]
        features += ["root:" + note for note in notes.get(root, ("none",))]
    return features


def lemma(entry: Entry, reading: Analysis, recipe: str) -> str | None:
    """The lemma that a recipe makes of a word, if it applies. A `lower` in front lowers the case.

    The recipes are `form`, `root`, `headword`, `stem M N` for the word without its first M and
    last N morphemes, and `pronoun FORM LEMMA`.
    """
    name, _, arguments = recipe.partition(" ")
    if name == "lower":
        found = lemma(entry, reading, arguments)
        return found and found.lower()
    if name == "root":
        return reading.root
    if name == "form":
        return entry.form
    if name == "headword":
        return reading.headword if " " not in reading.headword else None
    if name == "pronoun":
        form, pronoun = arguments.split(" ")
        return pronoun if form == entry.form.lower() else None
    return _stem(reading, *map(int, arguments.split(" ")))


def recipes(reading: Analysis) -> Iterator[str]:
    """The recipes but for pronouns, with the more general of two that agree first."""
    affixes = range(min(len(reading.morphemes), 4))
    stems = [f"stem {first} {last}" for first in affixes for last in affixes]
    for recipe in ("root", "form", "headword", *stems):
        yield "lower " + recipe
        yield recipe


def _stem(reading: Analysis, first: int, last: int) -> str | None:
    morphemes = reading.morphemes
    kept = morphemes[first : max(0, len(morphemes) - last)]
    if not any(morpheme.kind == "root" for morpheme in kept):
        return None
    stem = reading.word[kept[0].start : kept[-1].end].strip("-")
    # A nasal may have taken the first letter: meng-etahui has the stem ketahui.
    initial = kept[0].form[0]
    return stem if stem.lower().startswith(initial.lower()) else initial + stem


def feats_features(entry: Entry, reading: Analysis, notes: Notes) -> list[str]:
    word, root = entry.word, reading.root.lower()
    bare = is_bare(reading)
    own = f"own={reading.upos} {reading.features}"
    features = [
        "bias",
        "w=" + word,
        "root=" + root,
        "f=" + reading.frame,
        own,
        own,  # twice, so that a rare word leans on the lexicon
        "source=" + reading.source,
        "c=" + entry.case,
        f"length={min(len(root), 9)}",
        "p2=" + word[:2],
        "p3=" + word[:3],
        "s2=" + word[-2:],
        "s3=" + word[-3:],
    ]
    features += [f"rarer={bare} {step}" for step in range(7, min(16, int(reading.weight) + 1))]
    features += ["r=" + other.upos for other in entry.readings]
    features += [f"{bare} {note}" for note in notes.get(word, ("none",))]
    if not bare:
        features += ["root:" + note for note in notes.get(root, ("none",))]
    return features


def likeliest(entry: Entry, costs: Mapping[str, float]) -> Analysis:
    """The reading that best suits a tag. `costs` are the tag's, by the UPOS of a reading."""
    readings = entry.readings
    if len(readings) == 1:
        return readings[0]
    if readings[0].source == "user":
        readings = [reading for reading in readings if reading.source == "user"]
    return min(readings, key=lambda reading: reading.weight + costs.get(reading.upos, 8))
