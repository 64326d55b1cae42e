"""Graphs, and the folding and the elimination of their flags."""

import pytest
from flag_model import FLAGS, flags, graphs, passes, paths
from hypothesis import given, settings
from hypothesis import strategies as st

from morphind.errors import GrammarError

hfst = pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler

from morphind.grammar.compiler.elimination import without_flags  # noqa: E402
from morphind.grammar.compiler.folding import FlagFolder  # noqa: E402
from morphind.grammar.compiler.graph import FINAL, arcs_of, explore, transducer  # noqa: E402

COSTS = {"@P.A.y@": 1.5}
uppers = st.sampled_from(["", "", "a", "di+"])
flagged = graphs(st.tuples(uppers, st.sampled_from(["", "a", "b"]) | flags), FINAL)


def compiled(graph):
    number = {0: 0, FINAL: 1}
    return transducer(
        (number.get(state, state + 1), number.get(target, target + 1), upper, lower, weight)
        for state, arcs in graph.items()
        for upper, lower, weight, target in arcs
    )


def chains(*spellings):
    """A transducer with a path for each list of symbols, all on the side of the spellings."""
    return hfst.disjunct(
        [hfst.tokenized_fst([(hfst.EPSILON, s) for s in path.split()]) for path in spellings]
    )


def lightest(found):
    return {tuple(sides): weight for *sides, weight in sorted(found, reverse=True)}


def allowed(graph):
    """What a graph with flags means: the least weight of each analysis with each spelling."""
    return lightest(
        (
            "".join(upper),
            "".join(symbol for symbol in lower if symbol not in FLAGS),
            weight + sum(COSTS.get(symbol, 0) for symbol in lower),
        )
        for upper, lower, weight in paths(graph)
        if passes(lower)
    )


def unfolded(folder, fst):
    """The same for a folded transducer, whose operations are run as the walk runs them."""
    found = []
    for upper, lower, weight in paths(arcs_of(fst)):
        value, letters = 0, ""
        for letter, operation in map(folder.meaning, lower):
            letters += letter
            value = None if value is None else operation.applied(value)
        if value is not None:
            found.append(("".join(upper), letters, weight))
    return lightest(found)


def folded(fst):
    folder = FlagFolder(FLAGS, COSTS)
    return folder, folder.fold(fst, lambda operation: False)[0]


def test_a_graph_has_the_arcs_of_its_transducer():
    fst = hfst.tokenized_fst([("a", " "), ("<n>", hfst.EPSILON)], 1.5)
    assert arcs_of(fst) == {
        0: [("a", " ", 0, 1)],
        1: [("<n>", "", 0, 2)],
        2: [("", "", 1.5, FINAL)],
    }


def test_exploring_numbers_each_state_once():
    arcs = {
        "start": [("a", "loop")],
        "loop": [("b", "loop"), ("c", "end")],
        "apart": [("d", "end")],
    }
    assert list(explore("start", "end", arcs.get)) == [(0, 2, "a"), (2, 2, "b"), (2, 1, "c")]


def test_folding_keeps_the_paths_and_their_weights():
    kinds = set()

    @settings(max_examples=150)
    @given(flagged)
    def check(graph):
        expected = allowed(graph)
        assert unfolded(*folded(compiled(graph))) == expected
        kinds.update((bool(expected), passes(lower)) for _, lower, _ in paths(graph))

    check()
    assert kinds == {(True, True), (True, False), (False, False)}


@settings(max_examples=100)
@given(flagged)
def test_elimination_keeps_the_paths(graph):
    found = paths(arcs_of(without_flags(compiled(graph))))
    plain = lightest(("".join(upper), "".join(lower), weight) for upper, lower, weight in found)
    assert plain == dict.fromkeys(allowed(graph), 0)


@pytest.mark.parametrize(
    ("spelling", "is_allowed"),
    [
        ("@P.A.x@ a b @R.A.x@", True),
        ("a @P.A.x@ b @P.B.z@ a @R.A@ b", True),
        ("@P.A.x@ a b @D.A@", False),
        ("@P.A.x@ a @C.A@ b @R.A@", False),
    ],
)
def test_a_flag_is_remembered_past_other_arcs(spelling, is_allowed):
    assert bool(unfolded(*folded(chains(spelling)))) == is_allowed
    assert any(paths(arcs_of(without_flags(chains(spelling))))) == is_allowed


def test_a_run_of_flags_takes_no_arc_of_its_own():
    folder, fst = folded(chains("a @P.A.x@ @D.B@ @R.A@ b"))
    ((_, lower, _),) = paths(arcs_of(fst))
    assert [folder.meaning(symbol)[0] for symbol in lower if symbol] == ["a", "b"]


def test_prefixes_that_differ_only_in_flags_share_their_arcs():
    fst = hfst.regex('[ 0:"@P.A.x@" | 0:"@P.B.z@" ] "di+":d 0:i a')
    graph = arcs_of(folded(fst)[1])
    assert [lower for _, lower, _, _ in graph[0]] == ["d"]
    assert len(list(paths(graph))) == 2


def test_each_test_leaves_out_its_own_arcs():
    folder = FlagFolder(FLAGS, {})
    bit = folder.flags["@P.B.z@"].raised
    fsts = folder.fold(
        chains("a @P.B.z@ b", "a @D.B@ c"), lambda op: op.raised & bit, lambda op: op.tested & bit
    )
    assert [unfolded(folder, fst) for fst in fsts] == [{("", "ac"): 0}, {("", "ab"): 0}]


def test_a_loop_of_flags_is_refused():
    with pytest.raises(GrammarError, match="a loop of only flags"):
        folded(hfst.regex('a [ 0:"@P.A.x@" ]* b'))
