import math
from collections import Counter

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


def posteriors(pairs, iterations):
    """The same model in plain loops, with a word's two letters as its factors."""
    probability = lambda word, other: 1  # noqa: E731
    for _ in range(iterations + 1):
        counts, totals, rows = Counter(), Counter(), []
        for source, target in pairs:
            for i, word in enumerate(source, 1):
                places = range(1, len(target) + 1)
                near = [math.exp(-4 * abs(i / len(source) - j / len(target))) for j in places]
                prior = [0.08] + [0.92 * weight / sum(near) for weight in near]
                cells = [
                    p * probability(word, o) for p, o in zip(prior, ["", *target], strict=True)
                ]
                rows.append([cell / sum(cells) for cell in cells])
                for other, share in zip(["", *target], rows[-1], strict=True):
                    totals[other] += share
                    counts.update({(0, word[0], other): share, (1, word[1], other): share})

        def probability(word, other, counts=counts, totals=totals):
            return counts[0, word[0], other] * counts[1, word[1], other] / totals[other] ** 2

    return rows


sources = st.lists(st.sampled_from(["ax", "ay", "bx", "bz", "cy"]), max_size=4)


@settings(max_examples=60)
@given(st.lists(st.tuples(sources, st.lists(st.sampled_from("pqrs"), max_size=4)), max_size=8))
def test_the_arrays_agree_with_plain_loops(pairs):
    source, target = alignment.Side(), alignment.Side()
    for words, others in pairs:
        source.add(words)
        target.add(others)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(alignment, "_BLOCK", 10)
        found = alignment.align(source, target, list(source.words), 3)
    rows = iter(posteriors(pairs, 3))
    for (words, _), links in zip(pairs, found, strict=True):
        for i, row in zip(range(len(words)), rows, strict=False):
            assert row[dict(links).get(i, -1) + 1] == pytest.approx(max(row), rel=1e-4)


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
