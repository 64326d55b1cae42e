import pytest

from morphind import Analyzer
from morphind.analyzer.grammar import Grammar
from morphind.cli import main

pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler


def test_a_build_gives_the_shipped_grammar(builder, sources):
    built = Grammar(builder.build(sources.counts), "built")
    shipped = Grammar.open()
    assert built.file.header["about"] == shipped.file.header["about"]
    # Compared unpacked, since two builds of zlib may compress differently.
    assert built.workings() == shipped.workings()
    for name in built.transducer_names:
        assert built.arrays(name) == shipped.arrays(name), name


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
    counts = dict(line.split("\t")[:2] for line in lines if not line.startswith("!"))
    assert counts["meN+kirim<v>_VSA"] == "23"
    assert counts["uang<n>_NSD"] == counts["*<x>_NSD+dia<p>_PS3"] == "40"
    assert counts["beruang<n>_NSD"] == "7"
    assert not any("xyzzy" in analysis for analysis in counts)


def test_a_corrected_line_keeps_its_count(small):
    (small / "lexicons/counts.tsv").write_text(
        "meN+kirim<n>_VSA\t5000\tmengirim\ndi+kirim<n>_VSP\t500\nuang<n>_NSD\t1000\n"
    )
    assert main(["grammar", "build", "--source", str(small), "-o", str(small / "a.fst")]) == 0
    analyze = Analyzer(grammar=small / "a.fst").analyze
    weights = [analyze(word)[0].weight for word in ("mengirim", "uang", "dikirim", "kirimkan")]
    assert str(analyze("dikirim")[0]) == "di+kirim<v>_VSP"
    assert weights == sorted(weights)
    assert weights[2] - weights[0] < 3
