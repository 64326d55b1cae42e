import json
import subprocess
import sys

import conllu
import pytest
from conftest import run, table

from morphind.tagging import splitter
from morphind.text.tokens import LONGEST_CHUNK

AWKWARD = "\n".join(row[0].replace("↵", "\n") for row in table("tokens.tsv"))
AWKWARD += "\n# a|b _ x=y \\ ^$ kafe\u0301 \u200b\u2028satu\x85dua\tRp\u00a05"


def test_conllu():
    assert run("tag", "-t", "Bukunya hilang.").splitlines() == [
        "# sent_id = 1",
        "# text = Bukunya hilang.",
        "1-2\tBukunya\t_\t_\t_\t_\t_\t_\t_\tMorf=^buku<n>_NSD+dia<p>_PS3$",
        "1\tBuku\tbuku\tNOUN\tNSD\tNumber=Sing\t_\t_\t_\tMorf=^buku<n>_NSD$",
        "2\tnya\tdia\tPRON\tPS3\tNumber=Sing|Person=3|PronType=Prs\t_\t_\t_\tMorf=^dia<p>_PS3$",
        "3\thilang\thilang\tVERB\tVSA\tVoice=Act\t_\t_\t_\tMorf=^hilang<v>_VSA$|SpaceAfter=No",
        "4\t.\t.\tPUNCT\tZ--\t_\t_\t_\t_\tMorf=^.<z>_Z--$",
        "",
    ]


@pytest.mark.parametrize("options", [[], ["--pretokenized"]])
def test_other_tools_read_the_conllu(tmp_path, options):
    path = tmp_path / "out.conllu"
    run("tag", *options, "-o", path, given=AWKWARD.encode())
    validate = "import sys; from udtools.cli import main; sys.exit(main())"
    arguments = [sys.executable, "-c", validate, "--level", "1", "--lang", "id", path]
    result = subprocess.run(arguments, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    words = [word for sentence in conllu.parse(path.read_text("utf-8")) for word in sentence]
    assert {key for word in words for key in word["misc"]} <= {"Morf", "SpaceAfter"}
    assert all(word["misc"]["Morf"].startswith("^") for word in words)


def test_json_lines_point_into_the_text():
    records = map(json.loads, run("tag", "--format", "jsonl", given=AWKWARD.encode()).splitlines())
    words = []
    for record in records:
        assert record["text"] == AWKWARD[record["start"] : record["end"]]
        words += [word for token in record["tokens"] for word in token["words"]]
    assert "".join(AWKWARD[w["start"] : w["end"]] for w in words) == "".join(AWKWARD.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yohanes memukul Bill.", "4 Yohanes NN memukul VB Bill NN . PU"),
        ("Ia sedang menulis (lagi)", "6 Ia PR sedang RB menulis VB -LRB- PU lagi RB -RRB- PU"),
        ("Siapa sang raja itu?", "5 Siapa WH sang AR raja NN itu PR ? PU"),
        ("Kamu tidak boleh pergi", "4 Kamu PR tidak RB boleh MD pergi VB"),
    ],
)
def test_collins(text, expected):
    assert run("tag", "--format", "collins", "-t", text) == expected + "\n"


def test_morphind_gives_a_line_for_each_line_and_a_token_for_each_token():
    given = "\ufeffAni membaca buku-bukunya . Ia pergi\r\n\r\n \n  suami-istri / di-PHK"
    assert run("tag", "--pretokenized", "--format", "morphind", given=given.encode()).split(
        "\n"
    ) == [
        "^ani<n>_NSD$ ^meN+baca<v>_VSA$ ^buku<n>_NPD+dia<p>_PS3$ ^.<z>_Z--$ ^ia<p>_PS3$ "
        "^pergi<v>_VSA$",
        "",
        "",
        r"^suami<n>_NSD$DASH^istri<n>_NSD$ ^/<z>_Z--$ ^di+phk<n>_VSP$",
        "",
    ]


def test_a_line_past_the_limits_stays_one_line():
    line = "buku " * (2 * splitter.MOST_TOKENS + 5) + "x" * (12 * LONGEST_CHUNK)
    output = run("tag", "--pretokenized", "--format", "morphind", given=f"{line}\nitu\n".encode())
    assert [len(row.split(" ")) for row in output.splitlines()] == [len(line.split()), 1]


def test_all_readings_start_with_the_best():
    output = run("tag", "--format", "morphind", "--all-readings", "-t", "Ukuran yang sedang.")
    assert output.split()[2] == "^sedang<a>_ASP/sedang<d>_D--$"
    assert "--format morphind" in run("tag", "--all-readings", "-t", "akan", status=2)


def test_a_user_lexicon(tmp_path):
    (tmp_path / "words.csv").write_text("tukrel,verb\n")
    output = run("tag", "--user-lexicon", tmp_path / "words.csv", "-t", "Sebuah tukrel")
    assert "tukrel\ttukrel\tVERB" in output


def test_bad_input_names_its_line_and_leaves_the_output(tmp_path):
    (tmp_path / "out").write_text("kept")
    given = b"buku " * 20_000 + b"\nkaf\xe9\n"
    assert "standard input:2: " in run("tag", "-o", tmp_path / "out", given=given, status=1)
    assert (tmp_path / "out").read_text() == "kept"


def test_collins_stays_within_the_limits_of_his_parser():
    given = ("ibu membeli roti , " * 70 + "é" * 80).encode()
    lines = [line.split() for line in run("tag", "--format", "collins", given=given).splitlines()]
    assert [(int(line[0]), line[-1]) for line in lines[:2]] == [(116, "PU"), (116, "PU")]
    assert sum(int(line[0]) for line in lines) == sum(len(line) // 2 for line in lines) == 281
    assert lines[-1][-2] == "é" * 49


def test_a_word_that_is_broken_across_lines_is_written_whole():
    unwrapped = run("tag", "-t", "Kami membangunnya lagi.")
    assert run("tag", given=b"Kami mem-\r\nbangunnya lagi.") == unwrapped


def test_the_habits_of_the_original():
    output = run("tag", "--format", "morphind", "-t", "Kaubaca The Sun di rumah sakit")
    assert output.split() == [
        *("^kamu<p>_PS2+baca<v>_VSA$", "^the<f>_F--$", "^sun<f>_F--$", "^di<r>_R--$"),
        *("^rumah<n>_NSD$", "^sakit<a>_NSD$"),
    ]
