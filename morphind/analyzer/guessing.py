# cython: language_level=3, annotation_typing=False, wraparound=False
"""Guesses at a word that has no reading with a listed root, or leaves it whole.

Cython compiles this file with the types in guessing.pxd.
"""

import unicodedata

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.habits import Habits
from morphind.analyzer.lookups import (
    Lookups,
    Query,
    at_cost,
    behind,
    best_in_use,
    lightest,
    starts_with_capital,
    starts_with_letter,
)
from morphind.analyzer.notation import with_class
from morphind.analyzer.spelling import (
    LONGEST_WORD,
)
from morphind.fst.layout import COST_SCALE, GUESS, PRODUCTIVE, ROOT, STYLE, USER
from morphind.fst.walk import FstPath, new_path
from morphind.symbols import OPEN_CLASSES

_UNKNOWN_LETTER = 3 * COST_SCALE  # where the guesser does not weigh its letters
_UNLISTED_NAME = 2 * COST_SCALE  # how much a capital speaks for that
_GUESS_IN_NAME = COST_SCALE  # by how much more a guess must win to cut a name: Catalunya
_ENGLISH = 1 * COST_SCALE  # by how much a word's letters must be likelier in English
_ENGLISH_AFFIX = 7 * COST_SCALE  # what an Indonesian affix costs on an English root
_NEW_COMPOUND = 4 * COST_SCALE
_SHORTEST_PART = 4  # letters, of each root of a new compound


class Guesser:
    """Without `guess`, it reads only punctuation."""

    def __init__(self, grammar: Grammar, lookups: Lookups, habits: Habits, guess: bool) -> None:
        self.lookups, self.habits, self.guess = lookups, habits, guess
        self.prefix_guesser, self.bare_guesser = grammar.prefix_guesser, grammar.bare_guesser
        notation = grammar.notation
        self.enclitics = tuple([notation.symbols[n].form for n in notation.of_kind("enclitic")])
        self.suffixes = notation.of_kind("suffix")
        self.open_classes = bytes([notation.numbers.get(name, 0) for name in OPEN_CLASSES])
        self.knows_patterns = grammar.has_facts  # in an older one, every root takes every affix
        self.unknown, self.foreign = grammar.unknown, grammar.foreign
        self.punctuation = grammar.punctuation

    def guesses(self, query: Query, weigh: bool) -> list[FstPath]:
        """The best guess at an unknown root, if it beats the whole word, and then that word."""
        paths = self.whole(query.word)
        if not self.guess or not starts_with_letter(query.word):
            return paths
        found = self.lookups.find(query, self.prefix_guesser, [])
        if not (weigh or found or not query.simple or query.simple.endswith(self.enclitics)):
            return paths  # there is nothing to cut off, and nobody asked for the weight
        whole = paths[0]
        affixed = []
        is_weighed = False  # the guesser cannot read every word whole: di-retweet
        for path in self.lookups.find(query, self.bare_guesser, found):
            if len(path.frame) > len(whole.frame):
                affixed.append(path)
            else:
                whole = at_cost(whole, path.cost - _name_bonus(query.word))
                is_weighed = True
        best = self.listed_roots(query, affixed) if self.knows_patterns else None
        if best is None:
            best = self.english_root(query, affixed)
        if best is None:
            best = self.unknown_root(affixed)
            if best is None or (is_weighed and stays_whole(query.word, whole, best, True)):
                return [whole]
            root = _as_typed(query.word, best)
            best = new_path(root, best.frame, best.cuts, best.cost, best.flags & STYLE | GUESS)
        return [best, behind(best, whole)]

    def is_doubtful(self, path: FstPath) -> bool:
        """Whether it has an unknown root, or is neither in use nor standard."""
        if path.flags & GUESS:
            number = path.frame[path.frame.index(ROOT) + 1]
            return not path.flags & PRODUCTIVE and number not in self.open_classes
        return path.flags & (PRODUCTIVE | STYLE | USER) == PRODUCTIVE | STYLE

    def looks_english(self, text: str, guess: FstPath) -> bool:
        """By its letters, and unless only its root does: membership, but not diunfollow."""
        cost = self.habits.as_english(text)
        most = min(self.habits.as_indonesian(text) - _ENGLISH, _UNKNOWN_LETTER * (len(text) + 3))
        if len(text) < _SHORTEST_PART or cost > most:
            return False
        return guess.text == text or cost < self.habits.as_english(guess.text) + _ENGLISH_AFFIX

    def english_root(self, query: Query, guesses: list[FstPath]) -> FstPath | None:
        """The best guess whose root is a listed English word: sellernya, ngeblock."""
        found = []
        for path in guesses:
            is_name = query.has_capital and path.frame[0] != ROOT and bool(query.simple)
            if not is_name and self.habits.english_word(path.text):
                frame = with_class(path.frame, self.foreign[1])
                frame = frame.replace(self.unknown[2:], self.foreign[2:])
                found.append(new_path(path.text, frame, path.cuts, path.cost, GUESS | PRODUCTIVE))
        return lightest(found)

    def listed_roots(self, query: Query, guesses: list[FstPath]) -> FstPath | None:
        """The best guess that is made of listed roots, in a standard spelling.

        Two roots under a circumfix are a new compound: dialihmediakan. One root is in a pattern
        that it is not known to take, which stays a guess, and is none for a name: dipergi.
        """
        found = []
        for path in guesses:
            root, at = path.text, path.frame.index(ROOT)
            if path.flags & STYLE or not at or not query.simple:
                continue
            if number := self.class_of(root):
                if not query.has_capital:
                    frame = with_class(path.frame, number)
                    found.append(new_path(root, frame, path.cuts, path.cost, GUESS))
            elif path.frame[at + 2] in self.suffixes and (number := self.class_of_two(root)):
                frame, cost = with_class(path.frame, number), path.cost + _NEW_COMPOUND
                found.append(new_path(root, frame, path.cuts, cost, GUESS | PRODUCTIVE))
        return lightest(found)

    def class_of(self, text: str) -> int:
        """The commonest class of a noun, verb or adjective root that is in use, or else 0."""
        roots = []
        for path in self.lookups.collect(text, self.lookups.attested, []):
            is_own = path.text == text and not path.flags & (STYLE | PRODUCTIVE)
            if is_own and path.frame[0] == ROOT and path.frame[1] in self.open_classes:
                roots.append(path)
        best = lightest(roots)
        return 0 if best is None else best.frame[1]

    def class_of_two(self, text: str) -> int:
        """If the text is two such roots, the class of the first, which is the head."""
        for cut in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1):
            if (number := self.class_of(text[:cut])) and self.class_of(text[cut:]):
                return number
        return 0

    def unknown_root(self, paths: list[FstPath]) -> FstPath | None:
        """The best guess whose root is no known word: dimembaca is just ill formed."""
        while paths:
            best = lightest(paths)
            assert best is not None
            if (
                best_in_use(best.text, self.lookups.collect(best.text, self.lookups.attested, []))
                is None
            ):
                return best
            paths.remove(best)
        return None

    def whole(self, word: str) -> list[FstPath]:
        """The word as punctuation, or else as an unknown root."""
        if word and not starts_with_letter(word) and _is_punctuation(word):
            return [new_path(word, self.punctuation, b"\0\0\0", 0, 0)]
        if not word or not self.guess:
            return []
        cost = _UNKNOWN_LETTER * (min(len(word), LONGEST_WORD) + 2) - _name_bonus(word)
        return [new_path(word, self.unknown, b"\0\0\0", cost, GUESS)]


def stays_whole(word: str, whole: FstPath, rival: FstPath, is_guess: bool) -> bool:
    """Whether an unknown word beats its best cut. With a capital, this is the test for a name."""
    if not is_guess:
        return whole.cost < rival.cost
    return whole.cost <= rival.cost + (_GUESS_IN_NAME if word.istitle() else 0)


def _name_bonus(word: str) -> int:
    return _UNLISTED_NAME if starts_with_capital(word) else 0


def _as_typed(word: str, path: FstPath) -> str:
    """A guessed root with the capitals that it was typed with: di-SK-kan."""
    start = path.cuts[path.frame.index(ROOT)]
    typed = word[start : start + len(path.text)]
    shouted = word.isupper() and word.isalpha()
    return typed if typed.isascii() and typed.lower() == path.text and not shouted else path.text


def _is_punctuation(word: str) -> bool:
    return all(unicodedata.category(character)[0] in "PS" for character in set(word))
