"""The recipes of docs/search.md, against the real engines."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import lucene
import pytest
from conftest import block, run

import morphind

DOCUMENTS = ["Surat itu dikirim dari ibu kota.", "Penulisnya tinggal di Maluku."]


def recipe(heading):
    names = {}
    exec(block("search.md", "# Search") + block("search.md", heading), names)
    assert names["documents"] == DOCUMENTS
    return names["search"]


@pytest.mark.parametrize(
    ("heading", "found"),
    [
        ("## SQLite", "Surat itu [dikirim] dari [ibu kota]."),
        ("## Tantivy", "Surat itu [dikirim] dari [ibu] [kota]."),
        ("## bm25s", DOCUMENTS[0]),
    ],
)
def test_in_process(heading, found):
    search = recipe(heading)
    assert search("pengiriman ibukota") == [found]
    assert len(search('siapa "menulis di maluku?')) == 1
    assert search("malu") == search("yang") == []


def test_an_analyzer_stands_for_pystemmer():
    import bm25s

    options = {"stopwords": morphind.stop_words(), "return_ids": False, "show_progress": False}
    tokens = bm25s.tokenize(DOCUMENTS, stemmer=morphind.Analyzer(), **options)
    assert tokens == [["surat", "kirim", "ibu", "kota"], ["tulis", "tinggal", "maluku"]]


def exported(folder, engine):
    (folder / "words.csv").write_text("tukrel,verb\nzqb,barang\n")
    (folder / "text.txt").write_text("pngirimanku a=>b c,d #e f* g\\h\n")
    arguments = "--format", engine, "-o", "out", "--user-lexicon", "words.csv", "text.txt"
    run("export", *arguments, cwd=folder)
    return folder / "out"


@pytest.fixture(scope="module")
def for_lucene(tmp_path_factory):
    return exported(tmp_path_factory.mktemp("lucene"), "lucene")


@pytest.mark.heavy
def test_what_an_export_covers(for_lucene):
    rules = (for_lucene / "stemmer_override.txt").read_text("utf-8").splitlines()
    assert all(re.fullmatch(r"[^\W_]+ => [^\W_]+", rule) for rule in rules)
    roots = dict(rule.split(" => ") for rule in rules)
    for word, root in {
        **dict.fromkeys(["mengirimkan", "dikirimkannya", "kirimlah", "pngirimanku"], "kirim"),
        "brg": "barang",
        "zqb": "barang",
        "ditukrelkan": "tukrel",
    }.items():
        assert roots[word] == root
    assert "maluku" not in roots
    stop_words = (for_lucene / "stopwords.txt").read_text("utf-8").split()
    assert {"yang", "yg", "apakah"} <= set(stop_words)
    assert "tidak" not in stop_words


@pytest.mark.heavy
@pytest.mark.skipif(not lucene.IS_INSTALLED, reason="needs a JDK and Debian's liblucene8-java")
def test_lucene(for_lucene):
    assert lucene.search(for_lucene, DOCUMENTS, ["pengiriman ibukota", "ditulis", "malu yang"]) == [
        ([0], "Surat itu [dikirim] dari [ibu] [kota]."),
        ([1], "[Penulisnya] tinggal di Maluku."),
        ([], ""),
    ]


@pytest.fixture
def postgresql():
    """A server of our own on a local socket, and its folder of dictionaries.

    PostgreSQL finds that folder from the place of its program, so both are copied.
    """
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not installed:
        pytest.skip("needs Debian's postgresql")
    version = installed[-1].parent.parent.name
    user = {"user": "nobody"} if os.geteuid() == 0 else {}  # it refuses to run as root
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        home.chmod(0o777)
        for part in ("lib", "share"):
            path = Path(part, "postgresql", version)
            skipped = shutil.ignore_patterns("bitcode", "man")
            shutil.copytree("/usr" / path, home / path, ignore=skipped)

        def call(program, *arguments, **options):
            command = [home / "lib/postgresql" / version / "bin" / program, *arguments]
            return subprocess.check_output(command, cwd=home, text=True, **user, **options)

        call("initdb", "-D", "data", "-U", "test", "-E", "UTF8", "--no-locale", "--no-sync")
        call("pg_ctl", "-D", "data", "-l", "log", "-o", f"-h '' -k {home}", "-w", "start")
        try:
            arguments = "-h", home, "-U", "test", "-XAtq", "-v", "ON_ERROR_STOP=1", "postgres"
            dictionaries = home / "share/postgresql" / version / "tsearch_data"
            yield lambda sql: call("psql", *arguments, input=sql), dictionaries
        finally:
            call("pg_ctl", "-D", "data", "-m", "immediate", "stop")


@pytest.mark.heavy
def test_postgresql(postgresql, tmp_path):
    sql, dictionaries = postgresql
    folder = exported(tmp_path, "postgresql")
    for name in ("morphind.syn", "morphind.stop"):
        shutil.copy(folder / name, dictionaries)
    sql((folder / "morphind.sql").read_text())
    sql(f"CREATE TABLE texts AS SELECT unnest(ARRAY{DOCUMENTS}) AS body")
    query = block("search.md", "### PostgreSQL", "sql")
    assert sql(query) == "<b>Surat</b> itu <b>dikirim</b> dari ibu kota.\n"
    vector = sql("SELECT to_tsvector('morphind', 'Brg yg ditukrelkan anak-anak Hindia-Belanda')")
    assert re.findall(r"'(\w+)'", vector) == ["anak", "barang", "belanda", "hindia", "tukrel"]
