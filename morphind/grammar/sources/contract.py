"""Checks that the sources have every name that morphind/symbols.py says the code needs."""

from collections.abc import Container, Iterator

from morphind import symbols
from morphind.grammar.sources.files import ANALYSES, ROOT_LEXICON, SOUNDS, SPELLING, Sources
from morphind.grammar.sources.lexc import Lexc

_DEFINITIONS = {SPELLING: symbols.SPELLING_RULES, ANALYSES: symbols.ANALYSIS_RULES}

_Lack = tuple[str, str]  # the place where it would belong, and what is needed


def check_lexc_contract(sources: Sources, lexc: Lexc) -> bool:
    """Report what the lexc files lack, and say whether there was anything."""
    lacks = [*_declarations(sources, lexc), *_structure(sources, lexc)]
    for place, needed in lacks:
        _report(sources, place, needed)
    return bool(lacks)


def check_alphabet_contract(sources: Sources, alphabet: Container[str], line: int) -> None:
    """Report what the Alphabet of the sound rules lacks, at the line where it starts."""
    for symbol in symbols.SOUND_SYMBOLS:
        if symbol not in alphabet:
            _report(sources, f"{sources.place(SOUNDS)}:{line}", f"{symbol} in the Alphabet")


def check_xfst_contract(sources: Sources, name: str, defined: Container[str]) -> None:
    """Report the definitions that an xfst file lacks, at its last line."""
    line = sources.texts[name].rstrip().count("\n") + 1
    for rule in _DEFINITIONS[name]:
        if rule not in defined:
            _report(sources, f"{sources.place(name)}:{line}", f"this file to define {rule}")


def _report(sources: Sources, place: str, needed: str) -> None:
    sources.mistakes.add(place, f"morphind's code needs {needed}; see morphind/symbols.py")


def _declarations(sources: Sources, lexc: Lexc) -> Iterator[_Lack]:
    """What Multichar_Symbols lacks. Each is placed at its own line, or else among its like."""

    def place(*names: str) -> str:
        return next((lexc.symbols[name] for name in names if name in lexc.symbols), _top(sources))

    def forms_of(kind: str) -> dict[str, str]:
        return {s.name: s.form for s in sources.notation.declared if s.kind == kind}

    for kind, names in symbols.DECLARED.items():
        declared = forms_of(kind)
        for name in names:
            if name not in declared:
                yield place(name, *declared), f"{name}, declared with !: {kind}"
    for kind, forms in symbols.DECLARED_FORMS.items():
        declared = forms_of(kind)
        for form in forms:
            if form not in declared.values():
                yield place(*declared), f"a symbol declared with !: {kind} {form}"
    for flag in symbols.COSTED_FLAGS:
        if flag not in sources.flag_costs:
            yield place(flag, *sources.flag_costs), f"{flag}, declared with !: cost"
    for name in symbols.INTERNAL_SYMBOLS:
        if name not in lexc.symbols:
            yield place(*symbols.INTERNAL_SYMBOLS), f"{name} among the Multichar_Symbols"


def _structure(sources: Sources, lexc: Lexc) -> Iterator[_Lack]:
    """The lexicons that are missing, and the marks that no entry writes."""
    start = lexc.places.get(symbols.START_LEXICON) or _top(sources)
    for name in symbols.LEXICONS:
        if name not in lexc.places:
            yield start, f"a LEXICON {name}"
    written = {symbol for entry in lexc.entries for symbol in entry.lower}
    for mark in symbols.MARKS:
        if mark not in written:
            yield start, f"the mark {mark} in some underlying form"


def _top(sources: Sources) -> str:
    return f"{sources.place(ROOT_LEXICON)}:1"
