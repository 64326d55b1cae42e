"""Packed arrays, as the walk reads them, have the paths of their graph."""

from collections import Counter, defaultdict

import pytest
from flag_model import FLAGS, flags, graphs, passes, paths
from hypothesis import given, settings
from hypothesis import strategies as st

from morphind.analyzer.notation import Notation, Symbol, keys
from morphind.errors import GrammarError
from morphind.fst.layout import COST_SCALE, END, ROOT, STYLE, SWITCH
from morphind.fst.walk import Transducer
from morphind.grammar.sources.flags import NOTHING, Operation

pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler

from morphind.grammar.compiler.flattening import flatten  # noqa: E402
from morphind.grammar.compiler.folding import FlagFolder  # noqa: E402
from morphind.grammar.compiler.graph import FINAL  # noqa: E402
from morphind.grammar.compiler.moves import Move, shorten, trim  # noqa: E402
from morphind.grammar.compiler.packing import Packer  # noqa: E402

KINDS = {"di+": "prefix", "<n>": "class", "{Name}": "subclass"}
NOTATION = Notation(Symbol(name, kind) for name, kind in KINDS.items())
OLD, TYPO = "@P.Style.Old@", "@P.Style.Typo@"
PACKER = Packer(NOTATION, FlagFolder([*FLAGS, OLD, TYPO], {}))

# A table has one slot for 0 and p, and one for - and m.
letters = st.sampled_from(["", "", *"aA0pm-"])
pairs = st.tuples(st.sampled_from(["", "", "a", "B", *KINDS]), letters | letters | flags)


def chains(*spellings):
    """A graph with a path for each list of pairs such as a:b."""
    graph = defaultdict(list)
    for first, path in enumerate(spellings):
        state = 0
        for target, pair in enumerate(path.split(), 100 * first + 1):
            graph[state].append((*pair.split(":"), 0, target))
            state = target
        graph[state].append(("", "", 0, FINAL))
    return graph


def read(upper, lower):
    """The root of a path, its frame, the position of each symbol of that, and its spelling."""
    root, frame, cuts, spelling = "", [], [], ""
    for symbol, letter in zip(upper, lower, strict=True):
        number = NOTATION.numbers.get(symbol, ROOT)
        root += symbol if number == ROOT else ""
        if symbol and not (number == ROOT and frame[-1:] == [ROOT]):
            frame.append(number)
            cuts.append(len(spelling))
        spelling += "" if letter in FLAGS else letter
    return root, bytes(frame), bytes(cuts), spelling


def test_an_analyzer_has_the_paths_of_its_graph():
    seen = Counter()

    @settings(max_examples=150)
    @given(graphs(pairs, FINAL, widest=9))
    def check(graph):
        expected = {word: [] for word in ("", "a", "aa", "0p", "z")}
        for upper, lower, weight in paths(graph):
            *analysis, spelling = read(upper, lower)
            found = expected.setdefault(spelling.lower(), [])
            found += [(*analysis, weight * COST_SCALE)] * passes(lower)
        arrays = PACKER.analyzer(graph)
        lookup = Transducer(*arrays).lookup
        for word, found in expected.items():
            assert sorted((p.text, p.frame, p.cuts, p.cost) for p in lookup(word)) == sorted(found)
        seen.update(graphs=1, words=any(expected.values()), tables=SWITCH << 16 in arrays.arcs[::4])

    check()
    assert seen["words"] > seen["graphs"] / 2
    assert seen["tables"] > seen["graphs"] / 20


@settings(max_examples=100)
@given(graphs(pairs, FINAL))
def test_a_generator_has_the_paths_of_its_graph(graph):
    expected = {"zz": []}
    for upper, lower, weight in paths(graph):
        shown = (s for s in upper if s != "{Name}")
        analysis = "".join(keys("", NOTATION.frame([s])) if s in KINDS else s for s in shown)
        _, frame, _, spelling = read(upper, lower)
        found = expected.setdefault(analysis, [])
        found += [(spelling, frame, weight * COST_SCALE)] * passes(lower)
    lookup = Transducer(*PACKER.generator(graph)).lookup
    for analysis, found in expected.items():
        assert sorted((p.text, p.frame, p.cost) for p in lookup(analysis)) == sorted(found)


@pytest.mark.parametrize(
    ("without", "roots"), [([], "aBot"), ([OLD], "aBt"), ([OLD, TYPO], "aB"), (["B"], "aot")]
)
def test_an_analyzer_can_leave_out_styles_and_letters(without, roots):
    graph = chains("a:x", "B:x", f"o:x :{OLD}", f"t:x :{TYPO}")
    found = Transducer(*PACKER.analyzer(graph, without)).lookup("x")
    assert {path.text: bool(path.flags & STYLE) for path in found} == {r: r in "ot" for r in roots}


def test_a_generator_writes_only_standard_spellings():
    found = Transducer(*PACKER.generator(chains("u:u", f"u:o :e :{OLD}"))).lookup("u")
    assert [path.text for path in found] == ["u"]


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        (chains("<q>:a"), "<q> is neither an ASCII letter nor declared"),
        (chains("a:é"), "é is neither an ASCII letter nor declared"),
        (chains("a:<n>"), "<n> is left in a spelling"),
        ({0: [("", "", -1, FINAL)]}, "a weight is negative"),
        ({0: [("", "", 8192, FINAL)]}, "above 8,000"),
        ({0: [("", "a", 0, 0), ("", "", 0, FINAL)]}, "a loop that reads nothing"),
        ({0: [("", "", n / 8, FINAL) for n in range(1024)]}, "too many arcs"),
    ],
)
def test_what_the_format_cannot_hold_is_refused(graph, cause):
    with pytest.raises(GrammarError, match=cause):
        PACKER.generator(graph)


def move(target, key=0, letter=0, symbol=0, operation=NOTHING):
    return Move(key, letter, symbol, operation, 1, target)


def test_more_effects_than_an_arc_can_number_are_refused():
    states = {
        state: [move(FINAL, END, operation=Operation(raised=state << 8 | n)) for n in range(256)]
        for state in range(1, 257)
    }
    with pytest.raises(GrammarError, match="too many combinations of flags"):
        flatten({0: [move(state) for state in states], **states}, 4)


def test_trimming_drops_dead_ends_and_keeps_the_start():
    states = {0: [move(1), move(2)], 1: [move(FINAL)], 2: [move(2), move(3)], 3: []}
    assert trim(states) == {0: [move(1)], 1: [move(FINAL)]}
    assert trim({0: [move(1)], 1: []}) == {0: []}


@pytest.mark.parametrize(
    ("first", "second", "is_joined"),
    [
        ({"key": 97}, {"letter": 98}, True),
        ({"symbol": 2}, {"key": 97}, True),
        ({"key": 97}, {"key": 98}, False),
        ({"letter": 97}, {"letter": 98}, False),
        ({"symbol": 2}, {"symbol": 3}, False),
        ({"key": 97}, {"symbol": 2}, False),
        ({"operation": Operation(raised=1)}, {"operation": Operation(tested=1)}, False),
    ],
)
def test_which_moves_become_one(first, second, is_joined):
    states = {0: [move(1, **first)], 1: [move(2, **second)], 2: [move(FINAL), move(FINAL)]}
    joined = move(2, **first | second)._replace(cost=2)
    assert shorten(states)[0] == [joined if is_joined else move(1, **first)]
