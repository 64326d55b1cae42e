# cython: language_level=3, annotation_typing=False, wraparound=False
"""What a grammar knows of how people type: chat spelling, typos, fused words and English.

Cython compiles this file with the types in habits.pxd.
"""

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE, STYLE
from morphind.fst.search import Search
from morphind.fst.walk import FstPath

# What it costs to be a word of each language that no list has, before the cost of its letters.
_NEW_ENGLISH = 6 * COST_SCALE
_NEW_INDONESIAN = 5 * COST_SCALE
_TRIGRAMS = 1 << 15


class Habits:
    def __init__(self, grammar: Grammar, user: UserLexicon | None) -> None:
        self.grammar = grammar
        self.user = user
        self.english, self.letters = grammar.english, grammar.letters
        self.old_style = grammar.old_style
        self.idle: dict[str, list[Search]] = {}
        self.fusions: dict[str, list[tuple[str, int]]] | None = None

    def english_word(self, text: str) -> list[FstPath] | None:
        """The reading of a listed English word in lower case."""
        return self.english.readings(text, False)

    def as_english(self, text: str) -> int:
        """The cost of a lower-case text as an English word that is not listed."""
        return _NEW_ENGLISH + self.by_letters(text, _TRIGRAMS)

    def as_indonesian(self, text: str) -> int:
        """Its cost as an Indonesian root or a name that is not listed."""
        return _NEW_INDONESIAN + self.by_letters(text, 0)

    def by_letters(self, text: str, table: int) -> int:
        cost = trigram = 0
        for letter in text:
            trigram = (trigram << 5 | (ord(letter) & 31 if "a" <= letter <= "z" else 0)) % _TRIGRAMS
            cost += self.letters[table + trigram]
        return cost + self.letters[table + (trigram << 5) % _TRIGRAMS]

    def respelled(self, text: str, most: int, limit: int, beam: int) -> list[FstPath]:
        """The readings of a text by the habits of chat, each of which may be informal itself."""
        return self.in_use("habits", text, most, limit, beam, self.old_style)

    def retyped(self, text: str, most: int, limit: int, beam: int, every: bool) -> list[FstPath]:
        """The standard words in use, or `every` well-formed one, that are a few typos away."""
        paths = self.in_use("typos", text, most, limit, beam, STYLE)
        if every:
            for path in paths:
                limit = min(limit, path.cost + beam)
            paths += self.search("productive", "typos", text, most, limit, beam, STYLE)
        return paths

    def in_use(
        self, table: str, text: str, most: int, limit: int, beam: int, forbidden: int
    ) -> list[FstPath]:
        """A search of the words in use, and of those with a user's root."""
        paths = self.search("attested", table, text, most, limit, beam, forbidden)
        if self.user is not None:
            found = self.search("open_analyzer", table, text, most, limit, limit, forbidden)
            paths += self.user.selected(found)
        return paths

    def search(
        self, name: str, table: str, text: str, most: int, limit: int, beam: int, forbidden: int
    ) -> list[FstPath]:
        """A search of one of the grammar's transducers, with one of its tables of edits."""
        edits = self.grammar.edits(table)
        idle = self.idle.get(name) or self.idle.setdefault(name, [])
        try:
            search = idle.pop()  # which is atomic, so no two threads share one
        except IndexError:
            search = Search(*self.grammar.arrays(name))
            if self.user is not None and name == "open_analyzer":
                search.roots = self.user.beginnings
        search.forbidden = forbidden
        paths = search.run(text, edits, most, limit, beam)
        idle.append(search)
        return paths

    def joints(self, text: str) -> list[tuple[int, int]]:
        """Each place at which a lower-case text may be two fused words, with the cost of that."""
        if self.fusions is None:
            self.fusions = self.grammar.fusions()
        found = []
        if "0" <= text[0] <= "9":
            digits = len(text) - len(text.lstrip("0123456789"))
            for _, cost in self.fusions.get("0", ()) if text[digits:].isalpha() else ():
                found.append((digits, cost))
            return found
        for word, cost in self.fusions.get(text[0], ()):
            if text.startswith(word):
                found.append((len(word), cost))
        for word, cost in self.fusions.get(text[len(text) - 2 :], ()) if len(text) > 2 else ():
            if text.endswith(word):
                found.append((len(text) - len(word), cost))
        return found
