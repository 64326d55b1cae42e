"""Finds the entries of the lexc files that no whole word passes through."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from morphind.grammar.sources.files import Sources
from morphind.grammar.sources.flags import Operation
from morphind.grammar.sources.lexc import WORD_END, Entry, Lexc
from morphind.symbols import LISTED_FLAG, OBJECTLESS_FLAG, START_LEXICON

_NEEDED = ("class", "tag")  # a whole word has one symbol of each kind, in this order
_NO_WAY = "this entry generates nothing: each word through it fails a flag, or lacks a class or tag"


class _EntryGroup(NamedTuple):
    """What some entries have in common. They differ only in letters, so live or die together."""

    lexicon: str
    operation: Operation | None
    kinds: tuple[str, ...]  # those of _NEEDED that the entries write
    continuation: str


class _Progress(NamedTuple):
    """How far a word has come."""

    lexicon: str
    flags: int
    kinds: tuple[str, ...]


_Arrivals = dict[_Progress, list[tuple[_Progress, _EntryGroup]]]  # from where, and through what


def dead_entries(sources: Sources, lexc: Lexc) -> dict[str, str]:
    """The place of each entry or LEXICON that generates nothing, with the cause."""
    groups = _group(sources, lexc)
    arrivals = _follow_from_start(lexc, groups)
    reached = {progress.lexicon for progress in arrivals}
    dead = dict(_orphans(lexc, reached))
    for group in _to_blame(lexc, groups, reached, _on_whole_words(arrivals)):
        dead |= {entry.place: _NO_WAY for entry in groups[group]}
    return dead


def _group(sources: Sources, lexc: Lexc) -> dict[_EntryGroup, list[Entry]]:
    kind_of = {s.name: s.kind for s in sources.notation.declared if s.kind in _NEEDED}
    groups = defaultdict(list)
    for entry in lexc.entries:
        symbols = entry.quoted if entry.is_regex else entry.upper
        kinds = tuple(kind_of[symbol] for symbol in symbols if symbol in kind_of)
        group = _EntryGroup(entry.lexicon, lexc.operation(entry), kinds, entry.continuation)
        groups[group].append(entry)
    return groups


def _follow_from_start(lexc: Lexc, groups: Mapping[_EntryGroup, object]) -> _Arrivals:
    """Everywhere that a word can come, whether it is listed or not, with each way there."""
    by_lexicon = defaultdict(list)
    for group in groups:
        by_lexicon[group.lexicon].append(group)
    # The flags that nothing tests would only multiply the states.
    tested = reduce(or_, (operation.tested for operation in lexc.flags.values()), 0)
    listed = lexc.flags[LISTED_FLAG].raised & tested
    objectless = lexc.flags[OBJECTLESS_FLAG].raised & tested

    pending = [_Progress(START_LEXICON, flags, ()) for flags in {0, listed, listed | objectless}]
    arrivals: _Arrivals = {progress: [] for progress in pending}
    while pending:
        source = pending.pop()
        for group in by_lexicon[source.lexicon]:
            if target := _through(group, source, tested):
                if target not in arrivals:
                    pending.append(target)
                arrivals.setdefault(target, []).append((source, group))
    return arrivals


def _through(group: _EntryGroup, progress: _Progress, tested: int) -> _Progress | None:
    """Where these entries take a word, or None if they refuse it."""
    flags = group.operation.applied(progress.flags) if group.operation else None
    kinds = progress.kinds + group.kinds
    if flags is None or kinds != _NEEDED[: len(kinds)]:
        return None
    return _Progress(group.continuation, flags & tested, kinds)


def _on_whole_words(arrivals: _Arrivals) -> set[_EntryGroup]:
    """The groups that are met on the way back from the end of a whole word."""
    pending = [end for end in arrivals if end.lexicon == WORD_END and end.kinds == _NEEDED]
    seen, alive = set(pending), set()
    while pending:
        for source, group in arrivals[pending.pop()]:
            alive.add(group)
            if source not in seen:
                seen.add(source)
                pending.append(source)
    return alive


def _orphans(lexc: Lexc, reached: set[str]) -> Iterator[tuple[str, str]]:
    """The place of each LEXICON that no entry names, with the cause."""
    named = {entry.continuation for entry in lexc.entries}
    for name, place in lexc.places.items():
        if name not in reached and name not in named:
            yield place, f"LEXICON {name} generates nothing, since no entry continues to it"


def _to_blame(
    lexc: Lexc, groups: Mapping[_EntryGroup, object], reached: set[str], alive: set[_EntryGroup]
) -> Iterator[_EntryGroup]:
    """The dead groups whose fault is their own.

    Those in a LEXICON that no word reaches are spared. So are those that lead to a LEXICON which
    is missing, or wholly dead, since that one is reported.
    """
    dead_ends = (reached & set(lexc.lexicons)) - {group.lexicon for group in alive}
    sound = {*lexc.places, WORD_END} - dead_ends
    for group in groups:
        is_dead = group.lexicon in reached and group not in alive
        if is_dead and (group.continuation in sound or group.continuation == group.lexicon):
            yield group
