import json
import re
import subprocess
import sys

import pytest
from conftest import CHECKOUT, run

from morphind.analyzer.grammar import Grammar


def columns(output, *numbers):
    return [[line.split("\t")[n] for n in numbers] for line in output.splitlines()]


def test_analyze_gives_a_line_for_each_reading():
    output = run("analyze", "-t", "beruang")
    assert columns(output, 0, 1, 3)[:2] == [
        ["beruang", "beruang<n>_NSD", "lexicon"],
        ["beruang", "ber+uang<n>_VSA", "lexicon"],
    ]
    assert run("analyze", "--best", "-t", "beruang") == output.splitlines(True)[0]


def test_analyze_as_json():
    record = json.loads(run("analyze", "--best", "--format", "jsonl", "-t", "ngambil"))
    assert (record["analysis"], record["standard"]) == ("meN+ambil<v>_VSA", "mengambil")
    assert (record["transitive"], record["derivation"]) == (True, ["ambil", "mengambil"])
    prefix = {"form": "meN", "kind": "prefix", "start": 0, "end": 2, "gloss": "ACT"}
    assert record["morphemes"][0] == prefix


@pytest.mark.parametrize(
    "given",
    [
        b"membaca\ntanggung jawab\n10,5\n",
        b"\xef\xbb\xbfmembaca\r\n\r\n  tanggung  jawab \r\n10,5",
        b"membaca\t12\ntanggung jawab\t3\n10,5\t1\n",
        b'"membaca",12\n"tanggung jawab",3\n"10,5",1\n',
        b"Daftar kata;\n\nkata;jumlah\nmembaca;12\n;\ntanggung jawab;3\n10,5;1\n",
        b"membaca 12\ntanggung jawab 3\n10,5 1\n",
        b"     12 membaca\n      3 tanggung jawab\n10,5\n",
        b"1\tmembaca\t12\t4.5%\n2\ttanggung jawab\t3\t1e-05\n10,5\n",
        b"membaca; tanggung jawab\n10,5\n",
    ],
)
def test_a_word_list_as_people_save_it(given):
    assert columns(run("analyze", "--best", given=given), 0, 1) == [
        ["membaca", "meN+baca<v>_VSA"],
        ["tanggung jawab", "tanggungjawab<n>_NSD"],
        ["10,5", "10,5<c>_CC-"],
    ]


@pytest.mark.parametrize(
    ("arguments", "given", "output"),
    [
        (["stem"], "menulis\n\nbertanggung jawab\n", "tulis\n\ntanggungjawab\n"),
        (["stem"], "Dia menulis, di rumah.\ndi rumah\n", "dia tulis, di rumah.\ndi rumah\n"),
        (["stem", "--drop-stop-words"], "Dia menulis\nyang\n", "tulis\n\n"),
        (
            ["segment"],
            "menuliskannya\n\nbukuku ditulis\n",
            "men ulis kan nya\n\nbuku ku\tdi tulis\n",
        ),
        (["segment", "--level", "clitic"], "buku-bukunya\n", "buku-buku nya\n"),
        (["generate"], "apa<w>_W--+pun<t>_T--\n\ndi+baca<v>_VSA\n", "apapun\tapa pun\n\n\n"),
        (["generate"], "nulis\tmeN+tulis<v>_VSA\t9.00\tlexicon\n", "menulis\n"),
    ],
)
def test_a_line_out_for_each_line_in(arguments, given, output):
    assert run(*arguments, given=given.encode()) == output


def test_only_the_words_of_a_table_with_counts_are_read():
    given = b"jumlah,kata,catatan\n12,membaca,kata kerja\n3,bukumu,baru\n"
    assert run("segment", given=given) == "\nmem baca\nbuku mu\n"
    assert run("segment", given=b"kata,n\nke-3,12\nbuku2,4\n") == "\nke- 3\nbuku 2\n"


def test_rows_of_words_are_no_titles():
    given = b"buku, meja\nnomor 5\nnomor 6\n"
    assert run("segment", given=given) == "buku\tmeja\nnomor\nnomor\n"


def test_paradigm():
    assert re.search(
        r"^  penulis +peN\+tulis<v>_NSD +NOUN +AGT-tulis", run("paradigm", "tulis"), re.M
    )
    assert "try tulis" in run("paradigm", "menulis", status=1)


def test_grammar_and_user_lexicon_options(tmp_path):
    (tmp_path / "mine.csv").write_text("makanan,whole\n")
    options = ["--grammar", Grammar.SHIPPED, "--user-lexicon", tmp_path / "mine.csv"]
    assert run("stem", *options, "-t", "makanan minuman") == "makanan minum\n"
    assert "not a compiled" in run("stem", "--grammar", tmp_path / "mine.csv", status=1)


def test_other_encodings_are_named_or_read():
    for data in ("buku\nkafé\n".encode("cp1252"), "buku\nkafé\n".encode("utf-16")):
        assert re.search(r"standard input:\d: .*--encoding", run("stem", given=data, status=1))
    assert run("stem", "--encoding", "utf-16", given=data) == "buku\nkafe\n"


@pytest.mark.parametrize("saved_as", ["utf-16", "utf-8"])
def test_a_user_lexicon_is_utf_8_or_in_the_named_encoding(tmp_path, saved_as):
    (tmp_path / "mine.csv").write_text("makanan,whole\n", saved_as)
    options = "stem", "--user-lexicon", tmp_path / "mine.csv"
    assert run(*options, "--encoding", "utf-16", given="makanan".encode("utf-16")) == "makanan\n"
    if saved_as != "utf-8":
        assert re.search(r"mine\.csv:1: .*--encoding", run(*options, status=1))


def test_a_failed_run_leaves_the_output_as_it_was(tmp_path):
    (tmp_path / "in.txt").write_text("buku<n>_NSD\nbuku<q>_NSD\n")
    (tmp_path / "out.txt").write_text("precious")
    error = run("generate", "in.txt", "-o", "out.txt", status=1, cwd=tmp_path)
    assert "in.txt:2: unknown word class '<q>'" in error
    assert "gone.txt: No such file" in run(
        "stem", "gone.txt", "-o", "out.txt", status=1, cwd=tmp_path
    )
    assert (tmp_path / "out.txt").read_text() == "precious"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    "arguments",
    [[], ["stemm"], ["grammar"], ["stem", "a.txt", "-t", "b"], ["stem", "--encoding", "x"]],
)
def test_bad_usage(arguments):
    assert "usage:" in run(*arguments, status=2)


def test_the_compiler_says_how_to_get_hfst():
    program = "import sys; sys.modules['hfst'] = None; import morphind.__main__"
    command = [sys.executable, "-c", program, "grammar", "build", "--source", CHECKOUT]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert '".[grammar]"' in result.stderr
