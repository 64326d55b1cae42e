# cython: language_level=3, annotation_typing=False, wraparound=False
"""Which readings a word has, and in what order. docs/weights.md gives the reasons.

Cython compiles this file with the types in ranking.pxd.
"""

import unicodedata

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.spelling import (
    LONGEST_WORD,
    Spelling,
    fold,
    is_stretched,
    unstretched,
    with_copies,
)
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE, GUESS, PRODUCTIVE, ROOT, STYLE, USER
from morphind.fst.walk import FstPath, new_path

# What the typing of a word adds to the cost of a reading.
_CAPITALIZED = 4 * COST_SCALE  # a common word, as at the start of a sentence
_MISCASED = 3 * COST_SCALE  # a name or abbreviation without its capitals
_RESPELLED = 3 * COST_SCALE  # buku2, bagusss
_UNLISTED_NAME = 2 * COST_SCALE  # how much a capital speaks for leaving an unknown word whole
_UNLISTED_WORD = 2 * COST_SCALE  # and how much a word in use speaks against that, in lower case
_UNKNOWN_LETTER = 3 * COST_SCALE

# The tiers of the grammar.
_ATTESTED = 0
_REGULAR = 1
_PREFIX_GUESS = 2
_BARE_GUESS = 3

_NO_SPELLINGS: list[Spelling] = []


class Reader:
    """Finds the readings of words, as paths whose cuts point into the word as it was typed."""

    def __init__(self, grammar: Grammar, user: UserLexicon | None, guess: bool) -> None:
        self.grammar = grammar
        self.tiers = [grammar.attested, grammar.productive]
        self.tiers += [grammar.prefix_guesser, grammar.bare_guesser] if guess else []
        notation = grammar.notation
        self.enclitics = tuple(notation.symbols[n].form for n in notation.of_kind("enclitic"))
        self.unknown = grammar.unknown
        self.user = user
        self.guess = guess

    def stem(self, word: str) -> str:
        best = self.best(word)
        return word if best is None else best.text

    def best(self, word: str) -> FstPath | None:
        return _best(self.candidates(word, False))

    def readings(self, word: str) -> list[FstPath]:
        """The readings, best first. Paths that tell of the same analysis become one."""
        paths = self.candidates(word, True)
        readings: list[FstPath] = []
        while paths:
            best = _best(paths)
            assert best is not None
            readings.append(best)
            others = []
            for path in paths:
                if path.frame != best.frame or path.text != best.text:
                    others.append(path)
                elif not path.flags & PRODUCTIVE:
                    best.flags &= ~PRODUCTIVE
            paths = others
        return readings

    def known(self, word: str) -> list[FstPath]:
        """The readings that rest on a listed root, unranked."""
        spellings = with_copies(fold(word))
        paths = self.find(word, "", spellings, _ATTESTED, [])
        return self.find(word, "", spellings, _REGULAR, paths)

    def candidates(self, word: str, every: bool) -> list[FstPath]:
        """The readings with their final costs: `every` one, or at least the best."""
        if not 0 < len(word) <= LONGEST_WORD:
            return self.whole(word)
        text = _simple(word)
        spellings = _NO_SPELLINGS if text else with_copies(fold(word))

        paths = self.find(word, text, spellings, _ATTESTED, [])
        if self.user is not None:
            verdict = self.user.verdict(word, paths)
            if verdict:
                return verdict
        best = _best_in_use(word, paths)
        if best is not None:
            if word[0].isupper():
                _favour_names(word, paths, best)
            if every:
                for path in self.find(word, text, spellings, _REGULAR, []):
                    path.cost = max(path.cost, best.cost + 1)
                    paths.append(path)
            return _standard(paths)
        if _best_in_use(word, self.find(word, text, spellings, _REGULAR, paths)) is not None:
            return _standard(paths)

        if not paths and is_stretched(text or spellings[0].text):
            shorter = unstretched(fold(word))
            self.find(word, "", shorter, _REGULAR, self.find(word, "", shorter, _ATTESTED, paths))
        best = _best(paths)
        if best is None:
            return self.guesses(word, text, spellings, every)
        # Kemayoran is well formed but more likely a name, and mortal is not from portal.
        doubtful = word[0].isupper() or not _standard(paths)
        if doubtful and text and self.guess and not best.flags & USER:
            whole = self.guesses(word, text, spellings, True).pop()
            whole.cost += 0 if word[0].isupper() or best.flags & PRODUCTIVE else _UNLISTED_WORD
            if whole.cost < best.cost:
                paths.append(whole)
        return paths

    def find(
        self, word: str, text: str, spellings: list[Spelling], tier: int, paths: list[FstPath]
    ) -> list[FstPath]:
        """Add a word's paths in one tier to `paths`, from its simple text or else its spellings."""
        first = len(paths)
        if text:
            self.collect(text, tier, paths)
        for spelling in spellings:
            for path in self.collect(spelling.text, tier, []):
                if spelling.is_loose:
                    path.flags |= STYLE
                    path.cost += _RESPELLED
                if not spelling.root or spelling.root == path.text:
                    path.cuts = spelling.trace(path.cuts)
                    paths.append(path)
        for n in range(first, len(paths)):
            path = paths[n]
            if path.text[0].isupper():
                path.cost += _MISCASED if _is_miscased(word, path) else 0
            elif word[0].isupper() and tier < _PREFIX_GUESS:
                path.cost += _CAPITALIZED
        return paths

    def collect(self, text: str, tier: int, paths: list[FstPath]) -> list[FstPath]:
        if tier == _ATTESTED and self.user is not None:
            paths += self.user.lookup(text)
        transducer = self.tiers[tier]
        return transducer.collect(text, paths)

    def guesses(
        self, word: str, text: str, spellings: list[Spelling], weigh: bool
    ) -> list[FstPath]:
        """The best guess at an unknown root, if it beats the whole word, and then that word."""
        paths = self.whole(word)
        if not self.guess or not word[0].isalnum():
            return paths
        found = self.find(word, text, spellings, _PREFIX_GUESS, [])
        if not (weigh or found or not text or text.endswith(self.enclitics)):
            return paths  # there is nothing to cut off, and nobody asked for the weight
        whole = paths[0]
        affixed = []
        limit = whole.cost + 100 * COST_SCALE  # if the guesser cannot read it whole: di-retweet
        for path in self.find(word, text, spellings, _BARE_GUESS, found):
            if len(path.frame) > len(whole.frame):
                affixed.append(path)
            else:
                limit = whole.cost = path.cost - _name_bonus(word)
        while affixed:
            best = _best(affixed)
            if best is None or best.cost >= limit:
                break
            # A known word is no unknown root: dimembaca and rumahnyamu are just ill formed.
            if _best_in_use(best.text, self.collect(best.text, _ATTESTED, [])) is None:
                best.flags = best.flags & STYLE | GUESS
                best.text = _as_typed(word, best)
                whole.cost = max(whole.cost, best.cost + 1)
                return [best, whole]
            affixed.remove(best)
        return paths

    def whole(self, word: str) -> list[FstPath]:
        """The word as punctuation, or else as an unknown root."""
        if word and not word[0].isalnum() and _is_punctuation(word):
            return [new_path(word, self.grammar.punctuation, b"\0\0\0", 0, 0)]
        if not word or not self.guess:
            return []
        cost = _UNKNOWN_LETTER * (min(len(word), LONGEST_WORD) + 2) - _name_bonus(word)
        return [new_path(word, self.unknown, b"\0\0\0", cost, GUESS)]


def _simple(word: str) -> str:
    """The word in lower case if it has only the letters a to z, as most do, and else nothing."""
    capitals = False
    for letter in word:
        if not "a" <= letter <= "z":
            if not "A" <= letter <= "Z":
                return ""
            capitals = True
    return word.lower() if capitals else word


def _best(paths: list[FstPath]) -> FstPath | None:
    best = None
    for path in paths:
        if best is None or path.cost < best.cost:
            best = path
    return best


def _best_in_use(word: str, paths: list[FstPath]) -> FstPath | None:
    """The best path that is an attested word, in its standard spelling and its own case."""
    best = None
    for path in paths:
        if path.flags & (PRODUCTIVE | STYLE) or _is_miscased(word, path):
            continue
        if best is None or path.cost < best.cost:
            best = path
    return best


def _favour_names(word: str, paths: list[FstPath], best: FstPath) -> None:
    """A listed name with its capital comes before a common word: Medan, Malang."""
    for path in paths:
        if path.text == word and not path.flags & STYLE and path is not best:
            path.cost = max(best.cost - 1, 0)


def _standard(paths: list[FstPath]) -> list[FstPath]:
    for path in paths:
        if path.flags & STYLE:
            return [other for other in paths if not other.flags & STYLE]
    return paths


def _name_bonus(word: str) -> int:
    return _UNLISTED_NAME if word[0].isupper() else 0


def _is_miscased(word: str, path: FstPath) -> bool:
    return path.text[0].isupper() and path.text not in word and not word.isupper()


def _as_typed(word: str, path: FstPath) -> str:
    """A guessed root with the capitals that it was typed with: di-SK-kan."""
    start = path.cuts[path.frame.index(ROOT)]
    typed = word[start : start + len(path.text)]
    shouted = word.isupper() and word.isalpha()
    return typed if typed.isascii() and typed.lower() == path.text and not shouted else path.text


def _is_punctuation(word: str) -> bool:
    return all(unicodedata.category(character)[0] in "PS" for character in set(word))
