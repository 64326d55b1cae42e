"""What a treebank says of each word. As features, these notes carry over from word to word."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from morphind.tagging.profiles import Notes
from morphind.tagging.training.treebank import GoldSentence


def take_notes(sentences: Iterable[GoldSentence], key: Callable[[str], str], more: Notes) -> Notes:
    """The notes on the `key` of each word, with `more`. Its commonest UPOS comes first."""
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    fine_tags: dict[str, Counter[str]] = defaultdict(Counter)
    lemmas: dict[str, Counter[str]] = defaultdict(Counter)
    families: dict[str, set[str]] = defaultdict(set)
    for word in (word for sentence in sentences for token in sentence for word in token.words):
        form, lemma = key(word.form), word.lemma.lower()
        tags[form][word.upos] += 1
        if word.xpos:
            fine_tags[form][word.xpos] += 1
        if lemma:
            lemmas[form]["same" if lemma == form else "other"] += 1
        if lemma and lemma != form:
            families[lemma].add(form)

    notes: dict[str, list[str]] = defaultdict(list)
    for form, counts in tags.items():
        total = counts.total()
        notes[form] += [f"upos={tag}" for tag, n in counts.most_common(3) if n >= 0.15 * total]
        notes[form].append(f"count={min(total.bit_length(), 6)}")
    for name, table in (("xpos", fine_tags), ("lemma", lemmas)):
        for form, counts in table.items():
            notes[form].append(f"{name}={counts.most_common(1)[0][0]}")
    for lemma, family in families.items():
        notes[lemma].append(f"family={min(len(family), 3)}")
    return more | {form: (*found, *more.get(form, ())) for form, found in notes.items()}
