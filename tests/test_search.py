import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import table
from hypothesis import given
from hypothesis import strategies as st

import morphind
from morphind import Analyzer, Term

ROWS = table("index.tsv")
OTHER = Analyzer()  # with a cache of its own
pieces = st.sampled_from(sorted({word for row in ROWS for word in row[0].split()}))
glue = st.sampled_from([" ", " ", "", ". ", ", ", "-", "-\n", "\u00a0", "\t", ":D "])
texts = st.lists(st.tuples(pieces | st.text(max_size=3), glue).map("".join)).map("".join)


@pytest.mark.parametrize(("text", "terms", "index_terms"), ROWS)
def test_the_table(text, terms, index_terms):
    assert morphind.terms(text) == terms.split()
    assert [term.text for term in morphind.index_terms(text)] == index_terms.split()


@given(texts)
def test_capitals_make_no_difference(text):
    text = text.replace("\n", " ").replace("<", " ")
    for other in (text.lower(), text.upper(), text.title()):
        if other.casefold() == text.casefold():
            assert OTHER.terms(other) == morphind.terms(text)


@given(texts)
def test_terms_lie_in_order_on_their_words(text):
    terms = morphind.index_terms(text)
    assert [term.start for term in terms] == sorted(term.start for term in terms)
    for term in terms:
        assert term.text
        assert text[term.start : term.end].strip() == text[term.start : term.end] != ""


def test_a_term_has_its_place():
    text = "<p>Hindia-Belanda mem-\nbangun.</p>"
    terms = morphind.index_terms(text)
    assert [text[start:end] for _, start, end in terms] == ["Hindia", "Belanda", "mem-\nbangun"]
    assert pickle.loads(pickle.dumps(terms))[0] == Term("hindia", 3, 9)


def test_the_first_terms_of_a_document_count_twice():
    terms = [term.text for term in morphind.index_terms(" ".join(map(str, range(13))))]
    assert terms == [*"00112233", *map(str, range(4, 13))]


def test_the_listed_stop_words_are_those_that_go():
    words = morphind.stop_words()
    assert {"yang", "dengan", "kapan"} <= set(words)
    assert {"tidak", "bukan", "belum", "jangan", "tanpa"}.isdisjoint(words)
    assert morphind.terms(" ".join(w for w in words if "." not in w), drop_stop_words=True) == []


@pytest.mark.parametrize("kind", [list, set, iter])
def test_a_users_stop_words(kind):
    text, words = "Yg itu barangnya xyzzy", ["yang", " Barang", "xyzzy"]
    assert morphind.terms(text, drop_stop_words=kind(words)) == ["itu"]
    assert morphind.stem_text(text, drop_stop_words=kind(words)) == "itu"


@pytest.mark.parametrize("words", ["yang", [None]])
def test_stop_words_are_a_list_of_words(words):
    with pytest.raises(morphind.NotTextError):
        morphind.terms("itu", drop_stop_words=words)


def test_threads_share_a_table_that_grows():
    analyzer = Analyzer()
    lines = [" ".join(map(str, range(start, start + 3000))) for start in range(0, 8000, 1000)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(analyzer.terms, lines)) == [line.split() for line in lines]
