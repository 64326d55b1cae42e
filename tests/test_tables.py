"""Word lists and tables of texts, as people and spreadsheets save them."""

import csv
import io
import json
import re

import pytest

from morphind.cli import main

WORDS = ["menulis", "dibenci", "berlari", "dimakan"]
REVIEWS = 'id,username,text\n1,pembaca,"Dibaca, lalu\n""ditulis"""\n2,penulis,\n3,pelari,berlari\n'


@pytest.fixture
def command(tmp_path, capfd):
    def run(line, text, status=0, name="input"):
        (tmp_path / name).write_bytes(text.encode())
        assert main([*line.split(), str(tmp_path / name)]) == status
        return capfd.readouterr()[bool(status)]

    return run


def analyzed(command, text, options=""):
    return [line.split("\t")[0] for line in command(f"analyze --best {options}", text).splitlines()]


@pytest.mark.parametrize("value", ["-5", "NaN", "n/a", "-", "", "#DIV/0!", "0.5", "1e3"])
@pytest.mark.parametrize("row", [0, 1])
@pytest.mark.parametrize("mark", ",;\t|")
def test_no_word_is_dropped_for_its_count(command, value, row, mark):
    counts = ["5", "7", "3", "4"]
    counts[row] = value
    text = "".join(f"{word}{mark}{count}\n" for word, count in zip(WORDS, counts, strict=True))
    assert analyzed(command, text) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "no,kata,jumlah\n1,menulis,5\n2,dibenci,5\n3,berlari,3\n4,dimakan,4\n",
        ",term,freq\n0,menulis,5\n1,dibenci,5\n2,berlari,3\n3,dimakan,4\n",
        "Daftar;;\n\nNo;Bentuk;Jumlah\n1;menulis;5\n;;\n2;dibenci;5\n3;berlari;3\n4;dimakan;4\n",
        'sep=;\r\n"Word";"Count"\r\n"menulis";5\r\n"dibenci";5\r\n"berlari";3\r\n"dimakan";4',
        "| kata | n |\n|---|--:|\n| menulis | 5 |\n| dibenci | 5 |\n| berlari | 3 |\n|dimakan|4|\n",
        "kata jumlah\nmenulis 5\ndibenci 5\nberlari 3\ndimakan 4\n",
        "      5 menulis\n      5 dibenci\n      3 berlari\n      4 dimakan\n",
        "1\tmenulis\t5\t29%\n2\tdibenci\t5\t29%\n3\tberlari\t3\t18%\n4\tdimakan\t4\t24%\n",
        "menulis, 5\ndibenci, 5\nberlari, 3\ndimakan, 4\n",
        "menulis;5,0\ndibenci;5,0\nberlari;3,0\ndimakan;4,0\n",
    ],
)
def test_the_same_words_and_counts_in_any_table(command, text):
    assert analyzed(command, text) == WORDS
    assert "of 17 tokens" in command("grammar suggest", text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("kata\njumlah\nbuku\n", "kata jumlah buku"),
        ("kata,5\njumlah,3\n", "kata jumlah"),
        ("kata,NaN\nbuku,3\nmeja,4\n", "kata buku meja"),
        ("kata, teks, kalimat\n", "kata teks kalimat"),
        ("buku\nmenulis,5\nberlari,3\nmeja\nkursi,2\n", "buku menulis berlari meja kursi"),
        ("2020\nbuku\n17\n", "2020 buku 17"),
        ("Halo kak\nnama, pesan\nBuku, meja\n", "Halo kak nama pesan Buku meja"),
        ("      3 buku\n      2 2020\n      2 meja\n", "buku 2020 meja"),
        ('buku\t3\n"\t2\nmeja\t2\n"\t1\n', 'buku " meja "'),
        ("1.\tHarga naik\n2.\tWarga marah\n", "1 . Harga naik 2 . Warga marah"),
        ("Tahun 2020\n", "Tahun 2020"),
        ("naik 3,5 persen\nturun 2,5 persen\n", "naik 3,5 persen turun 2,5 persen"),
        (
            "Ia lahir tahun 1990\nKami pindah pada 2001\n",
            "Ia lahir tahun 1990 Kami pindah pada 2001",
        ),
    ],
)
def test_no_word_is_dropped_as_a_title_or_a_number(command, text, words):
    assert analyzed(command, text) == words.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "id,akun,cuit\n1,pembaca,dibaca\n2,penulis,ditulis\n",
            "1 'id', 2 'akun', 3 'cuit'.*--column",
        ),
        ("Barangnya bagus,positif\nKurirnya lambat,negatif\n", "1 'Barangnya bagus', 2 'positif'"),
        ("kata\tlemma\nmenulis\ttulis\ndibaca\tbaca\n", "1 'kata', 2 'lemma'.*--column"),
        (
            "text,label\nBagus,positif\nBagus, cepat,positif\nYa,netral\n",
            "input:3: the row has 3 cells",
        ),
    ],
)
@pytest.mark.parametrize(
    "name", ["analyze", "segment", "stem", "tag", "mt prepare", "grammar suggest"]
)
def test_a_table_without_a_plain_column_is_refused(command, name, text, message):
    assert re.search(message, command(name, text, status=1))
    assert command(f"{name} --no-table", text)


def test_a_first_row_that_may_be_a_word_or_a_name(command):
    text = "Wort,Anzahl\nmenulis,5\nberlari,3\n"
    assert "input:1: this row may name the columns" in command("analyze", text, status=1)
    assert analyzed(command, text, "--column wort") == ["menulis", "berlari"]
    assert analyzed(command, text, "--column 1") == ["Wort", "menulis", "berlari"]
    assert "no column '3', only 1 'Wort'" in command("analyze --column 3", text, status=1)


@pytest.mark.parametrize("options", ["", "--column text", "--column 3", "--column TEXT -j 2"])
def test_stem_writes_the_table_back(command, options):
    assert list(csv.reader(io.StringIO(command(f"stem {options}", REVIEWS)))) == [
        ["id", "username", "text"],
        ["1", "pembaca", 'baca, lalu\n"tulis"'],
        ["2", "penulis", ""],
        ["3", "pelari", "lari"],
    ]


@pytest.mark.parametrize(
    ("options", "text", "stemmed"),
    [
        ("", "menulis,5\ndibaca, 3\n", "tulis,5\nbaca, 3\n"),
        (
            "--column 1",
            "Ditulis,penilaian\nDibaca,penilaian\n",
            "tulis,penilaian\nbaca,penilaian\n",
        ),
        ("", '"teks";"label"\n"Ditulis";"pujian"\n', '"teks";"label"\n"tulis";"pujian"\n'),
        ("--column 2", '1\t"Ditulis\n2\t"Dibaca" lagi\n', '1\t"tulis\n2\t"baca" lagi\n'),
        ("", 'ulasan\n"Kata ""ditulis"" itu"\n', 'ulasan\n"kata ""tulis"" itu"\n'),
        (
            "",
            'text\tlabel\n"Ditulis\tpujian\n5"\tpujian\n',
            'text\tlabel\n"tulis\tpujian\n5"\tpujian\n',
        ),
        ("--column ulasan", 'ulasan\n"Ditulis, dibaca"\n', 'ulasan\n"tulis, baca"\n'),
        (
            "",
            "Dia menulis, lalu pergi.\nKami membaca, ya.\n",
            "dia tulis, lalu pergi.\nkami baca, ya.\n",
        ),
    ],
)
def test_stem_changes_one_column(command, options, text, stemmed):
    assert command(f"stem {options}", text) == stemmed


def test_a_file_that_is_named_as_a_table_is_one(command):
    text = "Bagus sekali, pujian\nKurang rapi, keluhan\n"
    assert "--column" in command("stem", text, status=1, name="a.csv")


def test_the_text_commands_read_a_column(command):
    assert command("segment", REVIEWS).split("\n")[2:] == ["", "ber lari", ""]
    assert command("mt prepare", REVIEWS) == '\nDibaca , lalu " ditulis "\n\nberlari\n'
    assert command("mt prepare --column username", REVIEWS) == "\npembaca\npenulis\npelari\n"
    records = map(json.loads, command("tag --format jsonl", REVIEWS).splitlines())
    assert [(r["row"], r["text"]) for r in records][-1] == (3, "berlari")
    assert "# row = 3\n# text = berlari\n" in command("tag", REVIEWS)


def test_a_table_is_read_past_the_lines_that_decide(command):
    text = "teks,label\n" + '"Ditulis,\nlagi",pujian\n' * 10_000
    assert command("stem", text) == text.replace("Ditulis", "tulis")
    assert "input:20002: the row has 3" in command("stem", text + "a,b,c\n", status=1)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("no,kata\n1,buku\n2,meja\n", "of 2 tokens"),
        ("buku,5\nmeja,-5\n", "of 2 tokens"),
        ("ulasan,rating\nbuku bagus,5\nmeja rusak,1\n", "of 4 tokens"),
        ("buku 1.500\nmeja 0.5\n", "of 2 tokens"),
        ("buku;1.500\nmeja;12\n", "input:1: 1.500 may be thousands"),
        ("tweet_id,text,likes\n1612345678901234567,buku,0\n17,meja,500\n", "of 2 tokens"),
        (",kata\n5,buku\n17,meja\n", "of 2 tokens"),
        ("kata;jumlah\nbuku;1 500\nmeja;20\n", "input:2: a count is a plain number"),
        ("buku,5,7\nmeja,3,2\n", "more than one of the columns"),
        ("kata,jumlah\nbuku,5\nmeja,3\nkursi,banyak\n", "input:4: a count is a plain number"),
    ],
)
def test_only_counts_are_counted(command, text, result):
    assert result in command("grammar suggest", text, status=int("tokens" not in result))
