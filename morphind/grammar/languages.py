"""lexc, twolc and replace rules, compiled by hfst."""

import io
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TypeAlias

import hfst

from morphind.errors import GrammarError
from morphind.grammar.sources import ANALYSES, SOUNDS, SPELLING, Sources

Fst: TypeAlias = hfst.HfstTransducer

# After one failure, hfst's twolc compiler fails on valid files too, so it gets its own process.
_TWOLC = "import hfst, sys; sys.exit(hfst.compile_twolc_file(*sys.argv[1:], silent=True) != 0)"
_COMMENT = re.compile(r'("[^"\n]*"|%.)|!.*')
_DEFINITION = re.compile(r'define\s+(\w+)\s((?:"[^"\n]*"|%.|[^;])*);|(\S+)')


def compile_lexicon(sources: Sources) -> Fst:
    report = io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "all.lexc")
        path.write_text("\n".join(sources.texts[name] for name in sources.lexicons), "utf-8")
        lexicon = hfst.compile_lexc_file(str(path), verbosity=2, output=report)
    places = [place for name in sources.lexicons for place, _ in sources.lines(name)]
    if lexicon is None:
        line = re.search(r"all\.lexc:(\d+)", report.getvalue())
        place = places[min(int(line[1]), len(places)) - 1] if line else sources.folder / "lexicons"
        raise GrammarError(f"{place}: lexc syntax error; an entry ends in a class and a semicolon")
    if missing := re.search(r"mentioned but not defined\W*(\w+)", report.getvalue()):
        uses = (
            place
            for name in sources.lexicons
            for place, line in sources.lines(name)
            if missing[1] in line.partition("!")[0].replace(";", " ").split()
        )
        raise GrammarError(f"{next(uses, places[0])}: there is no LEXICON {missing[1]}")
    return lexicon


def compile_sound_rules(sources: Sources) -> list[Fst]:
    with tempfile.TemporaryDirectory() as folder:
        source, compiled = Path(folder, "sounds.twolc"), Path(folder, "sounds.hfst")
        source.write_text(sources.texts[SOUNDS], "utf-8")
        command = [sys.executable, "-c", _TWOLC, str(source), str(compiled)]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode:
            raise GrammarError(f"{sources.folder / SOUNDS}: {' '.join(run.stderr.split())}")
        stream = hfst.HfstInputStream(str(compiled))
        rules = list(stream)
        stream.close()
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


def compile_morphology(sources: Sources) -> Fst:
    """Analyses to spellings, with the flag diacritics on the side of the spellings."""
    fst = compile_lexicon(sources)
    flags = flags_in(fst)
    nothing = hfst.EPSILON
    # A rule's context cannot match across a flag, so flags wait on the other side.
    fst.substitute({(flag, flag): (flag, nothing) for flag in flags})
    fst.compose_intersect(compile_sound_rules(sources))
    fst.minimize()
    fst.compose(compile_definitions(sources, SPELLING)["Spelling"])
    fst.substitute({(flag, nothing): (nothing, flag) for flag in flags})
    fst.substitute({f"{{{flag[1:-1].split('.')[-1]}}}": flag for flag in sources.flag_costs})
    morphology = compile_definitions(sources, ANALYSES)["WellFormed"]
    morphology.compose(fst)
    morphology.minimize()
    return morphology
