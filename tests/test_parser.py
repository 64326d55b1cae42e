import pickle

import numpy as np
import pytest
from conftest import run
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import Tree

import morphind
from morphind import ModelError, Parser
from morphind.syntax import network
from morphind.syntax.training import fitting, heads
from morphind.syntax.training.treebank import read_trees


def phrases(text):
    return {(t.label(), " ".join(t.leaves())) for t in Tree.fromstring(text).subtrees()}


def test_the_sentence_of_sukamto_and_widyantoro():
    subject = "Tema cerita Malin Kundang dari Sumatra Barat ini"
    predicate = "ternyata juga bisa ditemui di daerah lain di Indonesia"
    assert phrases(morphind.parse(f"{subject} {predicate}.")) >= {
        ("S", f"{subject} {predicate} ."),
        ("NP", subject),
        ("VP", predicate),
        ("PP", "di daerah lain di Indonesia"),
        ("PP", "di Indonesia"),
    }


def test_a_reduplication_parses_alike_whole_and_split():
    whole = morphind.parse("Ia menerima bonus-bonus besar.")
    split = morphind.parse("Ia menerima bonus - bonus besar .", pretokenized=True)
    assert ("NP", "bonus-bonus besar") in phrases(whole)
    assert split == whole.replace("(NNO bonus-bonus)", "(NNO bonus) (PUN -) (NNO bonus)")


def test_clitics_split_as_in_the_treebank():
    leaves = Tree.fromstring(morphind.parse("Itulah bukuku (rumahnya).")).leaves()
    assert leaves == ["Itulah", "buku", "ku", "-LRB-", "rumah", "nya", "-RRB-", "."]


@pytest.mark.heavy
@settings(max_examples=100)
@given(st.lists(st.sampled_from(["buku", "-", "(", "\\", " ", " ", "nya"]) | st.characters()))
def test_every_sentence_gets_a_tree_over_its_words(pieces):
    line = "".join(pieces)
    written = line.replace("(", "-LRB-").replace(")", "-RRB-").split()
    given_tokens, raw = morphind.parse(line, pretokenized=True), morphind.parse(line)
    if written:
        assert Tree.fromstring(given_tokens).leaves() == written
        assert "".join(Tree.fromstring(raw).leaves()) == "".join(written)
    else:
        assert given_tokens == raw == ""


@pytest.mark.heavy
def test_a_long_sentence_is_flat_over_its_chunks():
    words = ("Ibu membeli buku baru , " * 60).split()
    tree = Tree.fromstring(morphind.parse(" ".join(words)))
    assert tree.leaves() == words
    assert len(tree) >= len(words) / 40
    assert any(t.label() == "NP" and t.leaves() == ["buku", "baru"] for t in tree.subtrees())


def test_a_line_that_is_no_sentence_is_refused():
    message = run("parse", given=b"Ya.\n" + b"buku " * 10_001, status=1)
    assert "standard input:2: a sentence has up to 10,000 words" in message


def test_the_command_and_a_pickled_parser():
    tree = "(S (NP (NNP Budi)) (VP (VBI tidur)) (PUN .))"
    assert run("parse", given=b"\r\nBudi tidur.\r\n") == f"\n{tree}\n"
    assert pickle.loads(pickle.dumps(Parser())).parse("Budi tidur.") == tree


def test_penn_style_trees():
    text = """# a title
( (S (NP-SBJ-1 (-NONE- *))
     (VP (VB tidur)) (. .)) )

(ROOT (S (NP (-LRB- -LRB-)) (NP (NN kantor pos)))) (NP (NN a))"""
    assert list(map(str, read_trees("trees", text.splitlines()))) == [
        "(S (VP (VB tidur)) (. .))",
        "(S (NP (-LRB- -LRB-)) (NP (NN kantor pos)))",
        "(NP (NN a))",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(S (N a)\n(S (N b))\n(S (N c))", "2: a bracket of this tree is never closed"),
        ("(S\n  (N a)", "2: a bracket of this tree is never closed"),
        ("(S (N a)))", "2: a \\) has no"),
        ("\nbuku (S (N a))", "3: 'buku' is outside"),
        ("(S (N a)\n  buku)", "3: 'buku' has no tag"),
        ("(S (N))", "2: a pair of brackets needs"),
        ("(S " * 1000, "2: the tree is over 200 levels"),
    ],
)
def test_a_malformed_tree_is_named_by_its_line(text, cause):
    with pytest.raises(ModelError, match=f"^trees:{cause}"):
        list(read_trees("trees", f"(S (N a))\n{text}".splitlines()))


@pytest.mark.parametrize(
    ("phrase", "head"),
    [
        ("(S (NP (NNP Budi)) (VP (VBI tidur)) (PUN .))", 1),
        ("(S (NP (NNO rumah)) (ADJP (ADJ besar)))", 1),
        ("(NP (NUM dua) (NNO buku) (NNO sejarah))", 1),
        ("(VP (TAME akan) (VBI datang))", 1),
        ('(XP (PUN ") (NNO buku))', 1),
        ("(PP (PPO di) (NNO rumah))", 0),
    ],
)
def test_heads(phrase, head):
    (tree,) = read_trees("tree", [phrase])
    assert heads.Heads(heads.SHIPPED).find(tree.label, tree.children) == head


@pytest.mark.heavy
def test_training_on_another_treebank(tmp_path):
    clause = "( (Clause (Subj (N {})) (Pred (Core (V {}) (Obj (N {}))))) )\n"
    words = [
        (s, v, o)
        for s in ("ibu", "guru")
        for v in ("membaca", "menulis")
        for o in ("buku", "surat")
    ]
    (tmp_path / "trees").write_text("".join(clause.format(*three) for three in words))
    run("train", "parser", "trees", "-o", "own.parser", cwd=tmp_path)
    output = run("parse", "--parser", "own.parser", "-t", "adik membeli roti", cwd=tmp_path)
    assert output == "(Clause (Subj (N adik)) (Pred (Core (V membeli) (Obj (N roti)))))\n"

    (tmp_path / "trees").write_text("\n")
    trained = (tmp_path / "own.parser").read_bytes()
    assert "no trees" in run("train", "parser", "trees", "-o", "own.parser", cwd=tmp_path, status=1)
    assert (tmp_path / "own.parser").read_bytes() == trained
    (tmp_path / "own.parser").write_bytes(trained[:-9])
    assert "damaged" in run("parse", "--parser", "own.parser", "-t", "a", cwd=tmp_path, status=1)


def random_network():
    random = np.random.default_rng(1)
    shapes = network.Shape(4, 3, 2).matrices()
    stored = {
        name: random.integers(-99, 99, (i + 1, o), np.int8) for name, (i, o) in shapes.items()
    }
    return stored, {name: matrix / np.float32(1000) for name, matrix in stored.items()}


def test_the_network_agrees_with_its_training():
    stored, weights = random_network()
    compiled = network.Network(
        network.Shape(4, 3, 2), {n: (memoryview(m.ravel()), 0.001) for n, m in stored.items()}
    )
    tags, spans = compiled.scores([[0, 3], [1, -1], [2]], -1000)
    bags = np.array([[[1, 0, 0, 1]], [[0, 1, 0, 0]], [[0, 0, 1, 0]]], np.float32)
    expected_tags, expected_spans = fitting.scores(weights, bags)
    assert np.allclose(tags, expected_tags[:, 0], atol=1e-4)
    assert np.allclose([odds for *_, odds in spans], expected_spans.ravel(), atol=1e-4)


@pytest.mark.parametrize("name", ["forward 0", "backward 1"])
def test_the_gradient_of_the_lstm(name):
    from autograd import grad

    _, weights = random_network()
    bags = np.eye(4, dtype=np.float32).reshape(4, 1, 4) * 9
    total = lambda matrix: fitting.scores({**weights, name: matrix}, bags)[0].sum()  # noqa: E731
    gradient = grad(total)(weights[name])
    for rows in (slice(0, 128), slice(-129, -1)):  # those of the input, and those of the state
        step = np.zeros_like(gradient)
        step[rows] = 1e-3 * gradient[rows] / abs(gradient[rows]).max()
        change = (total(weights[name] + step) - total(weights[name] - step)) / 2
        assert change == pytest.approx((gradient * step).sum(), rel=0.02)
