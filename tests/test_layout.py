"""The package keeps its shape: layers, one home for each name, and one set of constants."""

import ast
import re
from collections import Counter
from importlib import import_module

import pytest
from conftest import CHECKOUT

PACKAGE = CHECKOUT / "morphind"
SOURCES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): path.read_text("utf-8")
    for path in sorted(PACKAGE.rglob("*.py"))
}
LAYERS = (
    *("errors", "symbols", "integrations.uncompiled", "integrations.jupyter"),
    *("integrations.workers", "storage", "text", "search", "fst", "analyzer", "grammar.sources"),
    *("workbench", "search.exporting", "grammar", "tagging", "functions", "corpus", "syntax"),
    *("mt", "integrations", "__init__", "cli", "__main__"),
)


def layer(module):
    found = [name for name in LAYERS if f"{module}.".startswith(f"{name}.")]
    return LAYERS.index(max(found, key=len, default="__init__"))


@pytest.mark.parametrize("module", SOURCES)
def test_imports_point_one_way(module):
    for node in ast.walk(ast.parse(SOURCES[module])):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("morphind"):
            for alias in node.names:
                name = f"{node.module}.{alias.name}".removeprefix("morphind.")
                assert layer(name) <= layer(module), name


def test_no_two_classes_share_a_name():
    names = Counter(n for text in SOURCES.values() for n in re.findall(r"^class (\w+)", text, re.M))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("module", ["fst.layout", "tagging.sizes"])
def test_c_and_python_have_the_same_constants(module):
    text = (PACKAGE / f"{module.replace('.', '/')}.pxd").read_text("utf-8")
    in_c = {name: int(value, 0) for name, value in re.findall(r"(\w+) = (\w+)", text)}
    assert in_c
    assert in_c.items() <= vars(import_module(f"morphind.{module}")).items()
