"""lexc, twolc and replace rules, compiled by hfst."""

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias

import hfst

from morphind.errors import GrammarError
from morphind.grammar.sources import SOUNDS, SPELLING, Sources

Fst: TypeAlias = hfst.HfstTransducer

# After one failure, hfst's compilers fail or miscount lines on later files, so each run gets its
# own process.
_TWOLC = "sys.exit(hfst.compile_twolc_file(source, output, silent=True) != 0)"
_LEXC = "hfst.compile_lexc_file(source, verbosity=2, output=sys.stderr).write_to_file(output)"
_COMMENT = re.compile(r'("[^"\n]*"|%.)|!.*')
_DEFINITION = re.compile(r'define\s+(\w+)\s((?:"[^"\n]*"|%.|[^;])*);|(\S+)')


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


def compile_lexicon(sources: Sources) -> Fst:
    compiled, report = _compile(_LEXC, "\n".join(sources.texts[name] for name in sources.lexicons))
    lines = [line for name in sources.lexicons for line in sources.lines(name)]
    if error := re.search(r"source:(\d+)", report):
        place, _ = lines[min(int(error[1]), len(lines)) - 1]
        raise GrammarError(f"{place}: lexc syntax error; an entry ends in a class and a semicolon")
    if missing := re.search(r"mentioned but not defined\W*(\w+)", report):
        entry = re.compile(rf"[^!]*\b{missing[1]}\b[^!;]*;")
        place = next((place for place, line in lines if entry.match(line)), lines[0][0])
        raise GrammarError(f"{place}: there is no LEXICON {missing[1]}")
    if not compiled:
        raise GrammarError(f"{sources.folder / 'lexicons'}: hfst could not compile the lexc files")
    return compiled[0]


def compile_sound_rules(sources: Sources) -> list[Fst]:
    rules, report = _compile(_TWOLC, sources.texts[SOUNDS])
    if not rules:
        raise GrammarError(f"{sources.folder / SOUNDS}: {' '.join(report.split())}")
    return rules


def compile_definitions(sources: Sources, name: str) -> dict[str, Fst]:
    """The transducers of an xfst file, which holds only `define NAME REGEX ;` statements."""
    text = _COMMENT.sub(lambda match: match[1] or "", sources.texts[name])
    definitions: dict[str, Fst] = {}
    for match in _DEFINITION.finditer(text):
        fst = match[1] and hfst.regex(match[2], definitions=definitions)
        if not fst:
            line = text.count("\n", 0, match.start()) + 1
            raise GrammarError(f"{sources.folder / name}:{line}: expected define NAME REGEX ;")
        definitions[match[1]] = fst
    return definitions


def flags_in(fst: Fst) -> list[str]:
    return sorted(filter(hfst.is_diacritic, fst.get_alphabet()))


def compile_morphology(sources: Sources, well_formed: Fst) -> Fst:
    """Well-formed analyses to spellings, with the flag diacritics on the side of the spellings."""
    with ThreadPoolExecutor(1) as pool:
        sounds = pool.submit(compile_sound_rules, sources)
        fst = compile_lexicon(sources)
    flags = flags_in(fst)
    nothing = hfst.EPSILON
    # A rule's context cannot match across a flag, so flags wait on the other side.
    fst.substitute({(flag, flag): (flag, nothing) for flag in flags})
    fst.compose_intersect(sounds.result())
    fst.minimize()
    fst.compose(compile_definitions(sources, SPELLING)["Spelling"])
    fst.substitute({(flag, nothing): (nothing, flag) for flag in flags})
    fst.substitute({f"{{{flag[1:-1].split('.')[-1]}}}": flag for flag in sources.flag_costs})
    morphology = well_formed.copy()
    morphology.compose(fst)
    morphology.minimize()
    return morphology
