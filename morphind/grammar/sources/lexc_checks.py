"""The mistakes in well-formed lexc, on most of which hfst is silent."""

import re
from difflib import get_close_matches

from morphind.grammar.sources.contract import check_lexc_contract
from morphind.grammar.sources.dead_entries import dead_entries
from morphind.grammar.sources.files import ROOT_LEXICON, Sources
from morphind.grammar.sources.lexc import WORD_END, Entry, Lexc, is_flag
from morphind.symbols import OPEN_ROOT, ROOTS_LEXICON

# What is left of a symbol that is not declared, once it has fallen apart into characters.
_STRAY = re.compile(r"@[^@]*@?|<\w*>?|\{\w*\}?|_[\w-]*|\+\w+|\w*\+|[>}]")


def check_lexc(sources: Sources, lexc: Lexc) -> None:
    _check_names(sources, lexc)
    _check_duplicates(sources, lexc)
    if check_lexc_contract(sources, lexc):
        return  # the search for dead entries needs those names
    # One mistake in an affix can cut off thousands of roots, which are not to blame.
    dead = dead_entries(sources, lexc)
    if len(dead) > 20 and sources.mistakes:
        return
    for place, cause in dead.items():
        sources.mistakes.add(place, cause)


def hint(name: str, known: list[str]) -> str:
    close = get_close_matches(name.lower(), {other.lower(): other for other in known}, 1)
    return "".join(f"; did you mean {other}?" for other in known if [other.lower()] == close)


def _check_names(sources: Sources, lexc: Lexc) -> None:
    report, declared = sources.mistakes.add, sources.notation.numbers
    for name, place in lexc.places.items():
        if name not in lexc.lexicons:
            report(place, f"LEXICON {name} has no entries")
    for entry in lexc.entries:
        if entry.continuation not in lexc.places and entry.continuation != WORD_END:
            cause = f"there is no LEXICON {entry.continuation}"
            lacks = "; does the entry lack its class?" if not entry.form else ""
            report(entry.place, cause + (hint(entry.continuation, list(lexc.places)) or lacks))
        if not entry.form.isascii():
            report(entry.place, f"{entry.form} has a character that is not ASCII")
        elif not entry.form.isalpha():
            for symbol in _undeclared(entry, lexc)[:1]:
                report(entry.place, f"{symbol} is not declared in {ROOT_LEXICON}")
            for symbol in entry.upper:
                if len(symbol) > 1 and not (
                    symbol in declared or symbol == OPEN_ROOT or is_flag(symbol)
                ):
                    report(entry.place, f"{symbol} is in an analysis, but is not declared with !:")


def _undeclared(entry: Entry, lexc: Lexc) -> list[str]:
    if entry.is_regex:
        return [s for s in entry.quoted if s[1:] and s not in lexc.symbols]
    loose = "".join(s if len(s) == 1 else " " for s in (*entry.upper, "  ", *entry.lower))
    return _STRAY.findall(loose)


def _check_duplicates(sources: Sources, lexc: Lexc) -> None:
    # The lexicons of roots are one list, in several files.
    roots = {entry.continuation for entry in lexc.lexicons.get(ROOTS_LEXICON, ()) if not entry.form}
    seen: dict[tuple[object, ...], Entry] = {}
    for entry in lexc.entries:
        form = entry.form if entry.is_regex else (entry.upper, entry.lower)
        key = ROOTS_LEXICON if entry.lexicon in roots else entry.lexicon, form, entry.continuation
        if (first := seen.setdefault(key, entry)) is not entry:
            name = f"{entry.form} {entry.continuation}".strip()
            sources.mistakes.add(entry.place, f"{name} is a duplicate of {first.place}")
