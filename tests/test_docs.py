import doctest
import re
import shlex
from pathlib import Path

import pytest
from conftest import CHECKOUT, run

import morphind
from morphind.grammar.sources.lexc import Lexc

PAGES = {
    path.relative_to(CHECKOUT).as_posix(): path.read_text("utf-8")
    for path in (CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md")))
}


@pytest.mark.parametrize("page", ["docs/switching.md", "docs/mulai-cepat.md"])
def test_commands(page):
    examples = re.findall(r"^\$ morphind (.*)\n(.*\n)", PAGES[page], re.M)
    assert examples
    for command, output in examples:
        assert run(*shlex.split(command)) == output


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", PAGES[page]):
        target = (CHECKOUT / page).parent / (name or Path(page).name)
        headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
        assert anchor in ["", *(re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings)]


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if ">>>" in text])
def test_examples(page):
    result = doctest.testfile(str(CHECKOUT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def rows(page, heading):
    """The cells of the first table under a heading."""
    text = (CHECKOUT / "docs" / page).read_text("utf-8").partition(heading)[2]
    lines = re.search(r"(^\|.*\n)+", text, re.M)[0].splitlines()[2:]
    cells = (re.split(r"(?<!\\)\|", line)[1:-1] for line in lines)
    return [[cell.strip(" `").replace("\\|", "|") for cell in row] for row in cells]


def test_the_tables_of_schemes_and_joins():
    for scheme, output, _ in rows("mt.md", "## Schemes"):
        assert morphind.mt.prepare("Buku-bukunya ditulis", scheme) == output
    for _, pieces, words in rows("mt.md", "## Joining"):
        assert morphind.mt.join(pieces) == words


def test_the_table_of_analyses():
    for word, analysis in rows("notation.md", "# Notation"):
        assert str(morphind.analyze(word)[0]) == analysis


def test_the_tables_of_spellings():
    for _, typed, standard in rows("spellings.md", "## Nonstandard words"):
        assert ", ".join(morphind.analyze(w)[0].standard for w in typed.split(", ")) == standard
    for _, examples, word_class in rows("spellings.md", "## Unknown words"):
        for word in examples.split(", "):
            best = morphind.analyze(word)[0]
            assert (best.source, word_class in str(best)) == ("guess", True), word
            assert best.root != word


def test_the_table_of_what_a_query_finds():
    for _, query, text in rows("search.md", "# Search"):
        wanted, found = ([term.text for term in morphind.index_terms(t)] for t in (query, text))
        assert wanted == found != []


def test_the_table_of_normalized_text():
    for _, typed, standard in rows("normalizing.md", "# Normalizing"):
        assert morphind.normalize(typed) == standard


def test_the_table_of_where_a_root_ends():
    for _, roots, derived in rows("lexicon.md", "## Where a root ends"):
        assert ", ".join(map(morphind.stem, roots.split(", "))) == roots
        for word in re.findall(
            r"\S+", derived.replace(",", "").replace("a second reading only", "")
        ):
            assert morphind.stem(word) != word


def test_the_tags_and_affixes_are_those_of_the_sources(sources):
    declared = sources.notation.declared
    tags = {(t, row[1]) for row in rows("notation.md", "## Tags") for t in row[0].split("`, `")}
    assert tags == {(symbol.name[1:], symbol.upos) for symbol in declared if symbol.kind == "tag"}
    table = rows("notation.md", "## Affixes")
    affixes = {(kind, form) for kind, forms in table for form in forms.split(", ")}
    assert affixes == {(s.kind, s.form) for s in declared if s.form and s.kind != "reduplicant"}


def test_the_continuation_classes_are_those_of_the_sources(sources):
    lexc = Lexc(sources)
    roots = [entry for entry in lexc.entries if re.fullmatch(r"[A-Za-z%.]+", entry.form)]
    used = {(entry.continuation, "".join(entry.upper)) for entry in roots}
    listed = {
        pair
        for names, examples, _ in rows("grammar.md", "## Continuation classes")
        for pair in zip(names.split("`, `"), examples.split(", "), strict=True)
    }
    assert listed <= used
    classes = {name for name, _ in used if "classes.lexc" in lexc.places[name]}
    assert {name for name, _ in listed} == classes
