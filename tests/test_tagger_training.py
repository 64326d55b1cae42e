import pickle
import re
import struct

import pytest
from conftest import CHECKOUT, run

from morphind import Analyzer, ModelError, Tagger
from morphind.tagging import model
from morphind.tagging.training.raw_text import text_notes

# Unlike GSD: lemmas are headwords and keep their case, lainnya splits, and names are nouns.
SENTENCES = [
    "Ani/Ani/NOUN dibantu/membantu/VERB/Voice=Pass adik+nya/adik+nya/NOUN+DET",
    "Budi/Budi/NOUN menulis/menulis/VERB buku/buku/NOUN lain+nya/lain+nya/ADJ+DET",
    "surat/surat/NOUN ditulis/menulis/VERB/Voice=Pass Ani/Ani/NOUN",
    "Ani/Ani/NOUN membaca/membaca/VERB buku-buku/buku/NOUN/Number=Plur",
    "KTP+-nya/KTP+nya/NOUN+DET dibawa/membawa/VERB/Voice=Pass Budi/Budi/NOUN",
]


def rows(sentence):
    number = 1
    for token in sentence.split():
        forms, lemmas, tags, feats = (part.split("+") for part in f"{token}/_".split("/")[:4])
        if len(forms) > 1:
            yield [f"{number}-{number + 1}", "".join(forms), *"_" * 8]
        for form, lemma, tag in zip(forms, lemmas, tags, strict=True):
            yield [str(number), form, lemma, tag, "_", feats[0], *"_" * 4]
            number += 1
    yield []


TREEBANK = "".join("\t".join(row) + "\n" for sentence in SENTENCES * 4 for row in rows(sentence))


def train(folder, text, status=0):
    (folder / "bank.conllu").write_bytes(text.encode())
    output = run("train", "tagger", "bank.conllu", "-o", "mine", cwd=folder, status=status)
    return output if status else (folder / "mine").read_bytes()


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    train(folder, TREEBANK)
    return folder / "mine"


def test_a_model_follows_its_treebank(trained):
    (sentence,) = Tagger(model=trained).tag("SIM-nya dikirim Siti")
    assert [(word.form, word.lemma, word.upos, word.feats) for word in sentence] == [
        ("SIM", "SIM", "NOUN", ""),
        ("-nya", "nya", "DET", ""),
        ("dikirim", "mengirim", "VERB", "Voice=Pass"),
        ("Siti", "Siti", "NOUN", ""),
    ]
    assert "1-2\tlainnya" in run("tag", "--model", trained, "-t", "lainnya")


@pytest.mark.parametrize(
    "text",
    [
        TREEBANK,
        "\ufeff# judul\n\n" + TREEBANK.replace("\n", " \r\n").rstrip(),
        TREEBANK.replace("\t", "  ").replace("NOUN", "noun").replace("\n", "\n\n"),
    ],
    ids=["again", "from Windows", "as typed"],
)
def test_the_same_treebank_gives_the_same_file(tmp_path, trained, text):
    assert train(tmp_path, text) == trained.read_bytes()


def test_a_use_beside_the_readings_must_be_common(tmp_path):
    sentences = ["rumah/rumah/NOUN besar/besar/VERB"] * 3 + ["kecil/kecil/VERB", "baik/baik/ADJ"]
    train(tmp_path, "".join("\t".join(row) + "\n" for s in sentences for row in rows(s)))
    tagger = Tagger(model=tmp_path / "mine")
    assert [tagger.tag(f"rumah {word}")[0][1].upos for word in ("besar", "kecil")] == [
        "VERB",
        "ADJ",
    ]


def test_raw_text_tells_capitals_and_like_words():
    roots = re.findall(r"^([a-z]+) +Noun", (CHECKOUT / "lexicons/nouns.lexc").read_text(), re.M)
    nouns, others = roots[:900], roots[900:1800]
    lines = [f"di {noun} itu" for noun in nouns] + [f"dan {word.title()} pun" for word in others]
    notes = text_notes(Analyzer(), lines * 4)
    groups = [{notes[word][0] for word in words if word in notes} for words in (nouns, others)]
    assert all(groups)
    assert groups[0].isdisjoint(groups[1])
    assert notes[others[1]][-1] == "capitals=5"


def test_a_treebank_of_one_word_and_its_tag(tmp_path):
    train(tmp_path, "1\tbuku\t_\tNOUN" + "\t_" * 6)
    (word,) = Tagger(model=tmp_path / "mine").tag("buku-bukunya")[0]
    assert (word.upos, word.lemma, word.feats) == ("NOUN", "buku", "Number=Plur")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "bank.conllu: there are no sentences"),
        ("Ani membaca buku.\n", "bank.conllu:1: not CoNLL-U"),
        (TREEBANK.replace("VERB", "VB"), "bank.conllu:2: 'VB' is not a UPOS tag"),
        (TREEBANK.replace("Voice=", ""), "bank.conllu:2: FEATS has the shape"),
        (TREEBANK.replace("2\t", "7\t", 1), "bank.conllu:2: word 2 was expected"),
        ("\n".join(TREEBANK.split("\n")[:3]), "bank.conllu:3: a multiword token lacks"),
        (TREEBANK.replace("3-4", "3-5", 1), "bank.conllu:3: a multiword token lacks"),
    ],
    ids=range(7),
)
def test_a_bad_treebank_is_refused_by_line(tmp_path, text, message):
    (tmp_path / "mine").write_text("kept")
    assert message in train(tmp_path, text, status=1)
    assert (tmp_path / "mine").read_text() == "kept"


def test_a_bad_model_is_refused_by_name(tmp_path, trained):
    data = trained.read_bytes()
    for bad, message in [
        (TREEBANK.encode(), "not a morphind tagger model"),
        (data[:-9], "damaged"),
        (model.dump({}, {}, {}), "damaged"),
        (data[:8] + struct.pack("<I", model.TAGGER.version + 1) + data[12:], "newer morphind"),
    ]:
        (tmp_path / "bad").write_bytes(bad)
        with pytest.raises(ModelError, match=f"bad: .*{message}"):
            Tagger(model=tmp_path / "bad")


def test_a_pickle_carries_a_users_model(tmp_path, trained):
    path = tmp_path / "copy"
    path.write_bytes(trained.read_bytes())
    data = pickle.dumps(Tagger(model=path))
    path.unlink()
    assert pickle.loads(data).tag("dikirim")[0][0].lemma == "mengirim"
