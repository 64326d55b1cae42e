"""The shipped models, on sentences that come from no treebank."""

import re
from collections import Counter

import pytest
from conftest import table

import morphind


def placed(words):
    """Each word's tag with its place in letters, so that a wrong split costs only its own words."""
    start = 0
    for form, upos in words:
        yield start, form, upos
        start += len(form)


def read(tree):
    """The words of a tree, and the label, start and end of each of its phrases."""
    words, phrases, opened = [], Counter(), []
    for word, label in re.findall(r"\(\S+ ([^\s()]+)\)|\((\S+)|\)", tree):
        if word:
            words.append(word)
        elif label:
            opened.append((label, len(words)))
        else:
            phrases[(*opened.pop(), len(words))] += 1
    assert not opened, tree
    return words, phrases


def test_the_accuracy_of_upos():
    total, wrong = 0, []
    for text, labelled in table("sentences.tsv"):
        expected = list(placed(word.rsplit("/", 1) for word in labelled.split()))
        assert "".join(form for _, form, _ in expected) == text.replace(" ", "")
        found = set(placed((w.form, w.upos) for sentence in morphind.tag(text) for w in sentence))
        wrong += [(text, *word[1:]) for word in expected if word not in found]
        total += len(expected)
    assert 100 * (1 - len(wrong) / total) >= 95.8, wrong  # measured: 96.8


@pytest.mark.heavy
def test_the_f1_of_labelled_brackets():
    right = total = 0
    for (tree,) in table("trees.tsv"):
        words, expected = read(tree)
        _, found = read(morphind.parse(" ".join(words), pretokenized=True))
        right += (expected & found).total()
        total += expected.total() + found.total()
    assert 100 * 2 * right / total >= 95.6  # measured: 96.6


# The network alone misses each of these phrases, which are model-labelled.
HEAD_DRIVEN = [
    "[NP Kabar tentang pernikahan mereka] cepat menyebar ke seluruh kampung .",
    "Kami menginap [PP di hotel kecil dekat stasiun] selama tiga malam .",
    "Murid baru itu [ADJP pandai menyanyi , menari , dan melukis] .",
    "Menurut Ratna , jumlah pengunjung museum sudah [ADJP kembali normal] .",
    "Sekitar 400 warga [VP mengungsi ke balai desa karena air sungai terus naik] .",
    "Sudahkah [S kamu membayar tagihan listrik] ?",
    "Bisakah [S Anda menjelaskan masalah nya] ?",
    "[S Jangan lupa mengunci pintu dapur !]",
]


@pytest.mark.heavy
def test_the_head_driven_model_corrects_the_network():
    missed = []
    for marked in HEAD_DRIVEN:
        before, label, inside, after = re.fullmatch(r"(.*)\[(\S+) (.*)\](.*)", marked).groups()
        start = len(before.split())
        _, found = read(morphind.parse(before + inside + after, pretokenized=True))
        if (label, start, start + len(inside.split())) not in found:
            missed.append(marked)
    assert len(missed) <= 2  # they are close calls, and a change to the tagger may turn a few
