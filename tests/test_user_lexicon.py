import re

import pytest

from morphind import Analyzer, LexiconError

CLEAN = "plesetor\tverb\nGojeko\tname\nkode batang\tnoun\nmakanan\twhole\n"


def best(analyzer, word):
    reading = analyzer.analyze(word)[0]
    return str(reading), reading.source


def load(tmp_path, text):
    path = tmp_path / "words.csv"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Analyzer(path)


@pytest.mark.parametrize(
    ("word", "analysis"),
    [
        ("tukrel", "tukrel<v>_VSA"),
        ("menukrelkannya", "meN+tukrel<v>+kan_VSA+dia<p>_PS3"),
        ("menukrel-nukrel", "meN+tukrel<v>_VPA"),
        ("tukrel-menukrel", "meN+tukrel<v>_VPA"),
        ("penukrel-penukrel", "peN+tukrel<v>_NPD"),
        ("terblasak", "ter+blasak<a>_ASS"),
        ("BPJT-nya", "BPJT<n>_NSD+dia<p>_PS3"),
        ("se-Wakanda", "se+Wakanda<n>_ASP"),
        ("berkode batang", "ber+kodebatang<n>_VSA"),
        ("dikodebatangkan", "di+kodebatang<n>+kan_VSP"),
    ],
)
def test_a_root_takes_every_affix_in_both_directions(word, analysis):
    roots = {"tukrel": "verb", "blasak": "ADJ", "BPJT": "", "Wakanda": "name", "kode batang": "n"}
    analyzer = Analyzer(roots, guess=False)
    assert best(analyzer, word) == (analysis, "user")
    assert word in analyzer.generate(analysis)
    assert analyzer.analyze(word)[0].standard == word


def test_a_root_takes_informal_affixes_and_has_a_paradigm():
    analyzer = Analyzer({"tukrel": "verb"})
    assert analyzer.analyze("nukrelin")[0].standard == "menukrelkan"
    assert [form.word for form in analyzer.paradigm("tukrel")] == ["tukrel"]


def test_a_root_does_not_take_over_common_words():
    analyzer = Analyzer({"pulai": "verb", "bu": "noun", "rang": "verb"})
    assert [analyzer.stem(word) for word in ("memulai", "buku", "kurang")] == [
        "mulai",
        "buku",
        "kurang",
    ]


def test_a_whole_word_is_never_cut():
    analyzer = Analyzer({"pemerintah": "whole", "mereka": "whole", "c++": "whole"})
    assert [r.root for r in analyzer.analyze("Pemerintah")] == ["pemerintah"]
    assert analyzer.segment("pemerintahnya") == ["pemerintah", "nya"]
    assert best(analyzer, "mereka") == ("mereka<p>_PP3", "user")
    assert analyzer.stem("c++") == "c++"


def test_a_fixed_analysis_is_the_only_one():
    analyzer = Analyzer({"beruang": "ber+uang<n>_VSA", "gweh": "saya<p>_PS1"})
    assert [str(r) for r in analyzer.analyze("Beruang")] == ["ber+uang<n>_VSA"]
    assert analyzer.segment("beruang") == ["ber", "uang"]
    assert (analyzer.analyze("gweh")[0].standard, analyzer.segment("gweh")) == ("saya", ["gweh"])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\t", ";").replace("\n", ";\n;;\n"),
        CLEAN.replace("\t", " , "),
        CLEAN.replace("\t", "   "),
        '"' + CLEAN.replace("\t", '","').replace("\n", '","a note, mine"\n"').removesuffix('"'),
        "My words,\n\nKata,Kelas kata\n" + CLEAN.replace("\t", ","),
        "No.;POS;Word\n" + re.sub("(.*)\t(.*)", r"1;\2;\1", CLEAN),
        "no,istilah,kelas\n" + re.sub("(.*)\t(.*)", r"1,\1,\2", CLEAN),
        ",term,pos\n" + re.sub("(.*)\t(.*)", r"0,\1,\2", CLEAN),
        "no,sebutan,kelas\n" + re.sub("(.*)\t(.*)", r"1,\1,\2", CLEAN),
        CLEAN.replace("\t", ",").replace("verb\n", 'verb,"a note\nkata\n# of lines"\n'),
        "Daftar Istilah\nkata,kelas\n" + CLEAN.replace("\t", ","),
        "kata,keterangan\n" + CLEAN.replace("\t", ","),
        CLEAN.replace("\t", "\t\t"),
        "istilah,nama\n" + CLEAN,
        "sep=;\n# a comment\n" + CLEAN.replace("\t", ";"),
        CLEAN.replace("plesetor\tverb", "Plesetor\tVERBA"),
    ],
)
def test_a_table_as_people_save_it(tmp_path, text):
    analyzer = load(tmp_path, text)
    words = ["memplesetorkan", "Gojekonya", "kode batang", "makanan"]
    assert [best(analyzer, word) for word in words] == [
        ("meN+plesetor<v>+kan_VSA", "user"),
        ("Gojeko<n>_NSD+dia<p>_PS3", "user"),
        ("kodebatang<n>_NSD", "user"),
        ("makanan<n>_NSD", "user"),
    ]
    assert best(analyzer, "kata")[1] == "lexicon"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"blorp,verbb", "'verbb' is not a word class"),
        (b"blorp,blorp<q>_NSD", "unknown word class '<q>'"),
        (b"blorp,di+blorp<v>_VSA", "the grammar makes no word of"),
        (b"bl*rp,verb", "a root has only"),
        (b",verb", "a word has 1 to 100 characters"),
        (b"a" * 200, "a word has 1 to 100 characters"),
        (b"kaf\xe9,noun", "not UTF-8"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, message):
    with pytest.raises(LexiconError, match=rf"words\.csv:3: .*{message}"):
        load(tmp_path, b"tukrel,verb\n\n" + line)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("vitamin A\n", "1: 'A' may be a class or the end of a compound"),
        ("tukrel,verb\nvitamin d\n", "2: 'd' may be a class"),
        ("tukrel verb\nPelita V\n", "2: 'V' may be a class"),
        ("tukrel,verb\npapan nama\n", "2: 'nama' may be a class"),
        ("kode,sebutan,kelas\nA1,tukrel,verb\n", "1: no column is plainly.*2 'sebutan'"),
        ("Daftar Kata\ntukrel,verb\n", "1: 'Kata' is not a word class"),
        ("tukrel,verb\nkata,kelas\n", "2: 'kelas' is not a word class"),
        ("1. tukrel, verb\n2. blasak, adj\n", "1: '1. tukrel' has the number or dash of a list"),
        ("tukrel - verb\n", "1: 'tukrel -' has the number or dash"),
        ("1,tukrel,verb\n", "1: 'tukrel' is not a word class"),
    ],
)
def test_what_could_be_read_in_two_ways_is_refused(tmp_path, text, message):
    with pytest.raises(LexiconError, match=rf"words\.csv:{message}"):
        load(tmp_path, text)


@pytest.mark.parametrize(
    "text", ["tukrel v\nblasak a", "tukrel V\nblasak A", "tukrel verb\nblasak a"]
)
def test_a_letter_is_a_class_where_the_file_shows_that(tmp_path, text):
    assert best(load(tmp_path, text), "blasak") == ("blasak<a>_ASP", "user")


@pytest.mark.parametrize("words", [{"blorp": float("nan")}, {None: "verb"}, {5: "verb"}])
def test_a_mapping_holds_text(words):
    with pytest.raises(LexiconError, match="each a str"):
        Analyzer(words)


def test_a_missing_file_and_a_bad_mapping_are_named():
    with pytest.raises(LexiconError, match=r"nowhere\.csv: No such file"):
        Analyzer("nowhere.csv")
    with pytest.raises(LexiconError, match=r"user_lexicon\['blorp'\]: 'x' is not"):
        Analyzer({"blorp": "x"})
