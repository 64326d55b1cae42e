import re
import shutil
from xml.etree import ElementTree

import pytest
from conftest import CHECKOUT, run, table

import morphind
from morphind.analyzer.grammar import Grammar
from morphind.fst import archive
from morphind.workbench.explain import explain
from morphind.workbench.suggest import suggestions
from morphind.workbench.workings import Workings

WORDS = [row[0] for row in table("analyses.tsv")]
needs_dot = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")


@pytest.fixture(scope="module")
def workings():
    return Workings(Grammar.open())


def line_at(place):
    name, number = place.split(":")
    return (CHECKOUT / name).read_text("utf-8").split("\n")[int(number) - 1]


def test_explain_names_the_entry_the_rules_and_the_count(tmp_path):
    report = run("explain", "menulis", cwd=tmp_path)
    assert "me{N}^tulis$ " in report
    assert line_at(re.search(r"lexicons/verbs.lexc:\d+", report)[0]).startswith("tulis ")
    rules = re.findall(r"(\S+ → \S+) +(.*?) +(rules/sounds.twolc:\d+)", report)
    assert [change for change, _, _ in rules] == ["{N} → n", "t → 0"]
    assert all(line_at(place) == f'"{name}"' for _, name, place in rules)
    count, place = re.search(r"counted (\d+) times +(\S+)", report).groups()
    assert line_at(place) == f"meN+tulis<v>_VSA\t{count}\tmenulis"


def test_the_workings_spell_what_the_compiled_grammar_does(workings):
    for word in WORDS:
        best = morphind.analyze(word)[0]
        if best.tag not in ("X--", "Z--") and not best.halves:
            assert workings.derive(best).trace.word(best.root) == word


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("ngambil", "nonstandard: Clipped"),
        ("boekoe", "nonstandard: Old"),
        ("Buku", "capitals"),
        ("bukunya", "the clitics"),
        ("membukui", "the affixes"),
        ("menukrelkan", "unknown root"),
    ],
)
def test_the_parts_of_a_weight_add_up(workings, word, part):
    first = "".join(explain(morphind.Analyzer(), workings, word)).split("reading 2")[0]
    parts = re.findall(r"^ +(-?\d+\.\d\d) ", first, re.M)
    assert part in first
    assert sum(map(float, parts)) == pytest.approx(morphind.analyze(word)[0].weight, abs=0.02)


@pytest.mark.parametrize("word", ["!", "😀", "a b", "x" * 500, "buku²", "a-" * 49, "<n>\\", "10,5"])
def test_any_word_is_explained(workings, word):
    assert "Weight" in "".join(explain(morphind.Analyzer(), workings, word))


def test_explain_gives_the_missing_root():
    assert run("explain", "menukrelkan").split()[-3:] == ["tukrel", "Verb", ";"]


def test_a_grammar_without_its_sources_still_analyzes(tmp_path):
    shipped = Grammar.open()
    path = tmp_path / "bare.fst"
    names = shipped.transducer_names
    about = shipped.file.header["about"]
    path.write_bytes(archive.dump(about, {name: shipped.arrays(name) for name in names}))
    assert run("stem", "--grammar", path, "-t", "menulis") == "tulis\n"
    assert "build it again" in run("explain", "--grammar", path, "menulis", status=1)


def test_suggest_ranks_roots_by_the_tokens_that_they_recover():
    text = "Zorvania blumpak, blumpaknya. menukrel ditukrel tukrelan suami-istri buku 12"
    assert [
        line.split("!")[0].split() or line
        for line in run("grammar", "suggest", "-t", text).splitlines()
    ] == [
        "! Known: 25.00% of 8 tokens",
        "! Known: 25.00% of 8 types",
        ["tukrel", "Verb", ";"],
        ["blumpak", "Noun", ";"],
        ["Zorvania", "Name", ";"],
    ]
    counted = run("grammar", "suggest", given=b"kata,jumlah\r\nmenukrel,2\r\nblumpak,7\r\n")
    assert re.findall(r"^\w+", counted, re.M) == ["blumpak", "tukrel"]


@pytest.mark.compiler
def test_diff(small):
    pytest.importorskip("hfst", reason="the compiler needs hfst")
    with (small / "lexicons/verbs.lexc").open("a") as stream:
        stream.write("tukrel Verb ;\nbuku Verb ;\n")
    run("grammar", "build", "--source", small, "-o", small / "new")
    output = run(
        "grammar", "diff", "shipped", small / "new", "-t", "tukrel buku buku kursi kursi kursi uang"
    )
    assert output.splitlines() == [
        "lost\t3\tkursi\tkursi<n>_NSD\tkursi<x>_X--",
        "changed\t2\tbuku\tbuku<n>_NSD\tbuku<v>_VSA",
        "gained\t1\ttukrel\ttukrel<x>_X--\ttukrel<v>_VSA",
    ]


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


@needs_dot
def test_draw():
    pytest.importorskip("pyfoma")
    assert {"meN+:men^", "tulis:ulis"} <= set(texts(run("grammar", "draw", "menulis")))
    assert "{R}:r" in texts(run("grammar", "draw", "--rule", "never standard"))
    assert "The nasal is m" in run("grammar", "draw", "--rule", "nasal", status=1)
    assert "NMLZ-INTR-hasil-NMLZ" in texts(run("grammar", "draw", "--family", "hasil"))
    word = '<b>&amp;\\n"'
    assert word in [text.strip() for text in texts(run("grammar", "draw", word))]


def cells(html):
    return list(ElementTree.fromstring(f"<p>{html.replace('<hr>', '')}</p>").itertext())


def test_results_display_in_jupyter():
    assert cells(morphind.analyze("menulis")[0]._repr_html_())[:3] == ["men", "meN", "ACT"]
    assert "peN+kirim<v>+an_NSD" in cells(morphind.paradigm("kirim")._repr_html_())
    assert cells(morphind.tag("Bukunya")._repr_html_())[:4] == [
        "Buku",
        "buku",
        "NOUN",
        "buku",
    ]
    assert morphind.analyze("")._repr_html_() is None


def test_text_stays_text_in_jupyter():
    word = "<script>&amp;"
    sentence = morphind.Tagger().tag_tokens([word])
    for shown in (morphind.analyze(word), morphind.analyze(word)[0], sentence):
        assert word in cells(shown._repr_html_())


def test_a_pair_is_explained_by_its_halves(workings):
    report = "".join(explain(morphind.Analyzer(), workings, "makanan-minuman"))
    assert "makanan, reading 1" in report
    assert "minuman, reading 1" in report


@pytest.mark.parametrize(
    ("word", "base"),
    [("terpetualang", "petualang"), ("dipetualangkan", "petualang"), ("semenangis", "menangis")],
)
def test_a_word_built_on_a_known_word_needs_no_root(workings, word, base):
    analyzer = morphind.Analyzer()
    assert not suggestions(analyzer, workings, {word: 1, "berpetualang": 1, "semenarik": 1})
    report = "".join(explain(analyzer, workings, word))
    assert f"is built on {base}," in report
    assert "missing root" not in report


@pytest.mark.parametrize(
    ("words", "root"),
    [
        ("semenukrel", "tukrel"),
        ("semenukrelkan", "tukrel"),
        ("berpenukrel", "tukrel"),
        ("seberblumpak", "blumpak"),
        ("seterblumpak", "blumpak"),
        ("berpetukrel bertukrel", "tukrel"),
        ("Semenukrel semenukrel berpenukrel", "tukrel"),
        ("berpedrak", "pedrak"),
        ("sekrulap", "sekrulap"),
    ],
)
def test_a_new_root_is_found_under_two_prefixes(workings, words, root):
    found = suggestions(morphind.Analyzer(), workings, dict.fromkeys(words.split(), 1))
    assert [missing.root for missing in found] == [root]
