import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from conftest import table

import morphind
from morphind import Analyzer, Morpheme, NotationError


def test_fields_of_an_analysis():
    reading = morphind.analyze("Dituliskannya")[0]
    assert (reading.word, reading.root) == ("Dituliskannya", "tulis")
    assert (reading.headword, reading.standard) == ("menuliskan", "dituliskannya")
    assert (reading.tag, reading.upos, reading.features) == ("VSP", "VERB", {"Voice": "Pass"})
    assert reading.morphemes == (
        Morpheme("di", "prefix", 0, 2),
        Morpheme("tulis", "root", 2, 7),
        Morpheme("kan", "suffix", 7, 10),
        Morpheme("nya", "enclitic", 10, 13),
    )
    assert reading.source == "lexicon"
    assert reading.weight > morphind.analyze("dituliskan")[0].weight > 0


@pytest.mark.parametrize(
    ("word", "upos", "features"),
    [
        ("Jakarta", "PROPN", {}),
        ("DPR", "PROPN", {"Abbr": "Yes"}),
        ("di-PHK", "VERB", {"Voice": "Pass"}),
        ("yang", "PRON", {"PronType": "Rel"}),
        ("terbesar", "ADJ", {"Degree": "Sup"}),
        ("buku-buku", "NOUN", {"Number": "Plur"}),
        ("ketidakadilan", "NOUN", {"Number": "Sing", "Polarity": "Neg"}),
        ("?!", "PUNCT", {}),
    ],
)
def test_universal_tags(word, upos, features):
    reading = morphind.analyze(word)[0]
    assert (reading.upos, reading.features) == (upos, features)


@pytest.mark.parametrize(
    ("word", "source"),
    [("kutuliskan", "lexicon"), ("mengestetiskan", "productive"), ("memblorkankan", "guess")],
)
def test_source(word, source):
    assert morphind.analyze(word)[0].source == source


def test_an_infix_lies_inside_its_root():
    reading = next(r for r in morphind.analyze("gemetar") if r.root == "getar")
    assert reading.morphemes == (Morpheme("em", "infix", 1, 3), Morpheme("getar", "root", 0, 7))
    assert reading.segments() == ["g", "em", "etar"]


def test_offsets_point_into_the_word_as_typed():
    assert morphind.segment("\u00a0me\u00adnulis\u200bnya ") == [
        "\u00a0me\u00adn",
        "ulis\u200b",
        "nya ",
    ]


def test_an_analysis_keeps_its_pattern_and_the_notation_does_not():
    reading = morphind.analyze("tulis-menulis")[0]
    assert reading.reduplication == "reciprocal"
    assert morphind.generate(reading) == ["tulis-menulis"]
    assert sorted(morphind.generate(str(reading))) == ["menulis-nulis", "tulis-menulis"]


@pytest.mark.parametrize(
    ("analysis", "forms"),
    [
        ("meN+tulis<v>+kan_VSA", ["menuliskan"]),
        ("^meN+tulis<v>+kan_VSA$", ["menuliskan"]),
        ("meN+per+hati<n>+kan_VSA", ["memperhatikan", "memerhatikan"]),
        ("ter+percaya<v>_ASP", ["terpercaya", "tepercaya"]),
        ("apa<w>_W--+pun<t>_T--", ["apapun", "apa pun"]),
        ("aku<p>_PS1+lah<t>_T--", ["akulah"]),
        ("jakarta<n>_NSD", ["Jakarta"]),
        ("meN+punya<n>+i_VSA", ["mempunyai"]),
        ("meN+plorp<v>+kan_VSA", ["mengeplorpkan"]),
        (r"a\+b<x>_X--", ["a+b"]),
        ("di+meN+baca<v>_VSP", []),
        ("di+baca<v>_VSA", []),
        ("rumah<n>_NSD+dia<p>_PS3+kamu<p>_PS2", []),
    ],
)
def test_generate(analysis, forms):
    assert morphind.generate(analysis) == forms


@pytest.mark.parametrize(
    ("analysis", "message"),
    [
        ("buku<q>_NSD", "unknown word class '<q>'"),
        ("buku<n>_NXD", "unknown tag '_NXD'"),
        ("mem+baca<v>_VSA", "unknown affix 'mem'"),
        ("baca<v>+kin_VSA", "unknown affix 'kin'"),
        ("kan+baca<v>_VSA", "misplaced 'kan'"),
        ("baca<v>+meN_VSA", "misplaced 'meN_VSA'"),
        ("buku<n>_NSD+mereka<p>_PP3", "misplaced 'mereka<p>_PP3'"),
        ("buku<n>", "no tag"),
        ("buku", "no root with a word class"),
        ("", "no root with a word class"),
    ],
)
def test_a_malformed_analysis_is_named(analysis, message):
    with pytest.raises(NotationError, match=message):
        morphind.generate(analysis)


def test_paradigm_lists_words_in_use_commonest_first():
    family = morphind.paradigm("tulis")
    words = [form.word for form in family]
    assert {"tulis", "menulis", "ditulis", "penulis", "tulisan", "tertulis"} <= set(words)
    assert not {"ketulisan", "tulisnya", "nulis", "kutulis"} & set(words)
    assert words.index("menulis") < words.index("penulisan")
    assert {(form.root, form.source) for form in family} == {("tulis", "lexicon")}


def test_paradigm_takes_a_root_however_it_is_typed():
    assert morphind.paradigm("Tanggung Jawab") == morphind.paradigm("tanggungjawab") != []
    assert morphind.paradigm("menulis") == morphind.paradigm("xyzzy") == []


def test_stem_text_changes_only_words():
    text = "Mereka menulis,\tlalu  tertidur (https://example.org/tulisan, @penulis) di Bekasi.\r\n"
    stems = "mereka tulis,\tlalu  tidur (https://example.org/tulisan, @penulis) di Bekasi.\r\n"
    assert morphind.stem_text(text) == stems


def test_stem_text_drops_stop_words():
    text = "Mereka yang menulis di rumahnya itu, sudah tertidur."
    assert morphind.stem_text(text, drop_stop_words=True) == "tulis rumah, tidur."


def test_without_the_guesser_unknown_words_have_no_readings():
    strict = Analyzer(guess=False)
    assert strict.analyze("memblorkankan") == strict.generate("meN+plorp<v>_VSA") == []
    assert strict.stem("memblorkankan") == "memblorkankan"
    assert strict.segment("memblorkankan") == ["memblorkankan"]


def test_wrong_arguments():
    with pytest.raises(TypeError, match="not NoneType"):
        morphind.stem(None)
    with pytest.raises(ValueError, match="'word'"):
        morphind.segment("buku", level="word")


def test_a_subclass_of_str_is_a_word():
    class Cell(str):
        pass

    analyzer = Analyzer()
    assert analyzer.stem(Cell("membaca")) == analyzer.paradigm(Cell("baca"))[0].root == "baca"
    assert analyzer.generate(Cell("meN+baca<v>_VSA")) == ["membaca"]


def test_results_cannot_be_changed():
    analyzer = Analyzer()
    analyzer.analyze("buku").clear()
    analyzer.segment("buku").clear()
    assert analyzer.segment("buku") == [analyzer.analyze("buku")[0].root]
    with pytest.raises(AttributeError):
        analyzer.analyze("buku")[0].root = "meja"
    with pytest.raises(AttributeError):
        analyzer.guess = False


def test_pickles_are_small_and_whole():
    analyzer = Analyzer({"blorp": "verb"}, guess=False)
    reading = analyzer.analyze("diblorpkan")[0]
    data = pickle.dumps((analyzer, reading))
    assert len(data) < 2000
    copy, same = pickle.loads(data)
    assert {same, reading} == set(copy.analyze("diblorpkan"))
    assert same.headword == "mengeblorpkan"
    assert copy.analyze("xyzzy") == []


def test_threads_share_an_analyzer():
    words = [word + clitic for word, _ in table("analyses.tsv") for clitic in ("", "nya", "lah")]

    def everything(analyzer, word):
        readings = analyzer.analyze(word)
        forms = [(analyzer.generate(str(r)), r.headword) for r in readings]
        return readings, forms, analyzer.stem_text(word), analyzer.segment(word)

    expected = list(map(partial(everything, Analyzer()), words))
    analyzer, interval = Analyzer(), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(partial(everything, analyzer), words)) == expected
    finally:
        sys.setswitchinterval(interval)


def test_analysis_needs_no_other_package():
    program = (
        "import sys; before = set(sys.modules); import morphind; morphind.analyze('buku'); "
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    others = [name for name in loaded if name not in sys.stdlib_module_names]
    assert [name for name in others if "cython" not in name.lower()] == ["morphind"]


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("buku", [("buku", "buku<n>_NSD")]),
        ("KTP-nya", [("KTP", "KTP<n>_NSD"), ("-nya", "dia<p>_PS3")]),
        ("kubacalah", [("ku", "aku<p>_PS1"), ("baca", "baca<v>_VSA"), ("lah", "lah<t>_T--")]),
    ],
)
def test_a_reading_comes_apart_into_words(word, expected):
    reading = morphind.analyze(word)[0]
    assert [(part.word, str(part)) for part in reading.words()] == expected
    assert len(reading.clitics) == len(expected) - 1


def test_the_frame_and_the_lower_case_notation():
    reading = morphind.analyze("Jakarta")[0]
    assert (reading.frame, f"{reading:lower}") == ("*<n>{Name}_NSD", "jakarta<n>_NSD")
    assert f"{reading}" == str(reading) == "Jakarta<n>_NSD"
