"""Runs the tables in tests/tables, which a linguist can extend without Python."""

import pytest
from conftest import table

import morphind


@pytest.mark.parametrize(("word", "analysis"), table("analyses.tsv"))
def test_best_analysis_in_both_directions(word, analysis):
    best = morphind.analyze(word)[0]
    assert str(best) == analysis
    assert best.standard == word
    assert word in morphind.generate(analysis)


@pytest.mark.parametrize(("word", "roots"), table("ambiguous.tsv"))
def test_ambiguity_is_kept_and_ranked(word, roots):
    found = dict.fromkeys(reading.root for reading in morphind.analyze(word))
    assert [root for root in found if root in roots.split()] == roots.split()


@pytest.mark.parametrize(("word", "root", "standard"), table("nonstandard.tsv"))
def test_nonstandard_spelling(word, root, standard):
    best = morphind.analyze(word)[0]
    assert (best.root, best.standard) == (root, standard)
    assert word not in morphind.generate(str(best))


@pytest.mark.parametrize("word", [word for (word,) in table("whole.tsv")])
def test_word_stays_whole(word):
    assert morphind.stem(word) == word
    assert morphind.segment(word) == [word]


@pytest.mark.parametrize("word", [word for (word,) in table("ill_formed.tsv")])
def test_ill_formed_word_has_no_standard_reading(word):
    readings = morphind.analyze(word)
    assert [r for r in readings if r.source != "guess" and r.standard == word] == []


@pytest.mark.parametrize(("morphs", "clitics", "headword"), table("segments.tsv"))
def test_segments_and_headword(morphs, clitics, headword):
    word = morphs.replace(" ", "")
    assert morphind.segment(word) == morphs.split()
    assert morphind.segment(word, level="clitic") == clitics.split()
    assert morphind.analyze(word)[0].headword == headword
