"""The mistakes in well-formed lexc, on most of which hfst is silent."""

import re
from collections import defaultdict
from difflib import get_close_matches

from morphind.grammar.sources.files import LISTED, OPEN, ROOT_LEXICON, Sources
from morphind.grammar.sources.flags import Operation
from morphind.grammar.sources.lexc import Entry, Lexc, is_flag

# What is left of a symbol that is not declared, once it has fallen apart into characters.
_QUOTED = re.compile('"([^"]+)"').findall
_STRAY = re.compile(r"@[^@]*@?|<\w*>?|\{\w*\}?|_[\w-]*|\+\w+|\w*\+|[>}]")

# How far a word has come: a root's class must be followed by a tag.
_BEGUN, _CLASSED, _TAGGED = range(3)
_State = tuple[str, int, int]  # a LEXICON, the flags that are set, and how far the word has come
_Group = tuple[Operation | None, tuple[str, ...], str]  # flags, class and tag, continuation
_NO_WAY = "this entry generates nothing: each word through it fails a flag, or lacks a class or tag"


def check_lexc(sources: Sources, lexc: Lexc) -> None:
    _check_names(sources, lexc)
    _check_duplicates(sources, lexc)
    if "Root" not in lexc.lexicons:
        sources.mistakes.add(f"{sources.place(ROOT_LEXICON)}:1", "there is no LEXICON Root")
        return
    # One mistake in an affix can cut off thousands of roots, which are not to blame.
    dead = _dead_entries(sources, lexc)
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
        if entry.continuation not in lexc.places and entry.continuation != "#":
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
                    symbol in declared or symbol == OPEN or is_flag(symbol)
                ):
                    report(entry.place, f"{symbol} is in an analysis, but is not declared with !:")


def _undeclared(entry: Entry, lexc: Lexc) -> list[str]:
    if entry.is_regex:
        return [s for s in _QUOTED(entry.form) if s[1:] and s not in lexc.symbols]
    loose = "".join(s if len(s) == 1 else " " for s in (*entry.upper, "  ", *entry.lower))
    return _STRAY.findall(loose)


def _check_duplicates(sources: Sources, lexc: Lexc) -> None:
    # The lexicons of roots are one list, in several files.
    roots = {entry.continuation for entry in lexc.lexicons.get("Roots", ()) if not entry.form}
    seen: dict[tuple[object, ...], Entry] = {}
    for entry in lexc.entries:
        form = entry.form if entry.is_regex else (entry.upper, entry.lower)
        key = "Roots" if entry.lexicon in roots else entry.lexicon, form, entry.continuation
        if (first := seen.setdefault(key, entry)) is not entry:
            name = f"{entry.form} {entry.continuation}".strip()
            sources.mistakes.add(entry.place, f"{name} is a duplicate of {first.place}")


def _dead_entries(sources: Sources, lexc: Lexc) -> dict[str, str]:
    """The places of the entries that no whole word passes through, with the cause."""
    kinds = {symbol.name: symbol.kind for symbol in sources.notation.declared}
    tested = 0
    for operation in lexc.flags.values():
        tested |= operation.tested

    # Entries that differ only in their letters live or die together.
    groups: dict[str, dict[_Group, list[Entry]]] = defaultdict(dict)
    for entry in lexc.entries:
        symbols = _QUOTED(entry.form) if entry.is_regex else entry.upper
        marks = tuple(kinds[s] for s in symbols if kinds.get(s) in ("class", "tag"))
        key = lexc.operation(entry), marks, entry.continuation
        groups[entry.lexicon].setdefault(key, []).append(entry)

    def follow(state: _State, key: _Group) -> _State | None:
        _, flags, stage = state
        operation, marks, continuation = key
        after = operation.applied(flags) if operation else None
        if after is None:
            return None
        for mark in marks:
            if stage != (_BEGUN if mark == "class" else _CLASSED):
                return None
            stage += 1
        return continuation, after & tested, stage

    listed = lexc.flags[LISTED].raised & tested if LISTED in lexc.flags else 0
    pending: list[_State] = [("Root", flags, _BEGUN) for flags in {0, listed}]
    sources_of: dict[_State, list[tuple[_State, Entry]]] = {state: [] for state in pending}
    while pending:
        state = pending.pop()
        for key, entries in groups[state[0]].items():
            if target := follow(state, key):
                pending += [] if target in sources_of else [target]
                sources_of.setdefault(target, []).append((state, entries[0]))

    pending = [state for state in sources_of if state[0] == "#" and state[2] == _TAGGED]
    finishing, alive = set(pending), set()
    while pending:
        for state, entry in sources_of[pending.pop()]:
            alive.add(entry)
            pending += [] if state in finishing else [state]
            finishing.add(state)

    reached = {state[0] for state in sources_of}
    named = {entry.continuation for entry in lexc.entries}
    # Where a whole LEXICON is a dead end, the entries that lead to it are not to blame.
    ends = (reached & set(lexc.lexicons)) - {entry.lexicon for entry in alive}
    dead = {}
    for name, place in lexc.places.items():
        if name not in reached and name not in named:
            dead[place] = f"LEXICON {name} generates nothing, since no entry continues to it"
        for entries in groups[name].values() if name in reached else ():
            onward = entries[0].continuation
            is_blamed = onward == name or (onward in (*lexc.places, "#") and onward not in ends)
            if is_blamed and entries[0] not in alive:
                dead |= {entry.place: _NO_WAY for entry in entries}
    return dead
