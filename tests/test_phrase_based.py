"""The small translation system of the benchmarks, on which the table of BLEU scores rests."""

import math
import sys

import pytest
from conftest import CHECKOUT

sys.path.append(str(CHECKOUT / "tests/benchmarks"))
import phrase_based


def aligned(source, target, links):
    return tuple(source.split()), tuple(target.split()), sorted(phrase_based.read_links(links))


CORPUS = [
    aligned("buku baru", "new book", "0-1 1-0"),
    aligned("rumah tua", "old house", "0-1 1-0"),
    *[aligned("yang itu", "the old book", "")] * 5,
    aligned("terima kasih", "thanks", "0-0 1-0"),
]


def translated(text):
    source = tuple(text.split())
    return " ".join(phrase_based.System(CORPUS, [source]).translate(source))


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("buku baru", "new book"),
        ("terima kasih", "thanks"),
        ("buku tua", "old book"),  # only the language model can turn these
        ("xyz", "xyz"),
    ],
)
def test_translations(source, target):
    assert translated(source) == target


def test_no_link_leaves_a_pair_of_phrases():
    pairs = phrase_based.phrase_pairs("abc", "xyz", [(0, 0), (1, 2), (2, 0)])
    assert sorted(pairs) == [(0, 3, 0, 3), (1, 2, 1, 3), (1, 2, 2, 3)]


def test_links_grow_to_their_neighbours_and_then_to_free_words():
    forward, reverse = {(0, 0), (0, 1), (3, 3), (4, 0)}, {(0, 0)}
    assert sorted(phrase_based.symmetrized(forward, reverse)) == [(0, 0), (0, 1), (3, 3)]


@pytest.mark.parametrize("context", [(), ("old",), ("<s>", "the", "old")])
def test_the_language_model_sums_to_one(context):
    targets = [target for _, target, _ in CORPUS]
    model = phrase_based.LanguageModel(targets)
    words = {word for target in targets for word in target} | {"</s>", "unseen"}
    assert sum(math.exp(model.score(context, [w])[0]) for w in words) == pytest.approx(1)
