"""Learns a parser from a treebank."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby

from morphind.analyzer.analyzer import Analyzer
from morphind.errors import ModelError
from morphind.storage.needs import Needs
from morphind.syntax import collins, model
from morphind.syntax.collins import LEFT, NOTHING, RIGHT, Phrase
from morphind.syntax.probes import parser_features
from morphind.syntax.training import fitting
from morphind.syntax.training.heads import Heads
from morphind.syntax.trees import CHAIN, Tree
from morphind.syntax.units import Unit, WordNotes, clitic_kind, units
from morphind.tagging.profiles import CAPITALS, GROUP
from morphind.tagging.tagger import Tagger, word_spans

_LONGEST = 70  # longer sentences would cost the network more time than they are worth


def train(tagger: Tagger, trees: Sequence[Tree], heads: Heads, epochs: int) -> bytes:
    leaves = [leaf for tree in trees for leaf in tree.leaves()]
    trees = [_over_units(tagger.analyzer, tree, count()) for tree in trees]
    notes = _notes(tagger)
    sentences = [(t, units(tagger, [leaf.word for leaf in t.leaves()], notes)) for t in trees]
    events = collins.Counts()
    for tree, words in sentences:
        events.head(NOTHING, _count(events, heads, tree, words))

    sentences = [(tree, words) for tree, words in sentences if len(words) <= _LONGEST]
    if not sentences:
        raise ModelError(f"the input has no trees of up to {_LONGEST} words to learn from")
    seen = Counter(name for _, words in sentences for word in words for name in word.features)
    features = {name: n for n, name in enumerate(sorted(f for f in seen if seen[f] > 1))}
    tags = sorted({leaf.label for leaf in leaves})
    labels = sorted({label for tree, _ in sentences for *_, label in _spans(tree)})
    examples = [
        fitting.Sample(
            [[features.get(name, -1) for name in word.features] for word in words],
            [tags.index(leaf.label) for leaf in tree.leaves()],
            [(start, end, labels.index(label)) for start, end, label in _spans(tree)],
        )
        for tree, words in sentences
    ]
    frequencies = [seen[name] for name in features]
    matrices = {}
    for name, matrix in fitting.fit(examples, frequencies, len(tags), len(labels), epochs).items():
        scale = float(abs(matrix).max()) / 127
        matrices[name] = array("b", (matrix / scale).round().astype("int8").tobytes()), scale

    hyphens = Counter(leaf.label for leaf in leaves if leaf.word == "-")
    marks = hyphens or Counter(leaf.label for leaf in leaves if not leaf.word[0].isalnum())
    about = {
        "needs": Needs(parser_features(), list(tagger.analyzer.grammar.notation.numbers))._asdict(),
        "network": {"width": fitting.WIDTH, "layers": fitting.LAYERS},
        "tags": tags,
        "labels": labels,
        "hyphen_tag": max(marks or tags, key=marks.__getitem__),
        "bound": _bound_clitics(tagger.analyzer, Counter(leaf.word.lower() for leaf in leaves)),
    }
    return model.dump(about, list(features), matrices, events.estimates(), notes)


def _notes(tagger: Tagger) -> WordNotes:
    """What raw text taught the tagger. The parser keeps a copy, to work with any other tagger."""
    notes = {}
    for word, own in sorted(tagger.model.notes.items()):
        if kept := [note for note in own if GROUP in note or note.startswith(CAPITALS)]:
            notes[word] = "\t".join(kept)
    return notes


def _over_units(analyzer: Analyzer, tree: Tree, places: Iterator[int]) -> Tree:
    """The tree with a numbered leaf for each unit, and one label for each chain of phrases."""
    children = []
    for are_phrases, group in groupby(tree.children, lambda child: bool(child.children)):
        run = list(group)
        if are_phrases:
            children += [_over_units(analyzer, child, places) for child in run]
            continue
        words = [leaf.word for leaf in run]
        for start, end in word_spans(analyzer, words):
            children.append(Tree(run[start].label, (), "".join(words[start:end]), next(places)))
    if len(children) == 1 and children[0].children:
        return Tree(tree.label + CHAIN + children[0].label, children[0].children)
    return Tree(tree.label, tuple(children))


def _spans(tree: Tree) -> Iterator[tuple[int, int, str]]:
    if tree.children:
        places = [leaf.place for leaf in tree.leaves()]
        yield places[0], places[-1] + 1, tree.label
        for child in tree.children:
            yield from _spans(child)


def _count(events: collins.Events, heads: Heads, tree: Tree, words: list[Unit]) -> Phrase:
    label = collins.label_key(tree.label, not tree.children)
    if not tree.children:
        return Phrase(label, label, words[tree.place])
    children = [(_count(events, heads, child, words), child) for child in tree.children]
    at = heads.find(tree.label, tree.children)
    head = children[at][0]
    events.head(label, head)
    for side, modifiers in ((LEFT, children[:at][::-1]), (RIGHT, children[at + 1 :])):
        last, verb = NOTHING, False
        for modifier, child in modifiers:
            events.modifier(label, head, side, last, verb, modifier)
            last = modifier.label
            verb = verb or any(words[leaf.place].is_verb for leaf in child.leaves())
        events.modifier(label, head, side, last, verb, None)
    return collins.new_phrase(label, head)


def _bound_clitics(analyzer: Analyzer, words: Counter[str]) -> list[str]:
    """The kinds of clitic that the treebank leaves on their hosts more often than not."""
    joined: Counter[str] = Counter()
    forms = {}
    for word, number in words.items():
        best = analyzer.analyze(word)[0]
        for part in best.words():
            if part != best.host:
                joined[clitic_kind(part)] += number
                forms[part.word] = clitic_kind(part)
    for form, kind in forms.items():
        joined[kind] -= words[form]
    return sorted(+joined)
