"""What users stored with a release, or copied from its docs, gives what it gave then."""

import doctest
import re

import pytest
from conftest import CHECKOUT, run
from released.record import outputs

from morphind import Analyzer

RELEASES = sorted((CHECKOUT / "tests/released").glob("[0-9]*"))
assert RELEASES


def case(release, name, *values, is_heavy):
    marks = [pytest.mark.heavy] if is_heavy else []
    return pytest.param(*values, id=f"{release.name}-{name}", marks=marks)


def recordings():
    for release in RELEASES:
        paths = sorted(release.glob("expected/*.txt"))
        assert paths, f"{release} has not been recorded"
        for path in paths:
            yield case(release, path.stem, release, path, is_heavy=path.stem == "trees")


def pages():
    for release in RELEASES:
        text = (release / "examples.txt").read_text("utf-8")
        found = re.findall(r"^## (\S+)\n(.*?)(?=^## |\Z)", text, re.M | re.S)
        assert found, f"{release} has no examples"
        for page, examples in found:
            parses = bool(re.search(r"\b(parse|Parser|preorder)\(", examples))
            yield case(release, page, page, examples, is_heavy=parses)


@pytest.mark.parametrize(("release", "expected"), list(recordings()))
def test_stored_files_give_what_they_gave(release, expected):
    old, new = expected.read_text("utf-8").splitlines(), outputs(release, expected.stem)
    changed = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
    if expected.stem == "tags":  # a word that the treebank lacked now keeps to its readings
        assert len(changed) < len(old) / 50
        assert all(keeps_to_its_readings(release, row) for _, row in changed)
    elif expected.stem == "trees":  # and only then may its sentence have another tree
        rows = (release / "expected/tags.txt").read_text("utf-8").splitlines()
        retagged = {
            a.split("\t")[1] for a, b in zip(rows, outputs(release, "tags"), strict=True) if a != b
        }
        assert all(any(f" {word})" in tree for word in retagged) for tree, _ in changed)
    else:
        assert changed == []


def keeps_to_its_readings(release, row):
    _, form, _, upos, *_ = row.split("\t")
    readings = Analyzer(grammar=release / "small.fst").analyze(form)
    is_name = upos == "PROPN" and form.istitle()
    return is_name or readings[0].source == "guess" or upos in [r.upos for r in readings]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_stored_grammar_explains_a_word(release):
    output = run("explain", "--grammar", release / "small.fst", "mengirimkan")
    assert "meN+kirim<v>+kan_VSA" in output
    # The entry, the rule and the count come from the workings that the file carries.
    for source in ("lexicons/verbs.lexc", "rules/sounds.twolc", "lexicons/counts.tsv"):
        assert re.search(rf"{source}:\d+", output)


@pytest.mark.parametrize(("page", "examples"), list(pages()))
def test_released_examples(page, examples):
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    result = doctest.DocTestRunner(verbose=False).run(test)
    assert result.attempted
    assert not result.failed
