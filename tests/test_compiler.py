import re

import pytest
from hypothesis import given
from test_properties import words

from morphind import Analyzer
from morphind.analyzer import grammar as compiled
from morphind.cli import main
from morphind.fst.archive import Archive
from morphind.fst.layout import COST_SCALE

hfst = pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler


def test_a_build_gives_the_shipped_grammar(builder, sources):
    built = Archive(builder.build(sources.counts), "built")
    shipped = Archive(compiled.SHIPPED.read_bytes(), "shipped")
    assert built.about == shipped.about
    # Compared unpacked, since two builds of zlib may compress differently.
    assert built.workings() == shipped.workings()
    for name in built.names():
        assert built.arrays(name) == shipped.arrays(name), name


@pytest.fixture(scope="module")
def oracles(builder, sources):
    """hfst's own lookup, in transducers that still have their flag diacritics."""
    from morphind.grammar.compiler.languages import flags_in

    model, oracles = builder.model(sources.counts), []
    costs = hfst.HfstBasicTransducer()
    costs.set_final_weight(0, 0)
    for symbol in builder.morphology.get_alphabet():
        if not symbol.startswith("@_"):
            costs.add_transition(0, 0, symbol, symbol, sources.flag_costs.get(symbol, 0))
    morphology = hfst.compose([builder.morphology, hfst.HfstTransducer(costs)])
    for fst in (model.attested_words(), model.listed_roots()):
        fst.compose(morphology)
        flags = flags_in(fst)
        fst.substitute({(flag, hfst.EPSILON): (flag, flag) for flag in flags})
        fst.substitute({(hfst.EPSILON, flag): (flag, flag) for flag in flags})
        for capital in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
            fst.substitute(capital, capital.lower(), input=False)
        fst.invert()
        fst.convert(hfst.ImplementationType.HFST_OLW_TYPE)
        oracles.append(fst)
    return oracles


@given(words.map(str.lower).filter(lambda word: re.fullmatch(r"[a-z0-9'\[\] -]+", word)))
def test_our_lookup_agrees_with_hfst(oracles, word):
    grammar = compiled.shipped()
    ours, theirs = {}, {}
    for transducer, oracle in zip((grammar.attested, grammar.productive), oracles, strict=True):
        for path in transducer.lookup(word):
            analysis = "".join(name or path.text for name in grammar.notation.names(path.frame))
            ours[analysis] = min(ours.get(analysis, 1e9), path.cost / COST_SCALE)
        for output, weight in oracle.lookup(word):
            # The build leaves the productive frames out of the attested words.
            if transducer is grammar.attested and "@D.Listed@@P.Productive.Yes@" in output:
                continue
            analysis = re.sub("@.*?@", "", output)
            theirs[analysis] = min(theirs.get(analysis, 1e9), weight)
    assert ours == pytest.approx(theirs)


def test_one_line_gives_a_root_all_its_forms(small):
    with (small / "lexicons/verbs.lexc").open("ab") as stream:
        stream.write(b"tukrel Verb ;\r\n")
    assert main(["grammar", "build", "--source", str(small), "-o", str(small / "a.fst")]) == 0
    analyzer = Analyzer(grammar=small / "a.fst", guess=False)
    forms = ["tukrel", "menukrelkannya", "penukrel-penukrel", "tukrel-menukrel", "kutukreli"]
    assert {analyzer.analyze(form)[0].root for form in forms} == {"tukrel"}
    assert analyzer.generate("peN+tukrel<v>+an_NSD") == ["penukrelan"]


def test_training_counts_text_and_word_lists(small):
    (small / "text.txt").write_text("Uangnya sangat baik.\n" * 40 + "Dia mengirim xyzzy.\n" * 3)
    (small / "list.csv").write_text("word,count\nmengirim,20\nberuang,7\n")
    files = [str(small / "text.txt"), str(small / "list.csv")]
    assert main(["train", "weights", "--source", str(small), *files]) == 0
    lines = (small / "lexicons/counts.tsv").read_text().splitlines()
    counts = dict(line.split("\t") for line in lines if not line.startswith("!"))
    assert counts["meN+kirim<v>_VSA"] == "23"
    assert counts["uang<n>_NSD"] == counts["*<x>_NSD+dia<p>_PS3"] == "40"
    assert counts["beruang<n>_NSD"] == "7"
    assert not any("xyzzy" in analysis for analysis in counts)
