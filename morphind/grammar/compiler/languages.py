"""lexc, twolc and replace rules, compiled by hfst."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import hfst

from morphind.grammar.sources import twolc
from morphind.grammar.sources.contract import check_xfst_contract
from morphind.grammar.sources.files import ANALYSES, ROOT_LEXICON, SOUNDS, Sources
from morphind.grammar.sources.lexc import before_end
from morphind.grammar.sources.lexc_checks import hint

Fst: TypeAlias = hfst.HfstTransducer

# After one failure, hfst's compilers fail or miscount lines on later files, so each run gets its
# own process.
_TWOLC = "sys.exit(hfst.compile_twolc_file(source, output, silent=True) != 0)"
_LEXC = "hfst.compile_lexc_file(source, verbosity=2, output=sys.stderr).write_to_file(output)"
_COMMENT = re.compile(r'("[^"\n]*"|%.)|!.*')
_DEFINITION = re.compile(r'define\s+(\w+)\s((?:"[^"\n]*"|%.|(?!\bdefine\s)[^;])*)(;?)|\S.*')
_COST = re.compile(r".*;\s*!:\s*cost\b(.*?)(?: --.*)?")
_PIECE = re.compile(r'"([^"\n]*)"|%.|\{[^}\n]*\}|\.[\w#]+\.|([A-Za-z]\w+)|\S')


class Definition(NamedTuple):
    line: int
    text: str
    fst: Fst


def _compile(statement: str, text: str) -> tuple[list[Fst], str]:
    """The transducers that a compiler makes of a text, or none, and its messages."""
    program = f"import hfst, sys; source, output = 'source', 'output'; {statement}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "source").write_text(text, "utf-8")
        command = [sys.executable, "-c", program]
        run = subprocess.run(
            command, cwd=folder, capture_output=True, errors="replace", check=False
        )
        if run.returncode:
            return [], run.stderr
        stream = hfst.HfstInputStream(str(Path(folder, "output")))
        transducers = list(stream)
        stream.close()
    return transducers, run.stderr


def compile_lexicon(sources: Sources) -> Fst | str:
    """The transducer, or the place where hfst gave up."""
    texts = {name: before_end(sources.texts[name]) for name in sources.lexicons}
    compiled, report = _compile(_LEXC, "\n".join(texts.values()))
    if error := re.search(r"source:(\d+)", report):
        lines = [
            place
            for name, text in texts.items()
            for place, _ in islice(sources.lines(name), text.count("\n") + 1)
        ]
        return lines[min(int(error[1]), len(lines)) - 1]
    return compiled[0] if compiled else f"{sources.place(ROOT_LEXICON)}:1"


def compile_sound_rules(sources: Sources) -> list[Fst]:
    text = sources.texts[SOUNDS]
    if twolc.check_twolc(sources):
        return []
    rules, _ = _compile(_TWOLC, text)
    if not rules:
        for line in _failing_lines(text):
            sources.mistakes.add(
                f"{sources.place(SOUNDS)}:{line}", "syntax error in this statement"
            )
    return rules


def _failing_lines(text: str) -> Iterator[int]:
    """hfst names no line, so each rule is tried alone, or else each statement before the rules."""
    lines = text.split("\n")
    starts = [line - 1 for line in twolc.rule_lines(text).values()] or [len(lines)]
    head, trial = lines[: starts[0]], '"trial" a => _ ;'

    def fails(*parts: str) -> bool:
        return not _compile(_TWOLC, "\n".join([*parts, ""]))[0]

    if fails(*head, trial):
        ends = [n for n, line in enumerate(head, 1) if re.search(r"^[^!]*(?<!%);", line)]
        yield next((end for end in ends if fails(*head[:end], "Rules", trial)), len(head))
        return
    bad = [a for a, b in zip(starts, [*starts[1:], None], strict=True) if fails(*head, *lines[a:b])]
    yield from (start + 2 for start in bad or starts[:1])  # the line after the rule's name


def compile_regex(text: str, definitions: dict[str, Definition]) -> Fst | None:
    known = {name: definition.fst for name, definition in definitions.items()}
    return hfst.regex(text, definitions=known) or None


def compile_definitions(sources: Sources, name: str) -> dict[str, Definition]:
    """The transducers of an xfst file, which holds only `define NAME REGEX ;` statements.

    foma has no weights, so a definition takes its weight from a `!: cost` after its semicolon.
    """
    lines = list(sources.lines(name))
    text = _COMMENT.sub(lambda match: match[1] or "", sources.texts[name])
    symbols = twolc.alphabet(sources.texts[SOUNDS])
    definitions: dict[str, Definition] = {}

    def line(position: int) -> int:
        return text.count("\n", 0, position) + 1

    def report(position: int, cause: str) -> None:
        sources.mistakes.add(f"{sources.place(name)}:{line(position)}", cause)

    for match in _DEFINITION.finditer(text):
        label, body, end = match.groups()
        fst = label and compile_regex(body, definitions)
        if not fst:
            report(match.start(), "syntax error: expected define NAME REGEX ;")
        elif not end:
            report(match.start(2) + len(body.rstrip()), "syntax error: a semicolon is missing")
        if not label:
            continue
        place, last_line = lines[line(match.end()) - 1]
        if fst and (cost := _COST.fullmatch(last_line.rstrip())):
            body = f"[ {body} ]::{sources.number(cost[1].strip(), place):f}"
            fst = compile_regex(body, definitions)
        for piece in _PIECE.finditer(text, *match.span(2)):
            quoted, word = piece.groups()
            if word and word not in definitions and word not in symbols:
                report(piece.start(), f"{word} is not defined{hint(word, list(definitions))}")
            if (
                name == ANALYSES
                and quoted
                and quoted[1:]
                and quoted not in sources.notation.numbers
            ):
                report(piece.start(), f"{quoted} is not declared in {ROOT_LEXICON}")
        if label in definitions:
            report(match.start(), f"{label} is a duplicate of line {definitions[label].line}")
        definitions[label] = Definition(line(match.start()), body, fst or hfst.regex("?*"))
    check_xfst_contract(sources, name, definitions)
    return definitions


def flags_in(fst: Fst) -> list[str]:
    return sorted(filter(hfst.is_diacritic, fst.get_alphabet()))
