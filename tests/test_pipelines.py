"""morphind in batches, in several processes, and inside other libraries."""

import os
import pickle
import shutil
import struct
import subprocess
import sys

import pytest
from conftest import CHECKOUT, COMMAND, block, run, table

import morphind
from morphind import Analyzer, Tagger
from morphind.analyzer.grammar import Grammar

TEXTS = ["Dia menuliskannya.", "Surat itu ditulis di Jakarta", "mereka menyewik"]
USER = {"sewik": "verb"}


def test_terms():
    assert morphind.terms(TEXTS[1]) == ["surat", "itu", "tulis", "di", "jakarta"]
    assert morphind.terms(TEXTS[1], drop_stop_words=True) == ["surat", "tulis", "jakarta"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_keeps_order_and_missing_values(jobs):
    words = ["menyewik", None, "dibaca"] * 20
    assert (
        morphind.batch(Analyzer(USER).stem, iter(words), jobs=jobs) == ["sewik", None, "baca"] * 20
    )
    assert morphind.batch(morphind.tag, TEXTS, jobs=jobs) == list(map(morphind.tag, TEXTS))
    assert morphind.batch(morphind.stem, [], jobs=jobs) == []
    with pytest.raises(TypeError, match="not int"):
        morphind.batch(morphind.stem_text, ["buku", 5], jobs=jobs)


def test_a_batch_is_not_one_text():
    with pytest.raises(TypeError, match="not one str"):
        morphind.batch(morphind.stem, "buku")


def test_a_worker_that_dies_is_reported():
    with pytest.raises(morphind.MorphindError, match="died"):
        morphind.batch(os._exit, [1, 1], jobs=2)


@pytest.mark.parametrize("dtype", [object, "string", "category", None])
def test_pandas(dtype):
    import pandas as pd

    column = pd.Series([TEXTS[0], None, float("nan"), pd.NA, "nan"], [*"abcde"], dtype, "text")
    stems = morphind.batch(morphind.stem_text, column)
    assert stems.dropna().to_dict() == {"a": "dia tulis.", "e": "nan"}
    assert (stems.name, len(stems)) == ("text", 5)
    assert morphind.batch(morphind.segment, column)["e"] == ["nan"]
    with pytest.raises(TypeError, match="one column"):
        morphind.batch(morphind.stem, column.to_frame())


def test_polars():
    import polars as pl

    frame = pl.DataFrame({"a": [TEXTS[0], None, "dibaca"]})
    frame = frame.with_columns(
        stems=morphind.batch(morphind.stem_text, frame["a"]),
        terms=morphind.batch(morphind.terms, frame["a"]),
        readings=morphind.batch(morphind.analyze, frame["a"]),
    )
    assert frame["stems"].to_list() == ["dia tulis.", None, "baca"]
    assert frame["terms"].to_list() == [["dia", "tulis"], None, ["baca"]]
    assert frame["readings"][2] == morphind.analyze("dibaca")
    assert morphind.batch(morphind.terms, pl.Series(["!", "dibaca"])).to_list() == [[], ["baca"]]
    with pytest.raises(TypeError, match="one column"):
        morphind.batch(morphind.stem, frame)


def test_arrow():
    import pyarrow as pa

    table = pa.table({"a": [TEXTS[0], None, "dibaca"]})
    table = table.append_column("b", morphind.batch(morphind.stem_text, table["a"]))
    assert table["b"].to_pylist() == ["dia tulis.", None, "baca"]
    assert morphind.batch(morphind.terms, pa.array(["dibaca"])) == pa.array([["baca"]])
    assert morphind.batch(morphind.analyze, pa.array(["buku"])) == [morphind.analyze("buku")]
    with pytest.raises(TypeError, match="one column"):
        morphind.batch(morphind.stem, table)


def in_new_process(value, expression):
    program = f"import pickle, sys; it = pickle.load(sys.stdin.buffer); print({expression})"
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, input=pickle.dumps(value)).decode().strip()


def test_scikit_learn():
    from sklearn.base import clone
    from sklearn.feature_extraction.text import TfidfVectorizer

    plain = clone(TfidfVectorizer(analyzer=morphind.terms)).fit(TEXTS)
    own = clone(TfidfVectorizer(analyzer=Analyzer(USER).terms)).fit(TEXTS)
    assert "tulis" in plain.vocabulary_
    found = "*[v.inverse_transform(v.transform(['penulis penyewik']))[0] for v in it]"
    assert in_new_process([plain, own], found).endswith("'tulis'] ['sewik' 'tulis']")


def test_spacy(tmp_path):
    import spacy

    nlp = spacy.blank("id")
    nlp.add_pipe("morphind", config={"user_lexicon": USER})
    nlp.to_disk(tmp_path)
    text = "Surat itu ditulisnya.  Mereka menyewik sawah-sawah!\n"
    for pipeline in (nlp, spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        doc = pipeline(text)
        assert [token.text for token in doc] == [token.text for token in nlp.make_doc(text)]
        found = {t.text: (t.lemma_, t.pos_, t.tag_, str(t.morph)) for t in doc}
        assert found["ditulisnya"] == ("tulis", "VERB", "VSP", "Voice=Pass")
        assert found["menyewik"][:2] == ("sewik", "VERB")
        assert found["sawah"] == ("sawah", "NOUN", "NPD", "Number=Plur")
        assert (found["-"][1], found[" "][1]) == ("PUNCT", "SPACE")
        assert doc.has_annotation("LEMMA", require_complete=True)
    assert len(nlp("")) == 0


def test_spacy_tags_a_clitic_that_it_cut_off():
    import spacy

    nlp = spacy.blank("id")
    nlp.add_pipe("morphind")
    doc = nlp("Atas rahmat-Nya, KTP-nya dan anak-anak-Mu selamat.")
    found = {token.text: (token.lemma_, token.pos_) for token in doc}
    assert found["-Nya"] == found["-nya"] == ("dia", "PRON")
    assert (found["-Mu"], found["rahmat"]) == (("kamu", "PRON"), ("rahmat", "NOUN"))


def test_a_saved_spacy_pipeline_carries_its_files(tmp_path):
    import spacy

    own = tmp_path / "own"
    shutil.copytree(CHECKOUT / "tests/released/0.1.0", own)
    (own / "words.csv").write_text("sewik,verb\n")
    files = {"user_lexicon": "words.csv", "grammar": "*.fst", "model": "*.tagger"}
    nlp = spacy.blank("id")
    nlp.add_pipe("morphind", config={key: str(next(own.glob(f))) for key, f in files.items()})
    nlp.to_disk(tmp_path / "saved")
    data, text = nlp.to_bytes(), "Mereka menyewik keberhasilan."
    shutil.rmtree(own)
    restored = spacy.util.load_model_from_config(nlp.config).from_bytes(data)
    expected = [(token.lemma_, token.pos_, token.tag_) for token in nlp(text)]
    assert expected[1][0] == "sewik"
    for pipeline in (spacy.load(tmp_path / "saved"), restored):
        assert [(token.lemma_, token.pos_, token.tag_) for token in pipeline(text)] == expected
        assert not pipeline.get_pipe("morphind").tagger.model.is_shipped
    shutil.rmtree(tmp_path / "saved/morphind")
    with pytest.raises(morphind.LexiconError, match="No such file"):
        spacy.load(tmp_path / "saved")(text)


def test_equal_pickles_give_one_analyzer():
    for value in (Analyzer(USER), Tagger(USER, Grammar.SHIPPED)):
        assert pickle.loads(pickle.dumps(value)) is pickle.loads(pickle.dumps(value))
    assert pickle.loads(pickle.dumps(Analyzer())).stem("sewikan") == morphind.stem("sewikan")


@pytest.mark.heavy
def test_dask(tmp_path, monkeypatch):
    from dask.distributed import Client

    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.csv").write_text("sewik,verb\n")
    (tmp_path / "corpus").mkdir()
    for n in range(8):
        (tmp_path / f"corpus/{n}.txt").write_text(f"menyewik {n}\ndibaca\n")
    recipe = block("pipelines.md", "## Dask")
    with Client(
        n_workers=2, threads_per_worker=2, dashboard_address=None, host="127.0.0.1"
    ) as client:
        exec(recipe.replace("Client(address)", "Client.current()"), {})
        loads = client.run(lambda: sys.modules["morphind.storage.stored"].shared.cache_info())
    assert all(1 <= info.misses <= 2 for info in loads.values())  # two threads may race for it
    stems = [path.read_text() for path in sorted(tmp_path.glob("stems/*"))]
    assert stems == [f"sewik {n}\nbaca\n" for n in range(8)]


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("command", "copies"),
    [
        ("tag", 100),
        ("tag --format jsonl", 100),
        ("tag --pretokenized --format morphind", 100),
        ("stem", 100),
        ("analyze", 100),
        ("mt prepare --scheme morphs --mark", 100),
        ("mt prepare --head-final --trees", 6),
        ("parse", 6),
    ],
)
def test_jobs_do_not_change_the_output(tmp_path, command, copies):
    (tmp_path / "words.csv").write_text("teman,whole\n")
    text = "".join(row[0].replace("↵", "\n") + "\n" for row in table("tokens.tsv"))
    (tmp_path / "text").write_text(text * copies, "utf-8")
    arguments = *command.split(), "--user-lexicon", "words.csv", "text", "text"
    assert run(*arguments, "--jobs", 2, cwd=tmp_path) == run(*arguments, cwd=tmp_path)


@pytest.mark.heavy
@pytest.mark.parametrize("command", ["tag", "analyze", "mt lattice"])
def test_workers_that_start_afresh_as_on_windows(command):
    start = "import multiprocessing as m; m.set_start_method('spawn'); import morphind.__main__"
    given = b"Surat itu ditulisnya.\n" * 5000
    arguments = [sys.executable, "-c", start, *command.split(), "-j", "2"]
    output = subprocess.check_output(arguments, input=given).decode()
    assert output == run(*command.split(), given=given)


def test_a_worker_names_the_bad_line():
    given = b"buku<n>_NSD\n" * 20_000 + b"buku<q>_NSD\n"
    assert "standard input:20001: unknown" in run("generate", "-j", 2, given=given, status=1)


def test_each_line_is_answered_as_it_arrives():
    with subprocess.Popen([*COMMAND, "stem"], stdin=-1, stdout=-1, bufsize=0) as process:
        process.stdin.write(b"membaca\n")
        assert process.stdout.readline() == b"baca\n"


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_progress_bar_shows_only_in_a_terminal(tmp_path):
    import fcntl
    import pty
    import termios

    (tmp_path / "text").write_text("membaca\n" * 100)
    program = "from morphind import cli; cli.streams._PATIENCE = 0; cli.main(['stem', 'text'])"
    command = [sys.executable, "-c", program]
    terminal, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=device, cwd=tmp_path, check=True)
    os.write(device, b"end")
    assert b"text:" in os.read(terminal, 10_000)
    os.close(terminal)
    os.close(device)
    assert not subprocess.run(command, capture_output=True, cwd=tmp_path).stderr
