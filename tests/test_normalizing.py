import json

import pytest
from conftest import run, table
from hypothesis import given
from hypothesis import strategies as st

import morphind
from morphind.tagging.normalizing.changes import Change, applied, composed

TAGGER = morphind.Tagger()
ROWS = [(row[0], row[-1]) for row in table("normalized.tsv")]

words = st.sampled_from(sorted({word for text, _ in ROWS for word in text.split()}))
glue = st.sampled_from(
    [" "] * 6 + ["", ". ", ", ", "  ", "\t", "\n", "\r\n", "-\n", " nya ", " di "]
)
texts = st.lists(st.tuples(words | st.text(max_size=3), glue).map("".join)).map("".join)


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_the_table(text, expected):
    assert morphind.normalize(text) == expected


@given(texts)
def test_standard_text_stays(text):
    once = morphind.normalize(text)
    assert morphind.normalize(once) == once


@given(texts)
def test_edits_are_in_order_and_touch_only_words(text):
    at = 0
    for start, end, standard in TAGGER.edits(text):
        assert at <= start < end <= len(text)
        assert text[start:end] != standard
        assert "\n" not in text[start:end] + standard
        assert any(map(str.isalpha, text[start:end]))
        at = end


@st.composite
def edits_of(draw, text):
    places = sorted(draw(st.sets(st.integers(0, len(text)))))
    spans = zip(places[::2], places[1::2], strict=False)
    return [
        Change(start, end, draw(st.text("xyz", min_size=1, max_size=4))) for start, end in spans
    ]


@given(st.data())
def test_two_lists_of_edits_make_one(data):
    text = "abcdefghijkl"
    first = data.draw(edits_of(text))
    middle = applied(text, first)
    second = data.draw(edits_of(middle))
    assert applied(text, composed(first, middle, second)) == applied(middle, second)


def test_a_word_that_is_broken_across_lines_stays():
    assert morphind.normalize("yg tp-\ntp yg") == "yang tp-\ntp yang"


def test_a_users_slang_and_words():
    tagger = morphind.Tagger({"brp": "noun", "pcb": "barang"})
    assert morphind.normalize("brp pcb") == "berapa pcb"
    assert tagger.normalize("brp pcbnya") == "brp barangnya"


def test_what_is_no_text_is_refused():
    with pytest.raises(morphind.NotTextError):
        morphind.normalize(None)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_gives_a_line_for_each_line(jobs):
    given = b"\xef\xbb\xbfudh makan\r\n\r\n  blm  mandi\r\n" * 2000
    expected = "sudah makan\n\n  belum  mandi\n"
    assert run("normalize", "-j", jobs, given=given).replace("\ufeff", "") == expected * 2000


def test_the_command_writes_a_table_back():
    given = b'id,teks,label\n1,"udh sampe, mksh",yg\n2,,tp\n'
    expected = 'id,teks,label\n1,"sudah sampai, terima kasih",yg\n2,,tp\n'
    assert run("normalize", "--column", "teks", given=given) == expected


def test_the_command_lists_the_edits():
    first, second = run("normalize", "--format", "jsonl", given=b"ya\nini brg nya\n").splitlines()
    assert json.loads(first)["edits"] == []
    assert json.loads(second) == {
        "line": 2,
        "text": "ini brg nya",
        "standard": "ini barangnya",
        "edits": [{"start": 4, "end": 11, "form": "brg nya", "standard": "barangnya"}],
    }
