"""Finds the line of a mistake in a twolc file, which hfst does not tell."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from morphind.grammar.sources.contract import check_alphabet_contract
from morphind.grammar.sources.files import SOUNDS, Sources
from morphind.grammar.sources.lexc_checks import hint

_TOKEN = re.compile(r"""!.*|"[^"\n]*"|Rule-variables|/<=+|<=+>*|=+>+|\.\#\.|(?:%.|[^\W_]|')+|\S""")
_SECTIONS = ("Alphabet", "Diacritics", "Rule-variables", "Sets", "Definitions", "Rules")
_KEYWORDS = {"except", "where", "in", "and", "matched", "mixed", "freely", *_SECTIONS}
_REGEX_OPERATORS = ("<==>", "<==", "==>", "/<==")  # their centre is a regular expression
_OPERATORS = ("<=>", "<=", "=>", "/<=", *_REGEX_OPERATORS)
_CLOSERS = {"[": "]", "(": ")"}

_TokenOnLine = tuple[str, int]


def _tokens(text: str) -> list[_TokenOnLine]:
    lines = enumerate(text.split("\n"), 1)
    return [(t, number) for number, line in lines for t in _TOKEN.findall(line) if t[0] != "!"]


def rule_lines(text: str) -> dict[str, int]:
    """The line of each rule, by its name."""
    return {token[1:-1]: line for token, line in _tokens(text) if token[0] == '"' and token[1:]}


def alphabet(text: str) -> set[str]:
    """The symbols of the Alphabet, which comes first, and the Diacritics."""
    words = [token for token, _ in _tokens(text)]
    return {*takewhile(";".__ne__, words), *_section(words, "Diacritics")}


def _section(words: list[str], name: str) -> list[str]:
    """The words of a section that is one list."""
    return list(takewhile(";".__ne__, words[words.index(name) + 1 :])) if name in words else []


def check_twolc(sources: Sources) -> bool:
    """Report the mistakes that can be seen without compiling, and say whether there were any."""
    text = sources.texts[SOUNDS]
    found: list[tuple[int, str]] = []
    tokens = _tokens(text)
    for statement in _statements(tokens, found):
        found += _faults(statement)

    check_alphabet_contract(sources, alphabet(text), tokens[0][1] if tokens else 1)

    defined = [name for (name, _), (after, _) in pairwise(tokens) if after in ("=", "in")]
    defined += _section([token for token, _ in tokens], "Rule-variables")
    known = {*defined, *alphabet(text), *_KEYWORDS}
    unclosed = {line for token, line in tokens if token == '"'}
    for token, line in tokens:
        if len(token) > 1 and token.isalpha() and token not in known and line not in unclosed:
            cause = f"{token} is no set, definition or symbol of the Alphabet"
            found.append((line, cause + hint(token, defined)))
    for line, cause in found:
        sources.mistakes.add(f"{sources.place(SOUNDS)}:{line}", cause)
    return bool(found)


def _statements(
    tokens: list[_TokenOnLine], found: list[tuple[int, str]]
) -> Iterator[list[_TokenOnLine]]:
    """The tokens between semicolons. What can only start a statement shows that one is missing."""
    statement: list[_TokenOnLine] = []
    contexts = {line for token, line in tokens if token == "_"}
    for (token, line), (after, _) in pairwise([*tokens, ("Rules", 0), ("", 0)]):
        words = [word for word, _ in statement]
        is_context = "_" in words and line in contexts and line > statement[-1][1]
        starts = token in (*_SECTIONS, "except", "where") or token[0] == '"' or after == "="
        if statement and (starts or is_context) and words != ["except"]:
            found.append((statement[-1][1], "syntax error: a semicolon is missing"))
            statement = []
        if token == ";":
            yield statement
            statement = []
        elif token not in _SECTIONS:
            statement.append((token, line))


def _faults(statement: list[_TokenOnLine]) -> Iterator[tuple[int, str]]:
    words = [word for word, _ in statement]
    if '"' in words:
        yield statement[words.index('"')][1], "syntax error: a quotation mark is not closed"
        return
    opened: list[_TokenOnLine] = []
    for token, line in statement:
        if token in _CLOSERS:
            opened.append((token, line))
        elif token in _CLOSERS.values() and (not opened or _CLOSERS[opened.pop()[0]] != token):
            yield line, f"syntax error: {token} closes nothing"
    for token, line in opened:
        yield line, f"syntax error: {token} is not closed"
    if words.count("_") > 1:
        yield statement[-1][1], "syntax error: a context has one _"
    if words and words[0][0] == '"' and len(words) > 1:
        if sum(map(words.count, _OPERATORS)) != 1:
            yield statement[1][1], "syntax error: a rule has one of <=>, <=, => and /<="
        elif "_" not in words:
            yield statement[-1][1], "syntax error: a context needs a _"
        elif words[1:3] != ["<", "["]:
            for operator in set(words).intersection(_REGEX_OPERATORS):
                yield statement[1][1], f"syntax error: before {operator}, write <[ a:b ]> for a:b"
