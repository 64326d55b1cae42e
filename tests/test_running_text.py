"""One tokenizer, and one test for a name, under everything that reads running text."""

import textwrap

import pytest
from conftest import run, table
from hypothesis import given
from hypothesis import strategies as st

import morphind
from morphind import mt
from morphind.text import tokens

TAGGER = morphind.Tagger()
PIECES = [piece for row in table("stems.tsv") + table("tokens.tsv") for piece in row[0].split()]
lines = st.lists(st.sampled_from([*PIECES, *" " * 99, "-", "_", "<"]), max_size=12).map("".join)


@pytest.mark.parametrize(("text", "stemmed", "terms"), table("stems.tsv"))
def test_stems_and_terms(text, stemmed, terms):
    assert morphind.stem_text(text) == morphind.stem(text) == stemmed
    assert (" ".join(morphind.terms(text)) or "-") == terms


def test_what_is_invisible_beside_a_word_stays():
    assert morphind.stem_text("\u200emenulis\ufe0f") == "\u200etulis\ufe0f"


def test_stop_words_leave_html_alone():
    text = '<a title="yang itu">Surat itu</a> yang dibaca'
    assert morphind.stem_text(text, drop_stop_words=True) == '<a title="yang itu">surat</a> baca'


@given(lines)
def test_every_layer_has_the_same_tokens(line):
    found = TAGGER.tokenize(line)
    assert [token.form for sentence in TAGGER.tag(line) for token in sentence.tokens] == found
    assert mt.prepare(line).split() == found
    if "<" not in line:
        places = {(term.start, term.end) for term in morphind.index_terms(line.lower())}
        spans = [(t.start, t.end) for s in TAGGER.tag(line.lower()) for t in s.tokens]
        assert all(any(a <= start < end <= b for a, b in spans) for start, end in places)


@given(st.text('aaBD1-,.?:;()"', min_size=1, max_size=6))
def test_the_shortcuts_of_the_tokenizer_change_nothing(chunk):
    assert list(TAGGER.analyzer.tokenizer.cut(chunk)) == tokens._token().findall(chunk)


def test_the_word_commands_take_running_text():
    output = run("segment", "-t", "Tahun 2020 dia menuliskannya.")
    assert output == "Tahun\t2020\tdia\tmen ulis kan nya\t.\n"
    output = run("analyze", "--best", "-t", "(dibaca) 2 kali")
    assert [line.split("\t")[0] for line in output.splitlines()] == [
        "(",
        "dibaca",
        ")",
        "2",
        "kali",
    ]


@pytest.mark.parametrize(
    ("text", "stemmed"),
    [
        ("mereka menulis surat", "mereka tulis surat"),
        ("Bagusnya!", "bagus!"),
        ("dibaca " * 50, "baca " * 50),
        ("bertanggung jawab", "tanggungjawab"),
        (" ", " "),
    ],
)
def test_stem_takes_a_text_as_sastrawi_does(text, stemmed):
    assert morphind.stem(text) == morphind.Analyzer(guess=False).stem(text) == stemmed


@pytest.mark.parametrize("name", ["Catalunya", "Jamilah", "Kemayoran", "Berlusconi", "Ananya"])
def test_every_layer_keeps_a_name_whole(name):
    assert [morphind.stem(name)] == morphind.segment(name) == [name]
    for text in (f"{name} menang", f"ke {name}"):
        assert name in [word.form for word in morphind.tag(text)[0]]
        for scheme in ("clitics", "morphs", "pseudowords"):
            assert name in mt.prepare(text, scheme).split()
    assert mt.lattice(name) == f"((('{name}',1.0,1),),)"


@pytest.mark.parametrize(
    ("word", "morphs"), [("Memviralkan", "Mem viral kan"), ("Thumbnailnya", "Thumbnail nya")]
)
def test_every_layer_cuts_a_word_that_only_has_a_capital(word, morphs):
    assert " ".join(morphind.segment(word)) == mt.prepare(word, "morphs") == morphs


PROSE = [
    "Pada awal musim hujan tahun 2019, Dinas Pekerjaan Umum Kabupaten Sleman mulai memperbaiki "
    "jembatan tua di Desa Sinduadi. Warga Kampung Gemawang menyambut rencana itu dengan gembira, "
    "sebab selama 15 tahun mereka harus memutar melalui Jalan Magelang. Kepala Dinas, Ratna Sari "
    'Dewi, berjanji bahwa pekerjaan akan selesai sebelum Lebaran. "Apakah dananya cukup?" tanya '
    "seorang warga dalam rapat di Balai Desa Sinduadi. Menurut catatan Badan Pusat Statistik, "
    "sekitar 3.200 orang melintasi Sungai Code setiap hari.",
    "Pembangunan itu melibatkan mahasiswa Fakultas Teknik Universitas Gadjah Mada dan beberapa "
    "tukang setempat. Mereka bekerja dari Senin sampai Sabtu, mulai pukul 07.00 hingga matahari "
    "terbenam. Setelah jembatan dibuka, pedagang Pasar Kutu memperoleh lebih banyak pembeli.",
]


def sentences(text):
    return [[token.form for token in sentence.tokens] for sentence in morphind.tag(text)]


@pytest.mark.parametrize("width", [35, 45, 60, 72, 80])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_wrapped_prose_has_the_sentences_of_the_unwrapped(width, between):
    wrapped = between.join(textwrap.fill(paragraph, width) for paragraph in PROSE)
    assert (
        sentences(wrapped) == sentences(wrapped.replace("\n", "\r\n")) == sentences(" ".join(PROSE))
    )


def test_wrapped_prose_is_the_same_in_any_pieces_and_for_the_command():
    text = "\n".join(textwrap.fill(paragraph, 45) for paragraph in PROSE)
    assert list(TAGGER.stream(iter(text))) == morphind.tag(text)
    output = run("tag", "--format", "collins", given=f"{text}\n".encode() * 100)
    assert len(output.splitlines()) == 100 * len(sentences(" ".join(PROSE)))


@pytest.mark.parametrize(
    "posts",
    [
        [
            "pagi semua udah pada sarapan belum nih",
            "macet parah banget di tol arah bekasi",
            "akhirnya paket yang ditunggu datang juga",
            "kenapa sinyal di rumah jelek terus sih",
            "besok libur enaknya jalan ke mana ya",
        ],
        [
            "Harga Beras Naik Menjelang Lebaran",
            "Banjir Rendam Ratusan Rumah Warga",
            "Timnas Lolos ke Babak Semifinal",
            "Gubernur Resmikan Jembatan Baru",
        ],
    ],
)
@pytest.mark.parametrize("copies", [1, 20])
def test_a_post_ends_at_its_line_even_among_others_of_its_length(posts, copies):
    assert [s.text for s in morphind.tag("\n".join(posts * copies))] == posts * copies


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("mem-\nbangun", "membangun"),
        ("mem\u00ad\nbangun", "membangun"),
        ("dibangun-\r\n  nya", "dibangunnya"),
        ("buku-\nbukunya", "buku-bukunya"),
        ("rahmat-\nNya", "rahmat-Nya"),
    ],
)
def test_a_word_that_is_broken_across_lines(broken, whole):
    text = f"Ia {broken} lagi."
    (sentence,), (unwrapped,) = morphind.tag(text), morphind.tag(f"Ia {whole} lagi.")
    assert [(w.lemma, w.upos, w.analysis) for w in sentence] == [
        (w.lemma, w.upos, w.analysis) for w in unwrapped
    ]
    assert sentence.tokens[1].form == broken
    assert all(word.form == text[word.start : word.end] for word in sentence)
    assert morphind.terms(broken) == morphind.terms(whole)


def test_a_post_may_end_in_a_hyphen():
    assert sentences("mantap-\nbagus") == [["mantap", "-"], ["bagus"]]


@pytest.mark.parametrize("given", [list, iter])
def test_tokenized_lines_need_no_line_breaks(given):
    found = TAGGER.stream(given(["saya makan", "", "dia minum"]), pretokenized=True)
    assert [sentence.text for sentence in found] == ["saya makan", "", "dia minum"]


@pytest.mark.parametrize("value", [None, float("nan")])
@pytest.mark.parametrize(
    "call",
    [
        *(getattr(morphind, name) for name in ("analyze", "segment", "stem", "stem_text", "terms")),
        *(getattr(morphind, name) for name in ("correct", "generate", "paradigm", "tag", "parse")),
        *(mt.prepare, mt.join, mt.lattice, mt.preorder, mt.align, mt.frequent_words),
        *(mt.crossing_links, TAGGER.tokenize, TAGGER.tag_tokens, TAGGER.stream),
        lambda value: TAGGER.tag_tokens([value]),
        lambda value: list(TAGGER.stream([value])),
        lambda value: mt.stats(["buku"], [value]),
        lambda value: mt.align([("buku", value)]),
        lambda value: TAGGER.analyzer.combine(["di"], value, []),
    ],
)
def test_a_missing_value_gets_our_own_error(call, value):
    with pytest.raises(morphind.NotTextError, match=type(value).__name__):
        call(value)


@pytest.mark.parametrize(
    "call",
    [lambda text: mt.stats(text, [text]), mt.frequent_words, mt.align, lambda t: mt.align([t[:2]])],
)
def test_one_text_is_not_a_list_of_lines(call):
    with pytest.raises(TypeError, match="not str"):
        call("saya makan")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Baca hlm. 40 dulu.", 1),
        ("Acara mulai pkl. 19.30 nanti.", 1),
        ("Surat itu tiba 3 Okt. 2001 di Solo.", 1),
        ("Kami bicara banyak hal. Dia diam saja.", 2),
        ("Harganya lima sen. Murah sekali.", 2),
        ("menang 2-1! mantap", 2),
    ],
)
def test_a_label_ends_a_sentence_unless_a_number_follows(text, count):
    assert len(sentences(text)) == count
