# cython: language_level=3, annotation_typing=False, wraparound=False
"""Which readings a word has, and in what order.

Cython compiles this file with the types in ranking.pxd.
"""

import unicodedata
from operator import attrgetter

from morphind.analyzer.compiled import Grammar
from morphind.analyzer.spelling import (
    LONGEST_WORD,
    Spelling,
    abbreviated_copies,
    copies,
    fold,
    reciprocal,
    unstretched,
)
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE, GUESS, PRODUCTIVE, ROOT, STYLE
from morphind.fst.walk import Path, new_path

# What the typing of a word adds to the cost of a reading.
_CAPITALIZED = 3 * COST_SCALE  # a common word, as at the start of a sentence
_MISCASED = 3 * COST_SCALE  # a name or abbreviation without its capitals
_RESPELLED = 3 * COST_SCALE  # buku2, bagusss
_UNLISTED_NAME = 3 * COST_SCALE  # how much a capital speaks for leaving an unknown word whole
_UNLISTED_WORD = 3 * COST_SCALE  # and how much a listed root speaks against that, in lower case
_UNKNOWN_LETTER = 3 * COST_SCALE

_by_cost = attrgetter("cost")


class Reader:
    """Finds the readings of words, as paths whose cuts point into the word as it was typed."""

    def __init__(self, grammar: Grammar, user: UserLexicon | None, guess: bool) -> None:
        self.grammar = grammar
        self.analyzer = grammar.analyzer
        self.user = user
        self.guess = guess

    def stem(self, word: str) -> str:
        best = self.best(word)
        return word if best is None else best.text

    def best(self, word: str) -> Path | None:
        best = None
        for path in self.candidates(word):
            if best is None or path.cost < best.cost:
                best = path
        return best

    def readings(self, word: str) -> list[Path]:
        """The readings, best first. Paths that tell of the same analysis become one."""
        paths = self.candidates(word)
        if len(paths) < 2:
            return paths
        paths.sort(key=_by_cost)
        readings: list[Path] = []
        for path in paths:
            for earlier in readings:
                if earlier.frame == path.frame and earlier.text == path.text:
                    if not path.flags & PRODUCTIVE:
                        earlier.flags &= ~PRODUCTIVE
                    break
            else:
                readings.append(path)
        return readings

    def candidates(self, word: str) -> list[Path]:
        if not 0 < len(word) <= LONGEST_WORD:
            return self.whole(word)
        paths = self.known(word)
        if self.user is not None:
            verdict = self.user.verdict(word, paths)
            if verdict:
                return verdict

        capitalized = word[0].isupper()
        attested = standard = False
        for path in paths:
            if path.text.islower():
                if capitalized:
                    path.cost += _CAPITALIZED
            elif path.text not in word and not word.isupper():
                path.cost += _MISCASED
                continue
            if not path.flags & STYLE:
                standard = True
                attested = attested or not path.flags & PRODUCTIVE

        if attested:
            return [path for path in paths if not path.flags & STYLE]
        if not paths:
            return self.guesses(word)
        if (capitalized or not standard) and self.guess and word.isalpha():
            # Kemayoran is well formed but more likely a name, and mortal is not portal.
            whole = self.guesses(word).pop()
            whole.cost += 0 if capitalized else _UNLISTED_WORD
            if whole.cost < min(map(_by_cost, paths)):
                paths.append(whole)
        return paths

    def known(self, word: str) -> list[Path]:
        """The readings that rest on a listed root."""
        if word.isascii() and word.isalpha():
            paths = self.listed(word.lower())
            if not self.stretched(word):
                return paths
        spelling = fold(word)
        paths = self.spelled(spelling, False)
        if not paths:
            for shorter in unstretched(spelling):
                paths += self.respelled(self.spelled(shorter, False))
        return paths

    def stretched(self, word: str) -> bool:
        """Whether the word ends in a double letter or has a triple one: a quick first test."""
        run = 1
        for at in range(1, len(word)):
            run = run + 1 if word[at] == word[at - 1] else 1
            if run == 3:
                break
        return run > 1

    def listed(self, text: str) -> list[Path]:
        paths = self.analyzer.lookup(text)
        if self.user is not None:
            paths += self.user.lookup(text)
        return paths

    def spelled(self, spelling: Spelling, guessing: bool) -> list[Path]:
        """The paths of a spelling, taken as it stands and as a reduplication."""
        paths = self.traced(spelling, guessing)
        if "-" in spelling.text:
            for copy in copies(spelling):
                paths += self.traced(copy, guessing)
            root, rest = reciprocal(spelling)
            if len(rest.text) > len(root):
                paths += [path for path in self.traced(rest, guessing) if path.text == root]
        if "2" in spelling.text:
            for copy in abbreviated_copies(spelling):
                paths += self.respelled(self.traced(copy, guessing))
        return paths

    def traced(self, spelling: Spelling, guessing: bool) -> list[Path]:
        """Look a spelling up, and make the cuts point into the original word."""
        text = spelling.text
        paths = self.grammar.guesser.lookup(text) if guessing else self.listed(text)
        for path in paths:
            path.cuts = path.cuts.translate(spelling.origins[:256].ljust(256))
        return paths

    def respelled(self, paths: list[Path]) -> list[Path]:
        for path in paths:
            path.flags |= STYLE
            path.cost += _RESPELLED
        return paths

    def guesses(self, word: str) -> list[Path]:
        """The best guess at an unknown root, if it beats the whole word, and then the whole word."""
        paths = self.whole(word)
        if not paths or not paths[0].flags & GUESS:
            return paths
        whole = paths[0]
        guesser = self.grammar.guesser
        if word.isascii() and word.isalpha():
            found = guesser.lookup(word.lower())
        else:
            found = self.spelled(fold(word), True)
        if len(found) > 1:
            found.sort(key=_by_cost)

        for path in found:
            if path.frame == whole.frame:
                whole.cost = path.cost - (_UNLISTED_NAME if word[0].isupper() else 0)
                break
        else:
            whole.cost += found[0].cost if found else 0
        for path in found:
            if path.cost >= whole.cost:
                break
            if len(path.frame) > len(whole.frame) and self.may_be_root(path.text):
                path.flags = path.flags & STYLE | GUESS
                path.text = _as_typed(word, path)
                return [path, whole]
        return paths

    def may_be_root(self, text: str) -> bool:
        """A known word is no unknown root: dimembaca and rumahnyamu are just ill formed."""
        for path in self.listed(text):
            if path.text.islower() and not path.flags & (PRODUCTIVE | STYLE):
                return False
        return True

    def whole(self, word: str) -> list[Path]:
        """The word as punctuation, or else as an unknown root."""
        if not word:
            return []
        cuts = b"\0\0\0"
        if not word[0].isalnum() and _is_punctuation(word):
            return [new_path(word, self.grammar.punctuation, cuts, 0, 0)]
        if not self.guess:
            return []
        return [new_path(word, self.grammar.unknown, cuts, _UNKNOWN_LETTER * (len(word) + 2), GUESS)]


def _as_typed(word: str, path: Path) -> str:
    """A guessed root with the capitals that it was typed with: di-SK-kan."""
    start = path.cuts[path.frame.index(ROOT)]
    typed = word[start : start + len(path.text)]
    shouted = word.isupper() and word.isalpha()
    return typed if typed.isascii() and typed.lower() == path.text and not shouted else path.text


def _is_punctuation(word: str) -> bool:
    return all(unicodedata.category(character)[0] in "PS" for character in set(word))
