"""Every rule in rules/ has examples, and they hold."""

import re

import pytest
from conftest import CHECKOUT

from morphind.analyzer.grammar import Grammar
from morphind.grammar.sources.rulebook import Rulebook, check_examples

SOUNDS = (CHECKOUT / "rules/sounds.twolc").read_text("utf-8")
SPELLING = (CHECKOUT / "rules/spelling.xfst").read_text("utf-8")
RULES = re.split(r'^(?=")', SOUNDS, flags=re.M)[1:]
RULES += re.split(r"^(?=define )", SPELLING[SPELLING.index("define Hyphens") :], flags=re.M)[1:-1]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.split("\n")[0][:50])
def test_a_rule_has_examples(rule):
    verdicts = set(re.findall(r"^! (pass|loose|fail) ", rule, re.M))
    assert "fail" in verdicts, "a rule needs an example that must fail"
    assert verdicts - {"fail"}, "a rule needs an example that must pass"


def test_the_examples_hold(sources):
    check_examples(sources, Rulebook.load(Grammar.open().workings()["rules"]))
    sources.mistakes.raise_any()
