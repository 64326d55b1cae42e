"""Chat spelling, English, slang in a user lexicon, `correct` and `morphind spell`."""

import json
import string
from pathlib import Path

import pytest
from conftest import CHECKOUT, run
from hypothesis import given, settings
from hypothesis import strategies as st

import morphind
from morphind import Analyzer, LexiconError
from morphind.analyzer.grammar import Grammar
from morphind.fst.search import Edit, Edits, Search
from morphind.workbench.word_tests import run_examples

ANYWHERE = (1 << 32) - 1


def best(word, analyzer=morphind):
    return analyzer.analyze(word)[0]


def test_the_examples_of_the_rules(sources):
    results = list(run_examples(Analyzer(), sources))
    assert len(results) > 80
    assert [f"{place}: {fault}" for place, fault in results if fault] == []


@settings(max_examples=40)
@given(st.text("aeikmnprstu", min_size=2, max_size=7))
def test_a_search_finds_what_trying_each_edit_finds(word):
    grammar = Grammar.open()
    rules = [("a", "", 8), ("", "k", 16), ("ng", "n", 24), ("?", "i", 32)]
    expected = set()
    for standard, typed, cost in rules:
        for at in (at for at in range(len(word) + 1) if word.startswith(typed, at)):
            for letters in string.ascii_lowercase if standard == "?" else [standard]:
                paths = grammar.attested.lookup(word[:at] + letters + word[at + len(typed) :])
                expected |= {(path.text, path.frame, path.cost + cost) for path in paths}
    edits = Edits(Edit(a, b, ANYWHERE, ANYWHERE, cost) for a, b, cost in rules)
    found = Search(*grammar.arrays("attested")).run(word, edits, 1, 9999, 9999)
    assert {(path.text, path.frame, path.cost) for path in found} == expected


@pytest.mark.parametrize("word", ["mngalami", "d'rumah", "gabisa", "4tahun", "obatx", "tngh2"])
def test_the_pieces_of_a_respelled_word_join_back(word):
    assert len(pieces := morphind.segment(word)) > 1
    assert "".join(pieces) == word


def test_fused_words_are_two_in_every_layer():
    assert [half.standard for half in best("gabisa").halves] == ["tidak", "bisa"]
    assert morphind.generate(str(best("gabisa"))) == ["tidak bisa"]
    assert morphind.terms("aku gabisa") == ["aku", "tidak", "bisa"]
    assert best("gabisa", Analyzer(guess=False)).standard == "tidak bisa"


@pytest.mark.parametrize(
    ("word", "analysis"),
    [
        ("something", "something<f>_F--"),
        ("sellernya", "seller<f>_F--+dia<p>_PS3"),
        ("dipacking", "di+packing<f>_VSP"),
        ("judgemental", "judgemental<f>_F--"),
    ],
)
def test_english(word, analysis):
    assert (str(best(word)), best(word).standard) == (analysis, word)


@pytest.mark.parametrize("word", ["ngopi", "ngomong", "anjir", "rahmat-Nya"])
def test_what_has_no_other_standard_form_stays(word):
    assert best(word).standard == word
    assert best(word).source == "lexicon"


def test_json_is_refused(tmp_path):
    (tmp_path / "slang.json").write_text('{"bgz": "bagus", "kzl": "kesal"}')
    with pytest.raises(LexiconError, match=r"slang\.json:1: this is JSON"):
        Analyzer(tmp_path / "slang.json")


def test_habits_work_on_a_users_root():
    analyzer = Analyzer({"tukrelap": "verb"})
    assert best("mnukrlapkn", analyzer).standard == "menukrelapkan"
    assert analyzer.correct("ditukrelpa")[0] == "ditukrelap"


def test_a_users_slang_inflects():
    analyzer = Analyzer({"bgoez": "bagus", "gua": "aku", "otw": "dalam perjalanan", "nm": "noun"})
    words = ["bgoez", "bgoeznya", "Bgoez2", "gua", "otw", "nm"]
    standard = ["bagus", "bagusnya", "bagus-bagus", "aku", "dalam perjalanan", "nm"]
    assert [best(word, analyzer).standard for word in words] == standard
    assert {best(word, analyzer).source for word in words} == {"user"}
    assert analyzer.segment("bgoeznya") == ["bgoez", "nya"]
    assert analyzer.generate("bagus<a>_ASP") == ["bagus"]


@pytest.mark.parametrize(
    "text",
    [
        "bgoez,bagus\nkrj,kerja\n",
        "\ufeffslang;formal\r\n\r\nBGOEZ ; bagus\r\nkrj;kerja\r\n",
        "no\tkata_baku\ttidak_baku\n1\tbagus\tbgoez\n2\tkerja\tkrj\n",
        "Kata Gaul,Arti\n:),senang\nnm,nama\nbgoez,bagus\nkrj,kerja\n",
        "bgoez,bagus\ntukrel,verb\nkrj,kerja\nsama,sama\n",
    ],
)
def test_files_of_slang(tmp_path, text):
    (tmp_path / "slang.csv").write_text(text, "utf-8")
    analyzer = Analyzer(tmp_path / "slang.csv")
    assert analyzer.stem_text("bgoeznya krj slang") == "bagus kerja slang"


@pytest.mark.parametrize("line", ["tukrel,kerja", "tukrel,verbb", "bgoez bagus"])
def test_slang_that_may_be_something_else_is_refused(tmp_path, line):
    (tmp_path / "words.csv").write_text(line)
    with pytest.raises(LexiconError, match=r"words\.csv:1: .* is not a word class"):
        Analyzer(tmp_path / "words.csv")


@pytest.mark.parametrize(
    ("word", "first"),
    [
        ("pemerintha", "pemerintah"),
        ("Keputsuan", "Keputusan"),
        ("MASYARKAT", "MASYARAKAT"),
        ("pemrintha", "pemerintah"),  # two slips
        ("anak-anaknay", "anak-anaknya"),
        ("mengestetsikan", "mengestetiskan"),  # well formed, and not listed
        ("dmn", "di mana"),
        ("resiko", "risiko"),
        ("dirumah", "di rumah"),
    ],
)
def test_correct(word, first):
    assert morphind.correct(word)[0] == first


@pytest.mark.parametrize(
    "word",
    [
        "pemerintah",
        "Jakarta",
        "mengestetiskan",
        "meetingnya",
        "because",
        "suami-istri",
        "12",
        "",
        "@bgt",
    ],
)
def test_nothing_to_correct(word):
    assert morphind.correct(word) == []


@pytest.mark.heavy
@given(st.text(max_size=45) | st.text("aeiknmg-2", max_size=45))
def test_any_string_gets_a_few_other_words(word):
    found = morphind.correct(word)
    assert len(set(found)) == len(found) <= 5
    assert word.strip().lower() not in map(str.lower, found)


def test_an_old_grammar_corrects_what_it_knows():
    analyzer = Analyzer(grammar=CHECKOUT / "tests/released/0.1.0/small.fst")
    assert analyzer.correct("dikirmi") == []
    assert analyzer.correct("ngirim") == ["mengirim"]


def spell(*arguments):
    from morphind.cli import main

    return main(["spell", *map(str, arguments)])


def test_spell_reports_lines_and_columns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\ufeffItu resiko Budi.\r\n\r\nLihat https://a.id/bgt @udh because dirumah qxzvw\r\n"
    Path("a.txt").write_text(text, "utf-8", newline="")
    assert spell("a.txt", "-o", "report") == 1
    assert Path("report").read_text().splitlines() == [
        "a.txt:1:5: resiko -> risiko",
        "a.txt:3:37: dirumah -> di rumah",
        "a.txt:3:45: qxzvw -> ?",
    ]
    assert spell("-t", "Pemerintha datang.", "--format", "jsonl", "-o", "report") == 1
    record = json.loads(Path("report").read_text())
    assert (record["column"], record["suggestions"][0]) == (1, "Pemerintah")


def test_spell_passes_a_clean_text():
    assert (
        run("spell", "-t", "Suami-istri itu memviralkan video Rp10.000 di Jakarta-Wakanda.") == ""
    )


def test_without_guesses_a_word_is_respelled_no_more_readily():
    analyzer = morphind.Analyzer(guess=False)
    assert analyzer.analyze("dipergi") == []
    assert analyzer.analyze("mngalami")[0].standard == "mengalami"
