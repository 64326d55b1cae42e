"""A name of morphind/symbols.py that the sources lose is reported with a file and a line."""

import ast
import re
from pathlib import Path

import pytest
from conftest import run, small_sources

from morphind import symbols
from morphind.errors import SourceError
from morphind.grammar.sources.files import ANALYSES, ROOT_LEXICON, SOUNDS, SPELLING, Sources
from morphind.grammar.sources.lexc import Lexc
from morphind.grammar.sources.lexc_checks import check_lexc
from morphind.grammar.sources.twolc import check_twolc

SYMBOLS = """
    <n> <v> <a> <d> <x> <f> <z> _NSD _X-- _F-- _Z-- {Name} {Abbr} {Root} {Word} {Reciprocal} {Open}
    @P.Listed.Yes@ @P.Seen.Yes@ @P.Productive.Yes@ @P.Objectless.Yes@ {Label}
    @P.Style.Old@ @P.Style.Clipped@ @P.Style.Joined@ @P.Style.Split@ @P.Style.Typo@
""".split()  # noqa: SIM905
LEXICONS = ["Root", "Roots", "Noun", "Verb", "Adjective", "Name", "Abbreviation", "Transitive"]
DEFINITIONS = ["WellFormed", "Inflection", "TransitiveInflection", "Headword", "UsualCopies"]


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    return Sources(small_sources(tmp_path_factory.mktemp("contract"))).texts


def renamed(texts, pattern, new):
    changed = {name: re.sub(pattern, new, text) for name, text in texts.items()}
    assert changed != texts
    return Sources(Path(), changed)


def mistakes(sources):
    try:
        sources.mistakes.raise_any()
    except SourceError as error:
        return error.mistakes
    return []


def lexc_mistakes(sources):
    check_lexc(sources, Lexc(sources))
    return mistakes(sources)


def assert_needed(found, name, needed):
    """Gives the line of the one complaint about the contract."""
    (complaint,) = [mistake for mistake in found if "morphind's code needs" in mistake]
    match = re.match(rf"{name}:(\d+): morphind's code needs {re.escape(needed)}[,; ]", complaint)
    assert match, complaint
    return int(match[1])


@pytest.mark.parametrize("symbol", SYMBOLS)
def test_a_renamed_symbol(texts, symbol):
    pattern = "%?".join(map(re.escape, symbol))
    sources = renamed(
        texts, pattern, lambda match: re.sub("[A-Za-z](?=[^A-Za-z]*$)", "q", match[0])
    )
    assert_needed(lexc_mistakes(sources), ROOT_LEXICON, symbol)


@pytest.mark.parametrize("name", LEXICONS)
def test_a_renamed_lexicon(texts, name):
    found = lexc_mistakes(renamed(texts, rf'(?m)(?<!\S){name}(?= [;"]|$)', "Other"))
    assert_needed(found, ROOT_LEXICON, f"a LEXICON {name}")
    assert len(found) == 1


@pytest.mark.parametrize("form", ["root", "word", "echo"])
def test_a_renamed_pattern_of_reduplication(texts, form):
    found = lexc_mistakes(renamed(texts, f"!: reduplicant {form}", "!: reduplicant other"))
    line = assert_needed(found, ROOT_LEXICON, f"a symbol declared with !: reduplicant {form}")
    assert "!: reduplicant" in texts[ROOT_LEXICON].split("\n")[line - 1]


@pytest.mark.parametrize("mark", "[]&$")
def test_a_changed_mark(texts, mark):
    found = lexc_mistakes(renamed(texts, re.escape(mark), "/"))
    assert_needed(found, ROOT_LEXICON, f"the mark {mark}")


@pytest.mark.parametrize(
    ("symbol", "old", "new"),
    [("{Name}", "!: subclass PROPN --", "!: tag PROPN --"), ("@P.Style.Old@", "!: cost 6", "!")],
)
def test_a_symbol_of_another_kind_is_reported_at_its_own_line(texts, symbol, old, new):
    line = assert_needed(lexc_mistakes(renamed(texts, old, new)), ROOT_LEXICON, symbol)
    assert texts[ROOT_LEXICON].split("\n")[line - 1].startswith(symbol)


@pytest.mark.parametrize(("old", "new"), [("{Dem}", "{This}"), ("Style.Unruly", "Style.Lax")])
def test_any_other_name_may_change(texts, old, new):
    assert lexc_mistakes(renamed(texts, re.escape(old), new)) == []


def test_a_renamed_symbol_of_the_sound_rules(texts):
    check_twolc(sources := renamed(texts, "Dash", "Stroke"))
    line = assert_needed(mistakes(sources), SOUNDS, "Dash")
    assert texts[SOUNDS].split("\n")[line - 1] == "Alphabet"


@pytest.mark.compiler
@pytest.mark.parametrize("rule", DEFINITIONS)
def test_a_renamed_definition(texts, rule):
    pytest.importorskip("hfst", reason="the compiler needs hfst")
    from morphind.grammar.compiler.languages import compile_definitions

    compile_definitions(sources := renamed(texts, rf"\b{rule}", "Other"), ANALYSES)
    assert_needed(mistakes(sources), ANALYSES, f"this file to define {rule}")


@pytest.mark.compiler
def test_the_command_reports_every_name_in_one_run(small):
    pytest.importorskip("hfst", reason="the compiler needs hfst")
    for path in small.glob("*/*"):
        text = re.sub(r"\b(Spelling|Listed|Reciprocal|Root)\b", r"\1X", path.read_text("utf-8"))
        path.write_text(text, "utf-8")
    *found, _ = run("grammar", "check", "--source", small, status=1).splitlines()
    needed = [re.fullmatch(r".*:\d+: morphind's code needs (.*?)[,;].*", line)[1] for line in found]
    assert set(needed) == {
        "{Root}",
        "{Reciprocal}",
        "@P.Listed.Yes@ among the Multichar_Symbols",
        "a LEXICON Root",
        "this file to define Spelling",
    }
    assert SPELLING in found[-1]


def test_the_contract_imports_nothing():
    tree = ast.parse(Path(symbols.__file__).read_text("utf-8"))
    assert not [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
