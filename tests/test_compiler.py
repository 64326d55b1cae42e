import itertools
import shutil
import subprocess

import pytest
from conftest import CHECKOUT, edit, run, small_sources

from morphind import Analyzer
from morphind.analyzer.grammar import Grammar
from morphind.cli import main
from morphind.grammar.sources.flags import operations

hfst = pytest.importorskip("hfst", reason="the compiler needs hfst")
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


DEFINITIONS = """\
{Mute} @N.Mood.Calm@ @U.Mood.Calm@
Definitions
Round = o
      | u ;
Syllable = z Round ;
Odd = "@N.Mood.Calm@" Syllable ;
"""
ENTRIES = """\
tukrela
    Verb ;  tukrelb
    Verb ;
tukrelc : tukrelk Verb ;
tukreld :
  tukrelt Verb ;
tuk0rele:tukarel0 Verb ;
tukrelf:tuk{Mute}relf Verb ;
< Syllable {krel} > Verb ;
< Odd {prel} > Verb ;
@N.Mood.Calm@tukrelg Verb ;
@N.Mood.Calm@tukrelh Calm ;
tukreli Calm ;
taqqa Verb ;
LEXICON Calm
@U.Mood.Calm@ Verb ;
@N.Mood.Calm@ Noun ;
END
Nothing is read from here on.
tukrelj Verb ;
"""
RULES = """\
"The second q is voiced"
Hard:Soft <=> q _ ;
  where Hard in ( q ) Soft in ( g ) matched ;
"No root has qg before i"
<[ q q:g ]> /<== _ i ;
! pass taqqa$ taqga
! fail taqqi$ taqgi
"""


@pytest.fixture(scope="module")
def unusual(tmp_path_factory):
    """A grammar that uses the syntax for which the shipped one has no need."""
    folder = small_sources(tmp_path_factory.mktemp("unusual"))
    edit(folder / "lexicons/root.lexc", "LEXICON Root\n", f"{DEFINITIONS}LEXICON Root\n")
    sections = "Diacritics %{Mute%} ;\nRule-variables Hard Soft ;\nSets\n"
    edit(folder / "rules/sounds.twolc", "Sets\n", sections)
    edit(folder / "rules/sounds.twolc", "Alphabet\n", "Alphabet q:g\n")
    for name, text in (("lexicons/adverbs.lexc", ENTRIES), ("rules/sounds.twolc", RULES)):
        with (folder / name).open("a") as stream:
            stream.write(text)
    run("grammar", "build", "--source", folder, "-o", folder / "a.fst")
    return folder / "a.fst"


@pytest.mark.parametrize(
    ("word", "readings"),
    [
        ("tukrela", ["tukrela<v>_VSA"]),
        ("tukrelb", ["tukrelb<v>_VSA"]),
        ("tukrelk", ["tukrelc<v>_VSA"]),
        ("tukrelt", ["tukreld<v>_VSA"]),
        ("tukarel", ["tukrele<v>_VSA"]),
        ("tukrelf", ["tukrelf<v>_VSA"]),
        ("zukrel", ["zukrel<v>_VSA"]),
        ("zoprel", ["zoprel<v>_VSA"]),
        ("tukrelg", ["tukrelg<v>_VSA"]),
        ("tukrelh", ["tukrelh<n>_NSD"]),
        ("tukreli", ["tukreli<n>_NSD", "tukreli<v>_VSA"]),
        ("taqga", ["taqqa<v>_VSA"]),
        ("tukrelj", []),
    ],
)
def test_unusual_syntax_is_compiled_and_explained(unusual, word, readings):
    assert sorted(map(str, Analyzer(grammar=unusual, guess=False).analyze(word))) == readings
    if readings:
        assert "lexicons/adverbs.lexc:" in run("explain", "--grammar", unusual, word)


def test_negative_flags_mean_what_they_do_in_hfst():
    flags = [f"@{kind}.F.{value}@" for kind in "PNRDU" for value in "xy"]
    flags += ["@R.F@", "@D.F@", "@C.F@"]
    table = operations(flags)
    for first, second, third in itertools.product(flags, repeat=3):
        joined = table[first].then(table[second])
        joined = joined and joined.then(table[third])
        passes = bool(joined) and joined.applied(0) is not None
        fst = hfst.tokenized_fst([first, second, third, "a"])
        assert passes == bool(fst.extract_paths(obey_flags=True)), (first, second, third)


def stock_tool(name, *arguments):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    result = subprocess.run([name, *arguments], input="", capture_output=True, text=True)
    report = result.stdout + result.stderr
    assert result.returncode == 0, report
    assert "error" not in report.lower(), report
    return report


@pytest.mark.parametrize("tool", [("foma", "-f"), ("hfst-xfst", "-F")], ids=lambda tool: tool[0])
@pytest.mark.parametrize("name", ["rules/spelling.xfst", "rules/analyses.xfst"])
def test_the_xfst_files_load_in_stock_tools(sources, tool, name):
    report = stock_tool(*tool, CHECKOUT / name)
    assert report.lower().count("defined ") == sources.texts[name].count("\ndefine ")


def test_the_lexc_files_load_in_stock_tools(sources, tmp_path):
    joined = tmp_path / "all.lexc"
    joined.write_text("\n".join(sources.texts[name] for name in sources.lexicons), "utf-8")
    stock_tool("hfst-lexc", joined, "-o", tmp_path / "lexicon.hfst")
    assert "states" in stock_tool("foma", "-e", f"read lexc {joined}", "-s")


def test_the_twolc_file_loads_in_the_stock_tool(tmp_path):
    stock_tool("hfst-twolc", CHECKOUT / "rules/sounds.twolc", "-o", tmp_path / "rules.hfst")
