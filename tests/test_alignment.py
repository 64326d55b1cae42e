from itertools import pairwise, product

import numpy as np
import pytest
from conftest import run
from hypothesis import given, settings
from hypothesis import strategies as st

from morphind import mt
from morphind.mt import alignment

PAIRS = [
    *[("buku baru", "new book"), ("rumah baru", "new house"), ("buku tua", "old book")] * 3,
    *[("buku", "book"), ("rumah", "house"), ("baru", "new"), ("tua", "old")] * 20,
    ("", ""),
    ("buku", ""),
    ("", "book"),
]


@pytest.mark.parametrize("units", ["morphemes", "words"])
def test_links_cross_where_the_words_do(units):
    links = mt.align(PAIRS, units)
    assert links[:3] == [[(0, 1), (1, 0)]] * 3
    assert links[-3:] == [[], [], []]


def test_a_word_seen_once_is_aligned_by_its_root():
    pairs = [*PAIRS, *[("yang", "")] * 20, ("bukunya rumahnya", "house book")]
    assert mt.align(pairs, "morphemes")[-1] == [(0, 1), (1, 0)]
    assert mt.align(pairs, "words")[-1] == [(0, 0), (1, 1)]


def by_every_path(chances, jumps):
    """The posteriors of one line, as a sum over all its alignments."""
    far, width = len(jumps) // 2, chances.shape[1]
    found = np.zeros_like(chances)
    for path in product(range(width), repeat=len(chances)):
        chance, last = 1, 0
        for row, column in zip(chances, path, strict=True):
            sizes = [max(-far, min(far, other - last)) for other in range(1, width)]
            weights = [jumps[size + far] / sizes.count(size) for size in sizes]
            move = 0.92 * weights[column - 1] / sum(weights) if column else 0.08
            chance, last = chance * move * row[column], column or last
        found[range(len(path)), path] += chance
    return found / found.sum(1, keepdims=True)


@settings(max_examples=40)
@given(st.lists(st.text("abc", min_size=1, max_size=3), min_size=1, max_size=3), st.integers(0, 5))
def test_forward_backward_agrees_with_every_path(lines, width):
    source, target = alignment.Side(), alignment.Side()
    for n, line in enumerate(lines):
        source.add(list(line))
        target.add(list("pqrspqrs"[n : n + width]))
    (block,) = alignment._blocks(source, target)
    random = np.random.default_rng(1)
    chances, jumps = random.uniform(0.1, 1, len(block.keys)), random.uniform(0.1, 1, 5)
    block.keys = np.arange(len(block.keys))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(alignment, "_FAR", 2)
        found = block.by_jumps(chances, jumps, np.zeros(5))
    for start, end in pairwise(source.bounds):
        expected = by_every_path(chances[block.pairs[start:end]], jumps)
        assert found[start:end] == pytest.approx(expected, abs=1e-9)


def test_the_command_takes_two_files_or_one(tmp_path):
    for n, name in enumerate(("id", "en")):
        (tmp_path / name).write_text("".join(pair[n] + "\n" for pair in PAIRS))
    output = run("mt", "align", "id", "en", cwd=tmp_path)
    assert output.splitlines() == ["0-1 1-0"] * 9 + ["0-0"] * 80 + [""] * 3
    joint = "".join(" ||| ".join(pair) + "\n" for pair in PAIRS).replace("\n ||| \n", "\n\n")
    assert run("mt", "align", given=joint.encode()) == output


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ("long short", "long:2: short has only 1 lines"),
        ("short long", "long:2: short has only 1 lines"),
        ("short", "short:1: a line needs one |||"),
        ("short wide", "line 1 has over 1,000 tokens"),
    ],
)
def test_files_that_do_not_pair(tmp_path, files, cause):
    for name, text in (("short", "a\n"), ("long", "a\nb\n"), ("wide", "a " * 1001)):
        (tmp_path / name).write_text(text)
    assert cause in run("mt", "align", *files.split(), cwd=tmp_path, status=1)
