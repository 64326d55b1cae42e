# cython: language_level=3, annotation_typing=False, wraparound=False
"""Reads a word that has no standard reading as chat spelling, as two words, or as a typo.

Each must be likelier than a new word or a name. docs/weights.md gives the reasons. Cython compiles
this file with the types in respelling.pxd.
"""

from morphind.analyzer.habits import Habits
from morphind.analyzer.shortcuts import Shortcuts
from morphind.analyzer.spelling import Spelling
from morphind.fst.layout import COST_SCALE, GUESS, PRODUCTIVE, STYLE
from morphind.fst.walk import FstPath, new_path

_RESPELLED = 11 * COST_SCALE // 2  # by how much any reading must beat a new word
_SHORT = 2 * COST_SCALE  # and by how much more, for each letter that a word is short
_CAPITAL = 5 * COST_SCALE  # how much a first capital speaks for a name
_SHOUTED = 2 * COST_SCALE
_LOWERED_NAME = 4 * COST_SCALE
_BEAM = 3 * COST_SCALE  # a reading that is heavier than the best by this is left out
_LIGHTEST = 7 * COST_SCALE  # no word with a habit costs less
_NEVER = 1 << 16
_NUMBER = 6 * COST_SCALE

_MOST_HABITS, _HABITS_IN_NAME = 4, 3  # in one word, and in one that may be a name
_SHORTEST, _SHORT_WORD = 3, 5  # letters
_LONGEST_INITIALS = 5
_SHORTEST_TYPO = 7


class Respeller:
    """`unknown` is the frame of a word that is left whole."""

    def __init__(self, habits: Habits, shortcuts: Shortcuts, unknown: bytes) -> None:
        self.habits = habits
        self.shortcuts = shortcuts
        self.unknown = unknown

    def limit(self, word: str, text: str) -> int:
        """What a reading may cost at most: that of a new word, less a margin for doubt."""
        cost = min(self.habits.as_english(text), self.habits.as_indonesian(text))
        cost -= _RESPELLED + _SHORT * max(_SHORT_WORD - len(text), 0)
        if not "A" <= word[0] <= "Z":
            return cost
        if word[1:].islower():
            return cost - _CAPITAL
        return cost - _SHOUTED if len(word) > _LONGEST_INITIALS else 0

    def by_habit(self, word: str, text: str, limit: int) -> list[FstPath]:
        """The readings of a lower-case text by the habits of chat."""
        most = _most_habits(word, text)
        if len(text) < _SHORTEST or limit <= _LIGHTEST or not most:
            return []
        return _marked(word, self.habits.respelled(text, most, limit, _BEAM), limit)

    def by_habit_in(self, word: str, spellings: list[Spelling]) -> list[FstPath]:
        """The same for a word with digits, marks or copies. Only a copy may have a hyphen."""
        paths: list[FstPath] = []
        if word.isalpha() and not word.isascii():  # chat has no accents
            return paths
        for spelling in spellings:
            text = spelling.text
            if "-" not in text and _is_mostly_letters(text):
                for path in self.by_habit(word, text, self.limit(word, text)):
                    path.cuts = spelling.trace(path.cuts)
                    paths.append(path)
        return paths

    def as_typo(self, text: str, guess: int = 0) -> list[FstPath]:
        """The one word in use that is a slip away from a long word, if no other comes near.

        It must clearly beat a new word or, if the guesser can cut the word, the cost of that.
        """
        limit = max(self.limit(text, text), guess - _RESPELLED)
        if len(text) < _SHORTEST_TYPO:
            return []
        paths = _marked(text, self.habits.retyped(text, 1, limit, _BEAM, False), limit)
        for path in paths:
            first = paths[0]
            if path.text != first.text or path.frame != first.frame:
                return []
        return paths

    def as_two_words(self, word: str, text: str, limit: int) -> FstPath | None:
        """The word left whole, but nonstandard, and with the joint as its last cut: gabisa."""
        best = None
        limit += _RESPELLED // (2 if word.istitle() else 1)  # both halves are words as they stand
        for joint, cost in self.habits.joints(text):
            is_number = text[:joint].isdigit()
            cost += _NUMBER if is_number else self.cost_of(text[:joint], False)
            cost += self.cost_of(text[joint:], is_number)
            if cost < limit and len(text) - joint > 1:
                limit = cost
                best = new_path(word, self.unknown, bytes([0, 0, joint]), cost, GUESS | STYLE)
        return best

    def cost_of(self, text: str, may_be_name: bool) -> int:
        """That of a half of a fused word, which must be common, though it may be informal."""
        for path in self.shortcuts.readings(text, False) or ():
            is_own = path.text[0] >= "a" and not self.habits.english_word(text)
            if not path.flags & PRODUCTIVE and (is_own or may_be_name):
                return path.cost
        return _NEVER


def _most_habits(word: str, text: str) -> int:
    """A word that looks clipped or stretched may have several. Others have one, names none."""
    vowels, is_stretched, previous = 0, False, " "
    for letter in text:
        vowels += letter in "aeiou"
        is_stretched = is_stretched or letter == previous or letter < "a"
        previous = letter
    if word[0] >= "a":
        return _MOST_HABITS if is_stretched or 3 * vowels <= len(text) else 1
    is_stretched = len(text) > 1 and text[len(text) - 2] == previous
    return _HABITS_IN_NAME if is_stretched or 5 * vowels < len(text) else int(word.isupper())


def _marked(word: str, paths: list[FstPath], limit: int) -> list[FstPath]:
    """The best paths, as nonstandard. No word becomes an abbreviation, and no name another."""
    kept = []
    for path in paths:
        if path.text[0] < "a":
            if word[0] < "a" or not path.text.istitle():
                continue
            path.cost += _LOWERED_NAME
        if path.cost < limit:
            path.flags |= STYLE
            limit = min(limit, path.cost + _BEAM)
            kept.append(path)
    return [path for path in kept if path.cost < limit]


def _is_mostly_letters(text: str) -> bool:
    letters = 0
    for letter in text:
        letters += "a" <= letter <= "z"
        if letter in "./#@_:":  # no habit has these
            return False
    return 2 * letters > len(text) and letters >= _SHORTEST
