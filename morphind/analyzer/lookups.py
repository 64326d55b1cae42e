# cython: language_level=3, annotation_typing=False, wraparound=False
"""Looks a word up as it was typed, and compares the paths that are found.

Cython compiles this file with the types in lookups.pxd.
"""

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.spelling import (
    Spelling,
)
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE, PRODUCTIVE, STYLE
from morphind.fst.walk import FstPath, Transducer, new_path

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

_CAPITALIZED = 4 * COST_SCALE  # a common word, as at the start of a sentence
_MISCASED = 3 * COST_SCALE  # a name or abbreviation without its capitals
_RESPELLED = 3 * COST_SCALE  # buku2, bagusss


@cython.no_gc
@cython.cclass
class Query:
    """A word as it was typed, and what to look up for it.

    Most words have only the letters a to z, and `simple` is then the word in lower case. For any
    other it is empty, and there are `spellings`.
    """

    __slots__ = ("has_capital", "simple", "spellings", "word")

    word: str
    simple: str
    spellings: list[Spelling]
    has_capital: bool


class Lookups:
    """Finds paths whose cuts point into the word as it was typed."""

    def __init__(self, grammar: Grammar, user: UserLexicon | None) -> None:
        self.attested, self.productive = grammar.attested, grammar.productive
        self.user = user

    def listed(self, query: Query) -> list[FstPath]:
        return self.find(query, self.productive, self.find(query, self.attested, []))

    def find(self, query: Query, transducer: Transducer, paths: list[FstPath]) -> list[FstPath]:
        """Add a word's paths in one transducer to `paths`, with the cost of how it was typed."""
        first = len(paths)
        if query.simple:
            self.collect(query.simple, transducer, paths)
        for spelling in query.spellings:
            for path in self.collect(spelling.text, transducer, []):
                if spelling.is_loose:
                    path.flags |= STYLE
                    path.cost += _RESPELLED
                if not spelling.root or spelling.root == path.text:
                    path.cuts = spelling.trace(path.cuts)
                    paths.append(path)
        has_listed_roots = transducer is self.attested or transducer is self.productive
        for n in range(first, len(paths)):
            path = paths[n]
            if starts_with_capital(path.text):
                path.cost += _MISCASED if _is_miscased(query.word, path) else 0
            elif query.has_capital and has_listed_roots:
                path.cost += _CAPITALIZED
        return paths

    def collect(self, text: str, transducer: Transducer, paths: list[FstPath]) -> list[FstPath]:
        if self.user is not None and transducer is self.attested:
            paths += self.user.lookup(text)
        return transducer.collect(text, paths)


def new_query(word: str, simple: str, spellings: list[Spelling]) -> Query:
    query = Query.__new__(Query)
    query.word = word
    query.simple = simple
    query.spellings = spellings
    query.has_capital = starts_with_capital(word)
    return query


def at_cost(path: FstPath, cost: int) -> FstPath:
    return new_path(path.text, path.frame, path.cuts, cost, path.flags)


def behind(best: FstPath, path: FstPath) -> FstPath:
    """The path, made just heavier than `best` unless it is so already."""
    return at_cost(path, max(path.cost, best.cost + 1))


def simple_form(word: str) -> str:
    """The word in lower case if it has only the letters a to z, and else nothing."""
    capitals = False
    for letter in word:
        if not "a" <= letter <= "z":
            if not "A" <= letter <= "Z":
                return ""
            capitals = True
    return word.lower() if capitals else word


def starts_with_capital(text: str) -> bool:
    for letter in text:
        return "A" <= letter <= "Z" or (letter > "z" and letter.isupper())
    return False


def starts_with_letter(text: str) -> bool:
    """Or with a digit."""
    for letter in text:
        return letter.isalnum()
    return False


def lightest(paths: list[FstPath]) -> FstPath | None:
    best = None
    for path in paths:
        if best is None or path.cost < best.cost:
            best = path
    return best


def best_in_use(word: str, paths: list[FstPath]) -> FstPath | None:
    """The best path that is an attested word, in its standard spelling and its own case."""
    best = None
    for path in paths:
        if path.flags & (PRODUCTIVE | STYLE) or _is_miscased(word, path):
            continue
        if best is None or path.cost < best.cost:
            best = path
    return best


def standard_paths(paths: list[FstPath]) -> list[FstPath]:
    return without(STYLE, paths)


def without(flag: int, paths: list[FstPath]) -> list[FstPath]:
    for path in paths:
        if path.flags & flag:
            return [other for other in paths if not other.flags & flag]
    return paths


def _is_miscased(word: str, path: FstPath) -> bool:
    return starts_with_capital(path.text) and path.text not in word and not word.isupper()
