"""Each kind of mistake in the sources is reported with its file and line."""

import os
import re
import signal
import subprocess
import time
from functools import partial

import pytest
from conftest import COMMAND, edit, run, small_sources

pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler

VERBS, AFFIXES = "lexicons/verbs.lexc", "lexicons/suffixes.lexc"
SOUNDS, SPELLING, ANALYSES = "rules/sounds.twolc", "rules/spelling.xfst", "rules/analyses.xfst"
TABLE = "lexicons/derivations.tsv"

# Lines to add to a file, with the cause that each must be given. One run reports all of a list.
ADDED = [
    (VERBS, "tukrela Verb", "lacks its semicolon"),
    (VERBS, "tukrel b c Verb ;", "syntax error"),
    (VERBS, 'tukreld Verb "weight: x" ;', "a weight is a number"),
    (VERBS, "tukrele<v> Verb ;", "write % before"),
    (VERBS, "G20 Verb ;", "write %0"),
    (VERBS, "G20:g20 Verb ;", "write %0"),
    (VERBS, "kafé Verb ;", "not ASCII"),
    (VERBS, "< [ a > Verb ;", "syntax error in this regular expression"),
    (VERBS, "tukrelf Verbb ;", "no LEXICON Verbb; did you mean Verb"),
    (VERBS, "tukrelg ;", "lack its class"),
    (VERBS, "tukrelh%<q%> NounTag ;", "<q> is not declared"),
    (VERBS, "tukreli:{Kep}tukreli Verb ;", "{Kep} is not declared"),
    (VERBS, "@D.Left@tukrelj:tukrelj Verb ;", "on both sides"),
    (VERBS, "kirim Transitive ;", r"duplicate of \S+verbs.lexc:\d+"),
    (VERBS, "beruang Noun ;", r"duplicate of \S+nouns.lexc:\d+"),
    (VERBS, "tukrelk Enclitics ;", "generates nothing"),
    (AFFIXES, "_NSX:0 End ;", "_NSX is not declared"),
    (AFFIXES, "@R.Outer.meN@@R.Outer.di@_D--:@R.Outer.meN@@R.Outer.di@ End ;", "generates nothing"),
    (AFFIXES, "LEXICON Orphans\nfoo Noun ;", "no entry continues to it"),
    (AFFIXES, "LEXICON Trades", r"duplicate of \S+suffixes.lexc:\d+"),
    (AFFIXES, "Definitions\nVowel = a ;", "before the first LEXICON"),
    ("lexicons/names.lexc", "END Name ;", "write %END"),
    (TABLE, "dikirim\tdi+kirim<q>_VSP", "unknown word class"),
    (TABLE, "mengirim\tmeN+kirim<v>_VSA", r"duplicate of \S+:1"),
    (TABLE, "kiriman\tkirim<v>+an_NSD\t-\trear", "no note for this word; did you mean rare"),
    (TABLE, "pengiriman\tpeN+kirim<v>+an_VSA", "peN-an makes no VSA"),
    (TABLE, "pengirim\tpeN+kirim<v>_NSD\t-\tsense=send", "no note for this word"),
    ("rules/steps.tsv", "ke-an\tmaybe\tN.D", "then tr, intr, root or -"),
    ("rules/habits.tsv", "a\te\tC-C\t3", "a place such as C_#"),
    ("rules/fusions.tsv", "ga\t1", r"a word with \+ at one end"),
    ("lexicons/english.txt", "caf3", "the letters a to z"),
    ("lexicons/homonyms.tsv", "uang<n>", "expected 2 columns"),
    (SOUNDS, "! pass me{N}^tulis$ mentulis", "failing example.*gives menulis"),
    (SPELLING, "! fail be{R}^lari$ berlari", "failing example"),
    (SPELLING, "! pass berlari", "an underlying form and a spelling"),
    (ANALYSES, "define Broken [[ a ] ;", "syntax error"),
    (ANALYSES, "define Typo Agnet ;", "Agnet is not defined; did you mean Agent"),
    (ANALYSES, 'define Tag "_QQQ" ;', "_QQQ is not declared"),
    (ANALYSES, "define Open a\ndefine Shut b ;", "a semicolon is missing"),
]
CHANGED = [
    ("Vowel     = a e i o u ;", "Vowel = a e i o u", "a semicolon is missing"),
    ("_ Joint Labial: ;", "_ Joint Labial:", "a semicolon is missing"),
    ("_ Joint Coronal:", "_ _ Joint Coronal:", "one _"),
    ("Joint Sonorant:", "Joint Sonornat:", "Sonornat is no set.*did you mean Sonorant"),
    ("( t k s )", "( t k s", r"\( is not closed"),
    ("%{N%}:nge <=>", "%{N%}:nge <>", "a rule has one of"),
    ("%{N%}:0 /<= ", "%{N%}:0 /<== ", r"before /<==, write <\["),
    ('there"', "there", "quotation mark"),
]


def append(path, text):
    before = path.read_text("utf-8")
    path.write_text(f"{before}{text}\n", "utf-8")
    return before.count("\n") + 1


def failure(folder, command="build"):
    output = folder / "a.fst"
    output.write_text("the last good one")
    options = ["-o", output] if command == "build" else []
    report = run("grammar", command, "--source", folder, *options, status=1)
    assert output.read_text() == "the last good one"
    return report


def assert_reported(report, name, line, cause):
    assert re.search(rf"^\S*{re.escape(name)}:{line}: .*{cause}", report, re.M), report


@pytest.fixture(scope="module")
def added(tmp_path_factory):
    folder = small_sources(tmp_path_factory.mktemp("added"))
    return [append(folder / name, text) for name, text, _ in ADDED], failure(folder)


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    folder = small_sources(tmp_path_factory.mktemp("changed"))
    return [edit(folder / SOUNDS, old, new) for old, new, _ in CHANGED], failure(folder, "check")


@pytest.mark.parametrize("number", range(len(ADDED)), ids=[row[1] for row in ADDED])
def test_a_bad_line(added, number):
    lines, report = added
    assert_reported(report, ADDED[number][0], lines[number], ADDED[number][2])


@pytest.mark.parametrize("number", range(len(CHANGED)), ids=[row[1] for row in CHANGED])
def test_a_bad_sound_rule(changed, number):
    lines, report = changed
    assert_reported(report, SOUNDS, lines[number], CHANGED[number][2])


def test_no_other_line_is_blamed(added, changed):
    for lines, report in (added, changed):
        *mistakes, summary = report.splitlines()
        assert {int(mistake.split(":")[1]) for mistake in mistakes} == set(lines), report
        assert summary == f"morphind: {len(mistakes)} mistakes in the grammar"


def test_a_mistake_that_only_hfst_sees(small):
    line = edit(small / SOUNDS, "_ Joint Labial: ;", "_ Joint Labial: ^ ;")
    assert_reported(failure(small), SOUNDS, line, "syntax error")


def test_a_dead_class_is_blamed_and_not_its_roots(small):
    line = edit(small / "lexicons/classes.lexc", "%<o%>_O--:", "%<o%>:")
    assert_reported(report := failure(small), "lexicons/classes.lexc", line, "generates nothing")
    assert "1 mistake in" in report


def test_a_bad_declaration(small):
    line = edit(small / "lexicons/root.lexc", "!: prefix di", "!: prefiks di")
    assert_reported(failure(small), "lexicons/root.lexc", line, "after !: comes")


def test_what_shows_only_in_the_compiled_grammar(small):
    append(small / SOUNDS, '"No qq"\nq:q /<= q _ ;')
    root = append(small / VERBS, "aqqa Verb ;")
    row = append(small / TABLE, "mengkirimkan\tmeN+kirim<v>+kan_VSA")
    report = failure(small)
    assert_reported(report, VERBS, root, "generates nothing: the rules refuse aqqa")
    assert_reported(report, TABLE, row, "gives mengirimkan")


def test_check_runs_the_tables_in_files_saved_by_windows(small):
    (small / "tests/tables").mkdir(parents=True)
    for name in ("habits", "typos", "fusions"):  # their examples need counts
        (small / f"rules/{name}.tsv").write_text("! No rows")
    (small / "tests/tables/whole.tsv").write_text("uang\nmengirim\n")
    for path in small.glob("*/**/*.*"):
        path.write_text(path.read_text("utf-8").rstrip(), "utf-8-sig", newline="\r\n")
    report = failure(small, "check")
    assert_reported(report, "tests/tables/whole.tsv", 2, "failing example")
    assert "1 mistake in" in report


def test_an_interrupted_build_leaves_the_last_grammar(small):
    (small / "a.fst").write_text("the last good one")
    command = [*COMMAND, "grammar", "build", "--source", small, "-o", small / "a.fst"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    build = subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heed
    )
    time.sleep(2)
    os.killpg(build.pid, signal.SIGINT)
    assert b"Traceback" not in build.communicate()[1]
    assert build.returncode
    assert (small / "a.fst").read_text() == "the last good one"


def test_an_end_that_hides_needed_entries_is_blamed_alone(small):
    line = edit(small / AFFIXES, "LEXICON VerbSuffixes", "END\nLEXICON VerbSuffixes")
    assert_reported(report := failure(small), AFFIXES, line, "END hides the entries")
    assert "1 mistake in" in report


def test_bad_flags_and_definitions_are_blamed_and_not_their_uses(small):
    root = small / "lexicons/root.lexc"
    start = "LEXICON Root\n"
    line = edit(root, start, f"@E.Left.Outer@\nDefinitions\nV = [ a ;\nW = V V ;\n{start}")
    append(small / VERBS, "< k W > Verb ;\n@E.Left.Outer@tukrel Verb ;")
    bare = append(small / VERBS, "Name\nVerb ;")
    report = failure(small)
    assert_reported(report, root.name, line, "@E.Left.Outer@ is not supported")
    assert_reported(report, root.name, line + 2, "syntax error in this regular expression")
    assert_reported(report, VERBS, bare, "lacks its semicolon")
    assert "3 mistakes in" in report


def test_the_flag_that_does_not_fit_is_named(small):
    flags = " ".join(f"@P.Many.V{n}@" for n in range(64))
    line = edit(small / "lexicons/root.lexc", "LEXICON Root\n", f"{flags}\nLEXICON Root\n")
    assert f"root.lexc:{line}: the flag diacritics have more values" in failure(small)
