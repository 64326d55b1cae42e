import csv
import html
import re

import pytest
from conftest import run

import morphind
from morphind import MorphindError

TEXT = """Anak-anak membacakan tulisannya.

Kami kehujanan, lalu mondar-mandir dan berlari-lari.
Pipinya memerah karena malu. Kebersihan dan kebersihannya dijaga, kata xyzzy.
"""


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"root": "Merah"}, "memerah"),
        ({"root": "perah"}, ""),
        ({"affix": "ke-an"}, "kehujanan Kebersihan kebersihannya"),
        ({"affix": "an"}, "tulisannya"),
        ({"affix": "men-"}, "membacakan memerah"),
        ({"affix": "meN-kan"}, "membacakan"),
        ({"affix": "ke-an", "upos": "verb"}, "kehujanan"),
        ({"meaning": "PASS"}, "dijaga"),
        ({"reduplication": "any"}, "Anak-anak berlari-lari"),
        ({"clitic": "-nya"}, "tulisannya Pipinya kebersihannya"),
        ({"transitive": True, "affix": "meN-"}, "membacakan"),
        ({"source": "guess"}, "xyzzy"),
    ],
    ids=str,
)
def test_what_a_query_finds(query, words):
    assert [hit.word for hit in morphind.find(TEXT, **query)] == words.split()


@pytest.mark.parametrize("name", ["affix", "meaning", "reduplication", "clitic", "upos", "source"])
def test_a_value_that_no_word_can_have_is_refused(name):
    with pytest.raises(MorphindError, match="'zzz'; choose from"):
        morphind.find(TEXT, **{name: "zzz"})


@pytest.mark.parametrize("jobs", [1, 2])
def test_find_names_the_file_and_line(tmp_path, jobs):
    (tmp_path / "a.txt").write_text(TEXT * 1000)
    output = run("find", "--affix", "-kan", "a.txt", "-j", jobs, cwd=tmp_path)
    title, *rows = csv.reader(output.splitlines(), delimiter="\t")
    assert title[:5] == ["file", "line", "left", "word", "right"]
    assert rows[0][:5] == ["a.txt", "1", "Anak-anak", "membacakan", "tulisannya."]
    assert [int(row[1]) for row in rows] == list(range(1, 4000, 4))


def test_text_stays_text_in_a_table():
    output = run("find", "--root", "baca", "-t", '=cmd("x")\tdibaca @b "c\x1b')
    _, row = csv.reader(output.splitlines(), delimiter="\t")
    assert row[2:5] == ['\'=cmd("x")', "dibaca", "'@b \"c "]


def test_tokens_types_and_hapaxes():
    assert ("ke-an", 3, 2, 1) in morphind.count(TEXT.splitlines(), "affix")
    assert morphind.count(TEXT, "pattern", root="baca") == [("meN-ROOT-kan", 1, 1, 1)]
    assert morphind.count("udah sudah, sudah.", "word") == [("sudah", 3, 1, 0)]
    assert morphind.count(TEXT, "upos", root="hujan") == [("VERB", 1, 1, 1)]


def test_count_is_the_same_in_two_processes_and_draws(tmp_path):
    given = (TEXT + "$x^ $\n").encode() * 1000
    table = run("count", "--by", "root", given=given)
    assert table.splitlines()[1].split("\t") == ["bersih", "2000", "1", "0", "0.000"]
    assert run("count", "-j", 2, "--plot", "a.svg", given=given, cwd=tmp_path) == table
    assert "<svg" in (tmp_path / "a.svg").read_text()


def test_unlisted_derivations_are_rows_for_the_lexicon():
    output = run("count", "--by", "unlisted", "-t", "antibersin, antibersinnya, dan menulis")
    assert output == "! Tokens of each: 2\nantibersin\tanti+bersin<v>_ASP\tC\n"


def test_a_gloss_has_a_part_for_each_morpheme():
    for block in morphind.gloss(TEXT + "gabisa suami-istri tolong-menolong dirumah"):
        _, morphemes, glosses, *_ = block.split("\n")
        assert re.findall("[-=~]", morphemes) == re.findall("[-=~]", glosses)


def test_text_stays_text_in_a_gloss():
    text = "dibaca <script> 50% \\input{x} a_b"
    (page,) = morphind.gloss(text, "html")
    assert "<script>" not in page
    assert "<script>" in html.unescape(page)
    latex = run("gloss", "--format", "latex", "-t", text)
    assert r"{\textsc{pass}-baca}" in latex
    assert r"{\%} {\textbackslash{}} {input} {\{}" in latex


@pytest.mark.parametrize("root", ["hasil", "bagi", "lari", "satu", "tanggung jawab"])
def test_a_family_has_each_word_of_the_paradigm_once(root):
    words = [reading for tree in morphind.family(root) for _, reading in tree.walk()]
    assert sorted(map(repr, words)) == sorted(map(repr, morphind.paradigm(root)))


def test_paradigm_is_a_tree():
    output = run("paradigm", "-t", "hasil")
    assert re.search(r"^  menghasilkan .*\n    dihasilkan .* PASS-hasil-CAUS", output, re.M)


def test_the_roots():
    roots = morphind.roots(analyzer=morphind.Analyzer({"tukrel": "verb"}))
    assert {"tulis", "tanggungjawab", "kupu-kupu", "Jakarta", "tukrel"} <= set(roots)
    assert {"menulis", "udah"}.isdisjoint(roots)
