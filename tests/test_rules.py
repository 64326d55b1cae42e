"""Runs the examples that stand under the rules in rules/."""

import re

import pytest
from conftest import CHECKOUT

from morphind.analyzer.spelling import expand

hfst = pytest.importorskip("hfst", reason="the compiler needs hfst")

EXAMPLE = re.compile(r"^! (pass|loose|fail) (\S+) (\S+)$", re.M)
SOUNDS = (CHECKOUT / "rules/sounds.twolc").read_text("utf-8")
SPELLING = (CHECKOUT / "rules/spelling.xfst").read_text("utf-8")
RULES = re.split(r'^(?=")', SOUNDS, flags=re.M)[1:]
RULES += re.split(r"^(?=define )", SPELLING[SPELLING.index("define Hyphens") :], flags=re.M)[1:-1]


@pytest.fixture(scope="module")
def spell(sources):
    """Maps an underlying form to its standard and its nonstandard spellings."""
    from morphind.grammar.languages import compile_definitions, compile_sound_rules

    sounds = compile_sound_rules(sources)
    spelling = compile_definitions(sources, "rules/spelling.xfst")["Spelling"]

    def spell(underlying):
        fst = hfst.tokenized_fst(re.findall(r"\{\w+\}|.", underlying.replace("_", " ")))
        fst.compose_intersect(sounds)
        fst.compose(spelling)
        standard, loose = set(), set()
        for _, path in fst.extract_paths(output="raw"):
            text = (
                "".join(symbol for _, symbol in path)
                .replace(hfst.EPSILON, "")
                .replace("{Rare}", "")
            )
            form = expand(re.sub(r"\{\w+\}", "", text), "").replace(" ", "_")
            (loose if "{" in text else standard).add(form)
        return standard, loose

    return spell


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.split("\n")[0][:50])
def test_rule(spell, rule):
    examples = EXAMPLE.findall(rule)
    verdicts = {verdict for verdict, _, _ in examples}
    assert "fail" in verdicts, "a rule needs an example that must fail"
    assert verdicts - {"fail"}, "a rule needs an example that must pass"
    for verdict, underlying, form in examples:
        standard, loose = spell(underlying)
        found = "pass" if form in standard else "loose" if form in loose else "fail"
        assert (found, underlying, form) == (verdict, underlying, form)
