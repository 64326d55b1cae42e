import ast
import io
import math
import re
from dataclasses import replace

import pytest
from conftest import run, table
from hypothesis import given
from hypothesis import strategies as st

from morphind import Tagger, mt
from morphind.cli import main

UNDERLYING = replace(mt.SCHEMES["morphs"], form="underlying")
SIGNS = "+ + \\ ' \" | & - . 2 Σ İ ™ é \u00ad REDP meN ber ter di ku ke nya Nya kan an lah"
WORDS = "buku Buku kerja rasa tulis menulis MENULIS PHK pemain tolong-menolong beruang"
EMPTY_LATTICE = "((('*EPS*',1.0,1),),)"
PARTS = [*SIGNS.split(), *WORDS.split(), *" " * 8]
lines = st.lists(st.sampled_from(PARTS) | st.characters(), max_size=12).map("".join)
styles = st.fixed_dictionaries(dict.fromkeys(["pretokenized", "lower", "escape"], st.booleans()))


@pytest.mark.parametrize(("options", "line", "expected"), table("schemes.tsv"))
def test_schemes(options, line, expected, capfd):
    assert main(["mt", "prepare", *options.split(), "-t", line]) == 0
    assert capfd.readouterr().out == expected + "\n"


@pytest.mark.parametrize(("pieces", "expected"), table("joins.tsv"))
def test_joins(pieces, expected):
    assert mt.join(pieces) == expected


@given(lines, styles)
def test_join_undoes_prepare(line, style):
    for scheme in ("words", "clitics", "morphs", UNDERLYING):
        assert mt.join(mt.prepare(line, scheme, mark=True, **style)) == mt.prepare(line, **style)


@given(st.lists(st.sampled_from(["ku+", "di+", "+nya", "+kan", "+an+", "baca", ",", "+"])))
def test_join_drops_nothing(pieces):
    letters = re.compile(r"[^+ -]").findall
    assert letters(mt.join(" ".join(pieces))) == letters("".join(pieces))


def test_a_long_run_of_pieces_is_joined_as_it_is():
    assert mt.join("meN+ " * 50_000 + "tulis") == "meN" * 50_000 + "tulis"


@given(lines)
def test_every_word_has_three_factors(line):
    factors = [token.split("|") for token in mt.prepare(line, "factors").split()]
    assert all(len(token) == 3 and all(token) for token in factors)
    assert [word for word, _, _ in factors] == mt.prepare(line, escape=True).split()


@given(lines)
def test_no_scheme_loses_a_word(line):
    for scheme in (*mt.SCHEMES, mt.Scheme("headword")):
        assert len(mt.prepare(line, scheme).split()) >= len(mt.prepare(line).split())


def test_user_words_are_cut_and_joined():
    tagger = Tagger({"sewik": "verb"})
    assert mt.prepare("menyewik", UNDERLYING, mark=True, tagger=tagger) == "meN+ sewik"
    assert mt.join("peN+ sewik +an", tagger=tagger) == "penyewikan"


def test_only_rare_words_are_split(tmp_path):
    (tmp_path / "train").write_text("Menulis, menulis membaca.\n")
    options = "--scheme", "morphs", "--rare-in", tmp_path / "train", "--rare-below", 2
    assert run("mt", "prepare", *options, "-t", "menulis membaca") == "menulis mem baca\n"


def lattice_paths(text):
    """The paths of a lattice and their probabilities, after a check of the rules of PLF."""
    edge = r"\('(?:[^'\\\s]|\\['\\])+',\d\.\d+,\d+\),"
    assert re.fullmatch(rf"\((?:\((?:{edge})+\),)+\)", text)
    nodes = ast.literal_eval(
        text.replace("\0", r"\x00").encode("utf-8", "backslashreplace").decode()
    )
    reaching = [[((), 1.0)]] + [[] for _ in nodes]
    for n, edges in enumerate(nodes):
        assert reaching[n]
        assert math.isclose(sum(probability for _, probability, _ in edges), 1, abs_tol=1e-4)
        for word, probability, jump in edges:
            assert probability > 0
            assert 1 <= jump <= min(20, len(nodes) - n)
            reaching[n + jump] += [((*path, word), p * probability) for path, p in reaching[n]]
    return {" ".join(path): probability for path, probability in reaching[-1]}


@given(lines.filter(str.strip), styles)
def test_every_path_of_a_lattice_spells_the_line(line, style):
    words = mt.prepare(line, **style)
    assert {mt.join(path) for path in lattice_paths(mt.lattice(line, mark=True, **style))} == {
        words
    }
    assert words in lattice_paths(mt.lattice(line, **style))


@pytest.mark.parametrize("line", ["", " \t"])
def test_a_blank_line_is_a_lattice_since_moses_would_stop_at_it(line):
    assert lattice_paths(mt.lattice(line)) == {"*EPS*": 1}
    assert run("mt", "lattice", given=f"a\n{line}\nb\n".encode()).split("\n")[1] == EMPTY_LATTICE


def test_a_lattice_has_the_word_its_clitics_and_its_morphs():
    paths = lattice_paths(run("mt", "lattice", "-t", "dibacanya a\\'b", "--pretokenized")[:-1])
    assert set(paths) == {f"{cut} a\\'b" for cut in ("dibacanya", "dibaca nya", "di baca nya")}


def test_a_lattice_follows_the_weights():
    paths = lattice_paths(mt.lattice("perasaan", 1))
    assert set(paths) == {"perasaan", mt.prepare("perasaan", "morphs")}
    paths = lattice_paths(mt.lattice("beruang"))
    assert paths["beruang"] > 100 * paths["ber uang"]


@pytest.mark.parametrize("command", ["prepare --scheme combined", "prepare", "join", "lattice"])
def test_a_line_out_for_each_line_in(command):
    typed = "\ufeffsatu. Dua.\r\n\r\n \t\r\ntiga\rempat\u2028lima\x0c\x85enam\n\ntujuh".encode()
    output = run("mt", *command.split(), given=typed)
    assert [line not in ("", EMPTY_LATTICE) for line in output.splitlines()] == [
        True,
        False,
        False,
        True,
        False,
        True,
    ]


def test_lines_that_end_in_a_carriage_return():
    assert run("mt", "prepare", given=b"satu\r\rdua\r") == "satu\n\ndua\n"


def test_a_line_past_the_limit_is_refused(tmp_path):
    (tmp_path / "out").write_text("kept")
    message = run("mt", "prepare", "-o", tmp_path / "out", given=b"a\n" + b"a " * 600_000, status=1)
    assert "standard input:2: the line has over 1,000,000 characters" in message
    assert (tmp_path / "out").read_text() == "kept"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--scheme stems", "one of words, clitics"),
        ("--scheme lemmas --mark", "can be marked"),
        ("--scheme clitics --underlying", "--underlying goes with --scheme morphs"),
        ("--scheme morphs --rare-below 3", "--rare-in"),
        ("--scheme combined --attach tense", "'tense' is not one of number"),
        ("--scheme combined --attach voice --detach voice", "voice cannot both"),
        ("--scheme morphs --detach voice", "only a scheme of lemmas"),
    ],
)
def test_options_that_do_not_fit(options, cause, capfd):
    with pytest.raises(SystemExit, match="2"):
        main(["mt", "prepare", *options.split(), "-t", "buku"])
    assert cause in capfd.readouterr().err


MARKED = [mt.prepare(line, "morphs", mark=True) for _, line, _ in table("schemes.tsv")]


def test_marks_survive_subword_nmt():
    from subword_nmt.apply_bpe import BPE
    from subword_nmt.learn_bpe import learn_bpe

    codes = io.StringIO()
    learn_bpe(io.StringIO("\n".join(MARKED)), codes, 20)
    pieces = BPE(codes).segment(mt.prepare("kumengirimkanmu surat", "morphs", mark=True))
    assert "@@" in pieces
    assert mt.join(pieces.replace("@@ ", "")) == "kumengirimkanmu surat"


def test_marks_survive_sentencepiece():
    from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=iter(MARKED), model_writer=model, vocab_size=90, split_by_unicode_script=0
    )
    processor = SentencePieceProcessor(model_proto=model.getvalue())
    numbers = processor.encode(mt.prepare("kumengirimkanmu surat", "morphs", mark=True))
    assert mt.join(processor.decode(numbers)) == "kumengirimkanmu surat"


def test_stats(tmp_path):
    (tmp_path / "train").write_text("Buku itu, buku itu, buku buku buku.\n\nrumahnya\n")
    (tmp_path / "test").write_text("bukunya rumah itu baru\n")
    options = "--lower", "--plot", "plot.svg"
    rows = run("mt", "stats", "train", "test", *options, cwd=tmp_path).splitlines()
    assert rows[1].split() == ["words", "11", "5", "4", "75.00"]
    assert rows[2].split() == ["clitics", "12", "6", "5", "20.00"]
    assert len(rows) == len(mt.SCHEMES) + 3
    assert "modified-lemmas" in (tmp_path / "plot.svg").read_text()
    (tmp_path / "test").write_text("\n")
    assert "test: there is no text" in run("mt", "stats", "train", "test", cwd=tmp_path, status=1)
