import itertools

import pytest
from conftest import run, table
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import Tree as NltkTree

from morphind import Analyzer, mt
from morphind.syntax.preordering import Preorderer
from morphind.syntax.training.treebank import read_trees

steps = Preorderer(Analyzer())


def numbered(tree, places):
    if tree.children:
        return tree._replace(children=tuple(numbered(child, places) for child in tree.children))
    return tree._replace(place=next(places))


@pytest.mark.parametrize(("text", "head_final", "lexical"), table("preordered.tsv"))
def test_steps(text, head_final, lexical):
    tree = numbered(next(read_trees("table", [text])), itertools.count())
    for settings_, expected in (((True, False), head_final), ((False, True), lexical)):
        assert " ".join(leaf.word for leaf in steps.apply(tree, *settings_).leaves()) == expected


def test_from_text():
    assert mt.preorder("buku kecilku") == (
        "ku kecil buku",
        "(NP (PRK ku) (ADJ kecil) (NNO buku))",
        (2, 1, 0),
    )
    both = mt.preorder("Saya membaca buku-buku baru.", "morphs", lexical=True, lower=True)
    assert both.text == "saya mem baca baru buku PLUR ."
    assert both.order == (0, 1, 1, 3, 2, 2, 4)
    factors = mt.preorder("Saya membaca buku-buku.", "factors", lexical=True).text
    assert factors.split()[2:4] == ["buku|buku|NSD", "PLUR|PLUR|X--"]


WORDS = "buku-buku kecilku dua ekor kucing yang itu dan , - ( Budi rumahnya di tahun 2005 \\ |"


@pytest.mark.heavy
@settings(max_examples=100)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=8).map(" ".join))
def test_head_finalization_is_a_permutation_of_the_clitics_scheme(line):
    words = mt.prepare(line, "clitics", escape=True).split()
    text, tree, order = mt.preorder(line, escape=True)
    assert sorted(order) == list(range(len(words)))
    assert text.split() == [words[place] for place in order]
    assert NltkTree.fromstring(tree).leaves() == text.replace("(", "-LRB-").split()
    assert mt.preorder(line, lexical=True).text


def test_the_command(tmp_path):
    options = "--head-final", "--permutation", tmp_path / "order"
    assert run("mt", "prepare", *options, given=b"\nbuku kecilku\n") == "\nku kecil buku\n"
    assert (tmp_path / "order").read_text() == "\n2 1 0\n"
    tree = run("mt", "prepare", "--lexical", "--trees", "-t", "tiga ekor kucing")
    assert tree == "(NP (NUM tiga) (NNO kucing))\n"


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5))))
def test_crossing_links(links):
    crossing = {(i, j) for i, j in links for k, m in links if (i - k) * (j - m) < 0}
    assert mt.crossing_links(links) == sorted(crossing)


def test_crossings_in_stats(tmp_path):
    (tmp_path / "links").write_text("0-0 1-2 2-1\n\n0-0 0-1\n")
    output = run("mt", "stats", "--links", "links", cwd=tmp_path)
    assert output.splitlines()[1].split() == ["links", "5", "40.00", "50.00"]
    (tmp_path / "links").write_text("0-0\nbuku itu\n")
    assert "links:2: links are" in run("mt", "stats", "--links", "links", cwd=tmp_path, status=1)
