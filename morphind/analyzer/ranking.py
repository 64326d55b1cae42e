# cython: language_level=3, annotation_typing=False, wraparound=False
"""Which readings a word has, and in what order. docs/weights.md gives the reasons.

Cython compiles this file with the types in ranking.pxd.
"""

import unicodedata

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.notation import with_class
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
from morphind.fst.walk import FstPath, Transducer, new_path
from morphind.symbols import OPEN_CLASSES

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

# What the typing of a word adds to the cost of a reading.
_CAPITALIZED = 4 * COST_SCALE  # a common word, as at the start of a sentence
_MISCASED = 3 * COST_SCALE  # a name or abbreviation without its capitals
_RESPELLED = 3 * COST_SCALE  # buku2, bagusss

# What it costs to leave an unknown word whole.
_UNKNOWN_LETTER = 3 * COST_SCALE  # where the guesser does not weigh its letters
_NAME_LETTER = 2 * COST_SCALE  # about the least that the guesser gives a letter
_UNLISTED_NAME = 2 * COST_SCALE  # how much a capital speaks for that
_UNLISTED_WORD = 2 * COST_SCALE  # how much a word in use speaks against it, in lower case
_GUESS_IN_NAME = COST_SCALE  # by how much more a guess must win to cut a name: Catalunya

_SHORT_WORD = 6  # letters
_NEW_COMPOUND = 4 * COST_SCALE
_SHORTEST_PART = 4  # letters, of each root of a new compound

_NO_SPELLINGS: list[Spelling] = []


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


def _query(word: str, simple: str, spellings: list[Spelling]) -> Query:
    query = Query.__new__(Query)
    query.word = word
    query.simple = simple
    query.spellings = spellings
    query.has_capital = _starts_with_capital(word)
    return query


class Reader:
    """Finds the readings of words, as paths whose cuts point into the word as it was typed."""

    def __init__(self, grammar: Grammar, user: UserLexicon | None, guess: bool) -> None:
        self.attested = grammar.attested
        self.shortcuts = grammar.shortcuts
        self.productive = grammar.productive
        self.prefix_guesser = grammar.prefix_guesser
        self.bare_guesser = grammar.bare_guesser
        notation = grammar.notation
        self.enclitics = tuple([notation.symbols[n].form for n in notation.of_kind("enclitic")])
        self.clitics = notation.of_kind("enclitic")
        self.suffixes = notation.of_kind("suffix")
        self.open_classes = bytes([notation.numbers.get(name, 0) for name in OPEN_CLASSES])
        self.knows_patterns = grammar.has_facts  # in an older one, every root takes every affix
        self.old_style = grammar.old_style
        self.unknown = grammar.unknown
        self.punctuation = grammar.punctuation
        self.user = user
        self.guess = guess

    def best(self, word: str) -> FstPath | None:
        found = self.shortcuts.readings(word, False) if self.user is None else None
        return found[0] if found else _best(self.candidates(word, False))

    def readings(self, word: str) -> list[FstPath]:
        """The readings, best first. Paths that tell of the same analysis become one."""
        if self.user is None and (paths := self.shortcuts.readings(word, True)):
            return paths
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
        return self.listed(_query(word, "", with_copies(fold(word))))

    def candidates(self, word: str, every: bool) -> list[FstPath]:
        """The readings of the first tier that has any: `every` one, or at least the best."""
        if not 0 < len(word) <= LONGEST_WORD:
            return self.whole(word)
        simple = _simple(word)
        query = _query(word, simple, _NO_SPELLINGS if simple else with_copies(fold(word)))
        paths = self.find(query, self.attested, [])
        found = None if self.user is None else self.user.verdict(word, paths)
        if not found:
            found = self.words_in_use(query, paths, every)
        if not found:
            found = self.well_formed_words(query, self.find(query, self.productive, paths))
        if not found:
            found = self.stretched_words(query)
        return found or self.guesses(query, every)

    # The tiers, in their order. One that has nothing to say gives None.

    def words_in_use(self, query: Query, paths: list[FstPath], every: bool) -> list[FstPath] | None:
        """A word in use rules out nonstandard readings, and leads those only well formed."""
        best = _best_in_use(query.word, paths)
        if best is None:
            return None
        if query.has_capital:
            paths = _names_first(query.word, paths, best)
        if every:
            for path in self.find(query, self.productive, []):
                paths.append(_at_cost(path, max(path.cost, best.cost + 1)))
        if query.has_capital and self.may_end_a_name(query, best):
            return self.unless_unknown(query, _standard(paths))
        return _standard(paths)

    def well_formed_words(self, query: Query, paths: list[FstPath]) -> list[FstPath] | None:
        """A listed root that no text had is as good as in use. Other readings compete."""
        if query.has_capital and not query.word.isupper():  # names keep it: Tjahaja, Gadjah
            paths = _without(self.old_style, paths)
        if not paths:
            return None
        best = _best_in_use(query.word, paths)
        if best is not None:
            return _led_by(best, _standard(paths))
        return self.unless_unknown(query, paths)

    def stretched_words(self, query: Query) -> list[FstPath] | None:
        """The readings of bagusss are those of bagus."""
        if not is_stretched(query.simple or query.spellings[0].text):
            return None
        paths = []
        is_short = self.knows_patterns and len(query.word) <= _SHORT_WORD
        for path in self.listed(_query(query.word, "", unstretched(fold(query.word)))):
            # A doubled letter is usual in names and short foreign words: Hermann, Hall.
            is_name = _starts_with_capital(path.text) or (query.has_capital and is_short)
            if not is_name or len(query.word) > len(path.text) + 1:
                paths.append(path)
        return self.unless_unknown(query, paths) if paths else None

    def guesses(self, query: Query, weigh: bool) -> list[FstPath]:
        """The best guess at an unknown root, if it beats the whole word, and then that word."""
        paths = self.whole(query.word)
        if not self.guess or not _starts_with_letter(query.word):
            return paths
        found = self.find(query, self.prefix_guesser, [])
        if not (weigh or found or not query.simple or query.simple.endswith(self.enclitics)):
            return paths  # there is nothing to cut off, and nobody asked for the weight
        whole = paths[0]
        affixed = []
        is_weighed = False  # the guesser cannot read every word whole: di-retweet
        for path in self.find(query, self.bare_guesser, found):
            if len(path.frame) > len(whole.frame):
                affixed.append(path)
            else:
                whole = _at_cost(whole, path.cost - _name_bonus(query.word))
                is_weighed = True
        best = self.listed_roots(query, affixed) if self.knows_patterns else None
        if best is None:
            best = self.unknown_root(affixed)
            if best is None or (is_weighed and _stays_whole(query.word, whole, best, True)):
                return [whole]
            root = _as_typed(query.word, best)
            best = new_path(root, best.frame, best.cuts, best.cost, best.flags & STYLE | GUESS)
        return [best, _at_cost(whole, max(whole.cost, best.cost + 1))]

    # What the tiers share.

    def may_end_a_name(self, query: Query, best: FstPath) -> bool:
        """What looks like a clitic may be no clitic, unless the word is common: Makkah, Bisakah."""
        is_rare = best.cost > _NAME_LETTER * (len(query.word) + 2)
        return is_rare and self.knows_patterns and best.frame[len(best.frame) - 1] in self.clitics

    def unless_unknown(self, query: Query, paths: list[FstPath]) -> list[FstPath]:
        """Doubtful readings, with the whole word if that is likelier.

        Kemayoran is well formed but more likely a name, and mortal is not from portal.
        """
        best = _best(paths)
        assert best is not None
        is_doubtful = query.has_capital or not _standard(paths)
        if not (is_doubtful and query.simple and self.guess) or best.flags & USER:
            return paths
        whole = self.guesses(query, True).pop()
        if not (query.has_capital or best.flags & PRODUCTIVE):
            whole = _at_cost(whole, whole.cost + _UNLISTED_WORD)
        return [*paths, whole] if _stays_whole(query.word, whole, best, False) else paths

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
        return _best(found)

    def class_of(self, text: str) -> int:
        """The commonest class of a noun, verb or adjective root that is in use, or else 0."""
        roots = []
        for path in self.collect(text, self.attested, []):
            is_own = path.text == text and not path.flags & (STYLE | PRODUCTIVE)
            if is_own and path.frame[0] == ROOT and path.frame[1] in self.open_classes:
                roots.append(path)
        best = _best(roots)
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
            best = _best(paths)
            assert best is not None
            if _best_in_use(best.text, self.collect(best.text, self.attested, [])) is None:
                return best
            paths.remove(best)
        return None

    def whole(self, word: str) -> list[FstPath]:
        """The word as punctuation, or else as an unknown root."""
        if word and not _starts_with_letter(word) and _is_punctuation(word):
            return [new_path(word, self.punctuation, b"\0\0\0", 0, 0)]
        if not word or not self.guess:
            return []
        cost = _UNKNOWN_LETTER * (min(len(word), LONGEST_WORD) + 2) - _name_bonus(word)
        return [new_path(word, self.unknown, b"\0\0\0", cost, GUESS)]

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
            if _starts_with_capital(path.text):
                path.cost += _MISCASED if _is_miscased(query.word, path) else 0
            elif query.has_capital and has_listed_roots:
                path.cost += _CAPITALIZED
        return paths

    def collect(self, text: str, transducer: Transducer, paths: list[FstPath]) -> list[FstPath]:
        if self.user is not None and transducer is self.attested:
            paths += self.user.lookup(text)
        return transducer.collect(text, paths)


def _stays_whole(word: str, whole: FstPath, rival: FstPath, is_guess: bool) -> bool:
    """Whether an unknown word beats its best cut. With a capital, this is the test for a name."""
    if not is_guess:
        return whole.cost < rival.cost
    return whole.cost <= rival.cost + (_GUESS_IN_NAME if word.istitle() else 0)


def _name_bonus(word: str) -> int:
    return _UNLISTED_NAME if _starts_with_capital(word) else 0


def _names_first(word: str, paths: list[FstPath], best: FstPath) -> list[FstPath]:
    """A listed name with its capital comes before a common word: Medan, Malang."""
    ranked = []
    for path in paths:
        is_name = path is not best and path.text == word and not path.flags & STYLE
        ranked.append(_at_cost(path, max(best.cost - 1, 0)) if is_name else path)
    return ranked


def _led_by(best: FstPath, paths: list[FstPath]) -> list[FstPath]:
    """The paths, with any that is only well formed behind the best word in use."""
    return [
        _at_cost(path, max(path.cost, best.cost + 1)) if path.flags & PRODUCTIVE else path
        for path in paths
    ]


def _at_cost(path: FstPath, cost: int) -> FstPath:
    return new_path(path.text, path.frame, path.cuts, cost, path.flags)


def _simple(word: str) -> str:
    """The word in lower case if it has only the letters a to z, and else nothing."""
    capitals = False
    for letter in word:
        if not "a" <= letter <= "z":
            if not "A" <= letter <= "Z":
                return ""
            capitals = True
    return word.lower() if capitals else word


def _starts_with_capital(text: str) -> bool:
    for letter in text:
        return "A" <= letter <= "Z" or (letter > "z" and letter.isupper())
    return False


def _starts_with_letter(text: str) -> bool:
    """Or with a digit."""
    for letter in text:
        return letter.isalnum()
    return False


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


def _standard(paths: list[FstPath]) -> list[FstPath]:
    return _without(STYLE, paths)


def _without(flag: int, paths: list[FstPath]) -> list[FstPath]:
    for path in paths:
        if path.flags & flag:
            return [other for other in paths if not other.flags & flag]
    return paths


def _is_miscased(word: str, path: FstPath) -> bool:
    return _starts_with_capital(path.text) and path.text not in word and not word.isupper()


def _as_typed(word: str, path: FstPath) -> str:
    """A guessed root with the capitals that it was typed with: di-SK-kan."""
    start = path.cuts[path.frame.index(ROOT)]
    typed = word[start : start + len(path.text)]
    shouted = word.isupper() and word.isalpha()
    return typed if typed.isascii() and typed.lower() == path.text and not shouted else path.text


def _is_punctuation(word: str) -> bool:
    return all(unicodedata.category(character)[0] in "PS" for character in set(word))
