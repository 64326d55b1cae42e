"""The table of common words gives what the walks give."""

import random
from array import array

import pytest

from morphind import Analyzer, GrammarError
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.shortcuts import Shortcuts, pack
from morphind.fst.walk import new_path

PATHS = [new_path("uang", b"\1\2", b"\0\3", 300, 2), new_path("ruang", b"\1", b"\0", 301, 1)]


def fields(paths):
    return [(path.text, path.frame, path.cuts, path.cost, path.flags) for path in paths]


def test_a_table_has_its_words_and_no_others():
    words = [f"w{number}" for number in range(2000)]
    table = Shortcuts(*pack(dict.fromkeys(words[::2], PATHS)))
    assert [word for word in words if table.readings(word, True)] == words[::2]
    assert fields(table.readings("w0", True)) == fields(PATHS)
    assert fields(table.readings("w0", False)) == fields(PATHS[:1])
    assert Shortcuts(array("I"), b"").readings("w0", True) is None


def test_a_record_that_is_cut_off():
    slots, records = pack({"beruang": PATHS})
    with pytest.raises(GrammarError, match="damaged"):
        Shortcuts(slots, records[:10]).readings("beruang", True)


@pytest.mark.parametrize("guess", [True, False])
def test_the_shipped_table_is_not_stale(sources, guess):
    words = [row.word for row in random.Random(0).sample(sources.derivations, 300)]
    words += [word.capitalize() for word in words] + ["Medan", "Malang", "beruang", "buku-buku"]
    assert sum(Grammar.open().shortcuts.readings(word, True) is not None for word in words) > 200
    quick = Analyzer(guess=guess)
    walking = Analyzer({"xyzzy": "noun"}, guess=guess)  # a user lexicon rules the table out
    assert [word for word in words if quick.analyze(word) != walking.analyze(word)] == []
