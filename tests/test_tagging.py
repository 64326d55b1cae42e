import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, repeat

import pytest
from conftest import table
from hypothesis import example, given
from hypothesis import strategies as st

import morphind
from morphind.tagging import parts, splitter

TAGGER = morphind.Tagger()

fragments = st.sampled_from(
    [piece for row in table("tokens.tsv") + table("tagged.tsv") for piece in row[0].split()]
)
glue = st.sampled_from(
    [
        " ",
        " ",
        " ",
        "",
        ". ",
        "\n",
        "\r\n\n",
        "\u00a0",
        "-",
        "-\n",
        "nya ",
        "\u200b",
        "<",
        '<a b="c d">',
    ]
)
texts = st.lists(st.tuples(fragments | st.text(max_size=4), glue).map("".join)).map("".join)


def token_of(sentence, form, tagger=TAGGER):
    return next(token for token in tagger.tag(sentence)[0].tokens if token.form == form)


@pytest.mark.parametrize(("text", "expected"), table("tokens.tsv"))
def test_tokens_and_sentences(text, expected):
    sentences = morphind.tag(text.replace("↵", "\n"))
    assert " ¶ ".join(" ".join(token.form for token in s.tokens) for s in sentences) == expected


@pytest.mark.parametrize(("sentence", "form", "forms", "tags", "lemmas"), table("tagged.tsv"))
def test_words_in_context(sentence, form, forms, tags, lemmas):
    words = token_of(sentence, form).words
    assert " ".join(word.form for word in words) == forms
    assert " ".join(word.upos for word in words) in tags.split("|")
    assert " ".join(word.lemma for word in words) in lemmas.split("|")


def test_the_fields_of_a_word():
    token = token_of("  Surat itu dituliskannya.", "dituliskannya")
    host, clitic = token.words
    assert str(token.analysis) == "di+tulis<v>+kan_VSP+dia<p>_PS3"
    assert (host.start, host.end, clitic.start, clitic.end) == (12, 22, 22, 25)
    assert (str(host.analysis), host.tag) == ("di+tulis<v>+kan_VSP", "VSP")
    assert (str(clitic.analysis), clitic.tag) == ("dia<p>_PS3", "PS3")
    assert host.features == {"Voice": "Pass"}
    assert clitic.feats == "Number=Sing|Person=3|PronType=Prs"


def test_context_chooses_among_the_readings():
    assert token_of("Dia sedang makan.", "sedang").analysis.tag == "D--"
    assert token_of("Ukuran yang sedang.", "sedang").analysis.tag == "ASP"


@given(texts)
@example("\0\ud800 \ufeff.")
@example("a" * 25_000 + " " * 25_000 + "-" * 3000 + "a-" * 3000)
def test_no_character_is_lost_or_changed(text):
    sentences = morphind.tag(text)
    words = [word for sentence in sentences for word in sentence]
    assert "".join("".join(word.form for word in words).split()) == "".join(text.split())
    for sentence in sentences:
        assert sentence.text == text[sentence.start : sentence.end]
        for part in (*sentence, *sentence.tokens):
            assert part.form == text[part.start : part.end] != ""
    assert all(word.lemma and word.upos for word in words)


@given(texts)
def test_a_lemma_is_made_of_its_word(text):
    for word in (word for sentence in morphind.tag(text) for word in sentence):
        reading, lemma = word.analysis, word.lemma.lower()
        whole = [reading.root.lower(), reading.headword.lower()]
        is_part = any(lemma[1:] in text.lower() for text in (reading.word, reading.standard))
        assert lemma in whole or is_part or TAGGER.analyzer.is_function_word(lemma)


@given(texts)
def test_a_tag_that_some_reading_has_is_that_of_the_analysis(text):
    for token in (token for sentence in morphind.tag(text) for token in sentence.tokens):
        (word, *clitics), readings = token.words, morphind.analyze(token.form)
        if not clitics and word.upos in [r.upos for r in readings if r.source == "lexicon"]:
            assert word.analysis.upos == word.upos


@given(texts, st.integers(1, 9), st.booleans())
def test_a_text_may_come_in_any_pieces(text, size, pretokenized):
    text += "\n" * pretokenized  # or each piece would be a line
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    whole = TAGGER.stream([text], pretokenized=pretokenized)
    assert list(TAGGER.stream(pieces, pretokenized=pretokenized)) == list(whole)


endings = st.sampled_from(["\n", ".\n", "?\n", " dll.\n", " Dr. \n", " a.n.\n", '."\n', "\n \n"])


@given(
    st.lists(st.tuples(texts, endings).map("".join), max_size=5), st.integers(2, 50), st.booleans()
)
def test_parts_are_tagged_as_the_whole_is(lines, size, pretokenized):
    text = "".join(lines)
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    apart = parts.parts(TAGGER, pieces, pretokenized)
    found = [s for part in apart for _, s in parts.sentences(TAGGER, part, pretokenized)]
    whole = TAGGER.stream(text, pretokenized=pretokenized)
    assert [(s.start, s.text, s.words) for s in found] == [
        (s.start, s.text, s.words) for s in whole
    ]


@pytest.mark.parametrize("pretokenized", [False, True])
@pytest.mark.parametrize("piece", ["buku itu ", "buku" * 1000, "," * 1000])
def test_an_endless_line_streams(piece, pretokenized):
    sentences = list(islice(TAGGER.stream(repeat(piece), pretokenized=pretokenized), 3))
    assert all(0 < len(sentence.tokens) <= splitter.MOST_TOKENS for sentence in sentences)
    assert len(sentences) == 3
    assert next(parts.parts(TAGGER, repeat(piece), pretokenized))[1]


def test_given_tokens_stay_as_they_are():
    sentence = TAGGER.tag_tokens(["Dr.", "Ani", "membacanya", "di", "New York."])
    assert [token.form for token in sentence.tokens] == [
        "Dr.",
        "Ani",
        "membacanya",
        "di",
        "New York.",
    ]
    assert [word.upos for word in sentence[2:5]] == ["VERB", "PRON", "ADP"]
    assert len(TAGGER.tag_tokens([])) == 0


@pytest.mark.parametrize(
    ("call", "argument", "error"),
    [("tag", None, TypeError), ("tag_tokens", "a b", TypeError), ("tag_tokens", [""], ValueError)],
)
def test_a_wrong_argument_is_refused(call, argument, error):
    with pytest.raises(error):
        getattr(TAGGER, call)(argument)


def test_user_words_are_honoured():
    lexicon = {"tukrel": "adjective", "pemerintah": "whole", "ibunya": "whole", "zorba": "name"}
    tagger = morphind.Tagger(lexicon)
    (sentence,) = tagger.tag("Ibunya menukrelkan tukrel pemerintah di zorba")
    assert [(word.lemma, word.upos) for word in sentence][1:] == [
        ("tukrel", "VERB"),
        ("tukrel", "ADJ"),
        ("pemerintah", "NOUN"),
        ("di", "ADP"),
        ("zorba", "PROPN"),
    ]
    assert sentence[0].form == "Ibunya"


def test_taggers_and_sentences_survive_pickling():
    tagger = morphind.Tagger({"tukrel": "verb"})
    sentences = tagger.tag("Bukunya kutukrel. Ia pergi.")
    assert pickle.loads(pickle.dumps(tagger)).tag("Bukunya kutukrel. Ia pergi.") == sentences
    assert pickle.loads(pickle.dumps(sentences)) == sentences


def test_threads_share_a_tagger():
    lines = [row[0] for row in table("tagged.tsv")] * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(morphind.Tagger().tag, lines)) == list(map(TAGGER.tag, lines))
