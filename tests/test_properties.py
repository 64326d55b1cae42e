"""What holds for every word."""

import re

import pytest
from conftest import CHECKOUT, table
from hypothesis import example, given
from hypothesis import strategies as st

import morphind

ENTRY = re.compile(r"^([A-Za-z][\w'-]*)(?::\S+(?: \w+)?)? +([A-Z]\w+)( \"weight: \d\")? ;", re.M)
ROOT_FILES = ["nouns", "verbs", "adjectives", "adverbs"]
ROOT_FILES += ["function-words", "compounds", "names", "abbreviations", "foreign"]


def roots_in(name):
    text = (CHECKOUT / f"lexicons/{name}.lexc").read_text("utf-8")
    return [match[1] for match in ENTRY.finditer(text.replace("%0", "0"))]


roots = st.sampled_from(roots_in("verbs") + roots_in("nouns")[::5] + roots_in("function-words"))
prefixes = st.sampled_from(
    ["", "", "me", "men", "meng", "memper", "di", "di-", "ber", "ter", "pe", "ke", "se", "ku", "ng"]
)
endings = st.sampled_from(
    ["", "", "kan", "i", "an", "in", "nya", "ku", "lah", "-Nya", "2", "mupun"]
)
pieces = st.one_of(roots, prefixes, endings, st.text("aeikmnrstu-' 2AK[]&²é\u00ad", max_size=3))

built_words = st.builds("{}{}{}".format, prefixes, roots, endings)
words = st.one_of(
    built_words,
    built_words.map(str.title),
    st.builds("{0}{1}-{1}{2}".format, prefixes, roots, endings),
    st.sampled_from([row[0] for row in table("nonstandard.tsv")]),
    st.lists(pieces, max_size=5).map("".join),
    st.text(st.characters(), max_size=20),
)


@given(words, st.sampled_from(["morph", "clitic"]))
@example("", "morph")
@example("\0\ud800", "morph")
@example("ﷺ" * 100, "morph")
@example("a-" * 50, "morph")
@example("buku" + "nya" * 100_000, "clitic")
def test_segments_join_back_into_the_word(word, level):
    segments = morphind.segment(word, level)
    assert "".join(segments) == word
    assert all(segments)


@given(words)
@example("<")
@example(" ")
@example("\r:")
@example("^a$")
def test_every_analysis_generates_its_standard_spelling(word):
    for reading in morphind.analyze(word):
        assert reading.headword
        if reading.source == "guess":  # which is never respelled, and may be ill formed
            assert reading.standard in (word, *morphind.generate(reading))
            continue
        if "-" in reading.standard and reading.standard.rpartition("-")[2].istitle():
            continue  # rahmat-Nya is kept, but never generated
        assert reading.standard in morphind.generate(reading)
        if not reading.reduplication or reading.tag[1] == "P":  # no other tag shows a copy
            assert reading.standard in morphind.generate(str(reading))


@given(words.filter(bool))
def test_a_derivation_leads_from_the_root_to_the_word(word):
    for reading in morphind.analyze(word):
        assert reading.derivation[0] == reading.root
        assert reading.host.is_bare or reading.derivation[-1] == reading.host.standard
        assert all(morpheme.gloss in reading.gloss for morpheme in reading.morphemes)
        assert (reading.transitive is None) == (reading.upos != "VERB")


@given(words.filter(bool))
def test_the_best_reading_comes_first_and_gives_the_stem(word):
    readings = morphind.analyze(word)
    weights = [reading.weight for reading in readings]
    assert weights == sorted(weights)
    assert len(set(readings)) == len(readings)
    is_text = readings[0].source == "guess" and readings[0].root == word
    assert morphind.stem(word) == (morphind.stem_text(word) if is_text else readings[0].root)
    assert morphind.segment(word) == readings[0].segments()


@given(words)
def test_morphemes_lie_inside_the_word(word):
    for reading in morphind.analyze(word):
        roots = [morpheme.kind for morpheme in reading.morphemes].count("root")
        assert roots == (len(reading.halves) or 1)
        assert all(0 <= m.start <= m.end <= len(word) for m in reading.morphemes)


@given(st.text(max_size=40) | st.text("+<>_nv\\-NSDmeku{}^$", max_size=20))
def test_any_string_is_an_analysis_or_a_notation_error(text):
    try:
        forms = morphind.generate(text)
    except morphind.NotationError as error:
        forms = [str(error)]
    assert all(forms)


@given(st.lists(st.tuples(built_words, st.text(" ,.\n\t!()", min_size=1, max_size=3))))
def test_stem_text_is_stem_on_each_word(pairs):
    pairs = [(word, gap) for word, gap in pairs if "--" not in word]
    text = "".join(word + gap for word, gap in pairs)
    assert morphind.stem_text(text) == "".join(morphind.stem(word) + gap for word, gap in pairs)


@pytest.mark.parametrize("name", ROOT_FILES)
def test_every_entry_generates_a_form_that_analyzes_back_to_it(name):
    entries = roots_in(name)
    assert entries
    for root in entries:
        bare = [r for r in morphind.analyze(root) if r.root == root]
        bare = bare or morphind.paradigm(root)
        assert bare, root
        form = morphind.generate(bare[0])[0]
        assert str(bare[0]) in map(str, morphind.analyze(form))


def test_every_listed_derivation_is_a_reading_of_its_word(sources):
    for entry in sources.derivations:
        readings = [(r.root, r.source) for r in morphind.analyze(entry.word)]
        assert (entry.host.root, "lexicon") in readings, entry.place
