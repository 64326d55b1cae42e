import pickle
import struct
from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from morphind import Analyzer, GrammarError
from morphind.analyzer.grammar import Grammar
from morphind.fst import archive
from morphind.fst.layout import COUNT_BITS, END, SWITCH
from morphind.fst.walk import Transducer

DATA = Grammar.SHIPPED.read_bytes()


def test_the_shipped_grammar_is_not_stale(sources):
    assert Grammar.open().source_hash == sources.digest(), "run `morphind grammar build`"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a compiled morphind grammar"),
        (b"LEXICON Root\nkirim Verb ;\n", "not a compiled morphind grammar"),
        (DATA[: len(DATA) // 2], "damaged"),
        (DATA[:-1] + bytes([DATA[-1] ^ 1]), "damaged"),
        (DATA[:8] + struct.pack("<I", archive.GRAMMAR.version + 1) + DATA[12:], "newer morphind"),
        (archive.dump({}, {}), "damaged"),
        (archive.dump(Grammar.open().file.header["about"], {}), "damaged"),
    ],
    ids=["empty", "text", "cut", "flipped", "newer", "no symbols", "no transducers"],
)
def test_a_bad_file_is_refused_by_name(tmp_path, data, message):
    path = tmp_path / "mine.fst"
    path.write_bytes(data)
    with pytest.raises(GrammarError, match=rf"mine\.fst: .*{message}"):
        Analyzer(grammar=path)


def test_a_missing_file_is_refused_by_name(tmp_path):
    with pytest.raises(GrammarError, match=r"gone\.fst: cannot read"):
        Analyzer(grammar=tmp_path / "gone.fst")


def test_a_pickle_carries_a_users_grammar(tmp_path):
    path = tmp_path / "mine.fst"
    path.write_bytes(DATA)
    data = pickle.dumps(Analyzer(grammar=path))
    path.unlink()
    assert pickle.loads(data).stem("membaca") == "baca"


word32 = st.integers(0, 2**32 - 1)
states = st.builds(
    lambda arc, count: arc << COUNT_BITS | count, st.integers(0, 6), st.integers(0, 4)
)
heads = st.builds(
    lambda key, effect: key << 16 | effect, st.sampled_from([0, SWITCH, 97, END]), st.integers(0, 1)
)
arcs = st.tuples(heads | word32, st.just(2**32 - 1), word32, states | word32)


@given(st.lists(arcs, max_size=12), st.text("a\0\x01\u801f", max_size=4))
def test_no_arrays_crash_or_hang_the_walk(rows, text):
    transducer = Transducer(array("I", [word for row in rows for word in row]), array("Q", [0] * 6))
    try:
        outcome = [len(path.frame) == len(path.cuts) for path in transducer.lookup(text)]
    except GrammarError as error:
        outcome = ["damaged" in str(error)]
    assert all(outcome)


def test_a_loop_that_reads_nothing_is_refused():
    loop = array("I", [0, 2**32 - 1, ord("a"), 1])
    with pytest.raises(GrammarError, match="loop"):
        Transducer(loop, array("Q", [0] * 4)).lookup("a")
