"""Runs the tables of words in tests/tables, as `morphind grammar check` does."""

import pytest
from conftest import CHECKOUT

from morphind import Analyzer
from morphind.workbench import word_tests as tables


@pytest.mark.parametrize("name", tables.CHECKS)
def test_table(name):
    results = list(tables.run_table(Analyzer(), CHECKOUT / "tests/tables" / name))
    assert results
    assert [f"{place}: {fault}" for place, fault in results if fault] == []


@pytest.mark.parametrize(
    ("name", "row", "fault"),
    [
        ("analyses.tsv", "menulis\tmeN+tulis<n>_VSA", "the best analysis of menulis"),
        ("analyses.tsv", "menulis meN+tulis<v>_VSA", "tabs between them: word, analysis"),
        ("ambiguous.tsv", "beruang\tuang beruang", "the roots of beruang"),
        ("nonstandard.tsv", "menulis\ttulis\tmenulis", "whether menulis is generated"),
        ("whole.tsv", "menulis", "the root of menulis"),
        ("ill_formed.tsv", "menulis", "the standard readings of menulis"),
        ("segments.tsv", "di tulis\tditulis\ttulis", "the headword of ditulis"),
        ("structures.tsv", "ajar pembelajaran\tajar", "the derivation of pembelajaran"),
        ("structures.tsv", "tulis ditulis\tACT-tulis", "the gloss of ditulis"),
        ("valence.tsv", "menulis\tintr", "the valence of menulis"),
        ("senses.tsv", "berbisa\tcan", "the sense of berbisa"),
    ],
)
def test_a_wrong_row_fails(tmp_path, name, row, fault):
    (tmp_path / name).write_text(f"! A comment\n{row}\n")
    ((place, found),) = tables.run_table(Analyzer(), tmp_path / name)
    assert place.endswith(f"{name}:2")
    assert fault in found
