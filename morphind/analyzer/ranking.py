# cython: language_level=3, annotation_typing=False, wraparound=False
"""Which readings a word has, and in what order. docs/weights.md gives the reasons.

Cython compiles this file with the types in ranking.pxd.
"""

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.guessing import Guesser, stays_whole
from morphind.analyzer.habits import Habits
from morphind.analyzer.lookups import (
    Lookups,
    Query,
    at_cost,
    behind,
    best_in_use,
    lightest,
    new_query,
    simple_form,
    standard_paths,
    starts_with_capital,
    starts_with_letter,
    without,
)
from morphind.analyzer.respelling import Respeller
from morphind.analyzer.spelling import (
    LONGEST_WORD,
    Spelling,
    fold,
    is_stretched,
    solid_copy,
    unstretched,
    with_copies,
)
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE, GUESS, PRODUCTIVE, ROOT, STYLE, USER
from morphind.fst.walk import FstPath, new_path

_NAME_LETTER = 2 * COST_SCALE  # about the least that the guesser gives a letter
_UNLISTED_WORD = 2 * COST_SCALE  # how much a word in use speaks against it, in lower case
_INFORMAL_START = 8 * COST_SCALE  # how much an informal word in use speaks against a name: Ngopi
_FREQUENT, _FREQUENT_IN_CAPITALS = 17 * COST_SCALE, 13 * COST_SCALE  # costs, with the capital
_NAME = 3 * COST_SCALE  # what a name loses without its capital
_FUSED = 4 * COST_SCALE  # by how much a habit must beat two fused words
_SHORT_WORD = 6  # letters
_SHORTEST_AFFIXED = 5
_NO_SPELLINGS: list[Spelling] = []


class Reader:
    """Finds the readings of words, as paths whose cuts point into the word as it was typed."""

    def __init__(
        self, grammar: Grammar, user: UserLexicon | None, guess: bool, habits: bool = True
    ) -> None:
        self.user, self.guess = user, guess
        self.shortcuts = grammar.shortcuts
        self.lookups = Lookups(grammar, user)
        self.habits = Habits(grammar, user)
        self.guesser = Guesser(grammar, self.lookups, self.habits, guess)
        self.rival = Guesser(grammar, self.lookups, self.habits, True)
        self.respeller = Respeller(self.habits, self.shortcuts, grammar.unknown)
        # An older grammar is ranked as it was in its release.
        self.knows_patterns, self.knows_habits = grammar.has_facts, grammar.has_habits and habits
        self.old_style, self.slang_style = grammar.old_style, grammar.slang_style
        self.clitics = grammar.notation.of_kind("enclitic")
        self.unknown, self.foreign = grammar.unknown, grammar.foreign

    def best(self, word: str) -> FstPath | None:
        found = self.shortcuts.readings(word, False) if self.user is None else None
        return found[0] if found else lightest(self.candidates(word, False))

    def best_in_any_case(self, word: str) -> FstPath | None:
        """The best reading of a lower-case word, where a name is none the worse for that."""
        paths = self.shortcuts.readings(word, True) if self.user is None else None
        paths = paths or self.candidates(word, False)
        best = lightest(paths)
        for path in paths:
            is_name = starts_with_capital(path.text) and len(path.text) == len(word)
            if is_name and best is not None and best.text != word and path.cost < best.cost + _NAME:
                return path
        return best

    def readings(self, word: str) -> list[FstPath]:
        """The readings, best first. Paths that tell of the same analysis become one."""
        if self.user is None and (paths := self.shortcuts.readings(word, True)):
            return paths
        paths = self.candidates(word, True)
        readings: list[FstPath] = []
        while paths:
            best = lightest(paths)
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
        return self.lookups.listed(new_query(word, "", with_copies(fold(word))))

    def is_listed(self, word: str) -> bool:
        return len(word) <= LONGEST_WORD and bool(self.known(word))

    def candidates(self, word: str, every: bool) -> list[FstPath]:
        """The readings of the first tier that has any: `every` one, or at least the best."""
        if not 0 < len(word) <= LONGEST_WORD:
            return self.guesser.whole(word)
        simple = simple_form(word)
        query = new_query(word, simple, _NO_SPELLINGS if simple else with_copies(fold(word)))
        paths = self.lookups.find(query, self.lookups.attested, [])
        found = None
        if self.user is not None:
            found = self.user.verdict(word, paths) or self.users_slang(query, paths)
        if not found:
            found = self.words_in_use(query, paths, every)
        if not found:
            found = self.english_words(
                query, self.lookups.find(query, self.lookups.productive, paths)
            )
        if found:
            return found
        found = self.well_formed_words(query, paths) or self.stretched_words(query)
        if not self.knows_habits:
            return found or self.guesser.guesses(query, every)
        # A respelling must beat the guess, even where nobody wants that: dipergi is no diperangi.
        found = self.respelled_words(query, found or self.rival.guesses(query, every))
        if self.guess:
            return found
        return [p for p in found if not p.flags & GUESS or (p.flags & STYLE and p.text == word)]

    # The tiers, in their order. One that has nothing to say gives None.

    def users_slang(self, query: Query, paths: list[FstPath]) -> list[FstPath] | None:
        """A user's slang has the readings of its standard form, under affixes too: bgsnya."""
        assert self.user is not None
        if not self.user.slang:
            return None
        spelling = fold(query.word)
        is_in_use = best_in_use(query.word, paths) is not None
        for start, end, standard in self.user.slang_in(spelling.text, not is_in_use):
            own = lightest(standard_paths(self.known(standard)))
            copies = with_copies(spelling.replaced(start, end, fold(standard).text))
            found = []
            for path in self.lookups.listed(new_query(query.word, "", copies)):
                if own is not None and path.text == own.text:
                    path.flags |= USER | STYLE
                    found.append(path)
            if found:
                return found
            if end - start == len(spelling.text):  # several words, or one that is not known
                return [new_path(standard, self.unknown, b"\0\0\0", 0, USER | STYLE)]
        return None

    def words_in_use(self, query: Query, paths: list[FstPath], every: bool) -> list[FstPath] | None:
        """A word in use rules out most nonstandard readings, and leads all others."""
        best = best_in_use(query.word, paths)
        if best is None:
            return None
        found = standard_paths(
            _names_first(query.word, paths, best) if query.has_capital else paths
        )
        if every:
            others = [path for path in paths if self.is_slang(path)]  # kaya is also kayak
            for path in (
                standard_paths(self.lookups.find(query, self.lookups.productive, [])) + others
            ):
                found.append(behind(best, path))
        if query.has_capital and self.may_end_a_name(query, best):
            return self.unless_unknown(query, found)
        return found

    def english_words(self, query: Query, paths: list[FstPath]) -> list[FstPath] | None:
        """One gives way only to a listed root or spelling. With a capital, it may be a name."""
        found = self.habits.english_word(query.simple)
        if found is None or best_in_use(query.word, paths) is not None:
            return None
        for path in paths:
            if self.is_slang(path) and len(path.frame) <= len(self.unknown) + 1:
                return None
        return self.guesser.whole(query.word) if query.has_capital and self.guess else found

    def well_formed_words(self, query: Query, paths: list[FstPath]) -> list[FstPath] | None:
        """A listed root that no text had is as good as in use. Other readings compete."""
        if query.has_capital and not query.word.isupper():  # names keep it: Tjahaja, Gadjah
            paths = without(self.old_style, paths)
        if not paths:
            return None
        best = best_in_use(query.word, paths)
        if best is not None:
            return _led_by(best, standard_paths(paths))
        return self.unless_unknown(query, paths)

    def stretched_words(self, query: Query) -> list[FstPath] | None:
        """The readings of bagusss are those of bagus."""
        if not is_stretched(query.simple or query.spellings[0].text):
            return None
        paths = []
        is_short = self.knows_patterns and len(query.word) <= _SHORT_WORD
        for path in self.lookups.listed(new_query(query.word, "", unstretched(fold(query.word)))):
            # A doubled letter is usual in names and short foreign words: Hermann, Hall.
            is_name = starts_with_capital(path.text) or (query.has_capital and is_short)
            if not is_name or len(query.word) > len(path.text) + 1:
                paths.append(path)
        return self.unless_unknown(query, paths) if paths else None

    def respelled_words(self, query: Query, found: list[FstPath]) -> list[FstPath]:
        """The readings by habit if they beat those `found`, or else the word as English."""
        best, word, respeller = lightest(found), query.word, self.respeller
        if not (starts_with_letter(word) and (best is None or self.guesser.is_doubtful(best))):
            return found
        text = query.simple or query.spellings[0].text
        limit = respeller.limit(word, text) if text else 0
        if best is not None and not best.flags & GUESS:
            limit = min(limit, best.cost)
        paths = respeller.by_habit(word, text, limit) if query.simple else []
        if not paths and (not query.simple or is_stretched(text)):
            paths = respeller.by_habit_in(word, query.spellings or unstretched(fold(word))[:1])
        if not paths and (copy := solid_copy(word, text)):
            paths = self.lookups.find(new_query(word, "", [copy]), self.lookups.attested, [])
        if word.isalnum() and word.isascii():
            rival = lightest(paths)
            fused = respeller.as_two_words(word, text, limit)
            if fused is not None and (rival is None or fused.cost < rival.cost + _FUSED):
                return [fused]
        if paths or best is None or not best.flags & GUESS or query.has_capital or not query.simple:
            return paths or found
        if self.guesser.looks_english(text, best):
            return [new_path(word, self.foreign, b"\0\0\0", self.habits.as_english(text), GUESS)]
        return (respeller.as_typo(text, best.cost) if best.text != word else None) or found

    # What the tiers share.

    def is_slang(self, path: FstPath) -> bool:
        """Whether it is a listed informal spelling, without a prefix."""
        return bool(path.flags & self.slang_style) and path.frame[0] == ROOT

    def is_informal(self, query: Query, path: FstPath) -> bool:
        """Whether a word has an informal affix or is common in chat, which names are not."""
        if (
            not path.flags & STYLE
            or path.text[0] < "a"
            or path.frame[len(path.frame) - 1] in self.clitics
        ):
            return False
        is_initials = len(query.word) < _SHORT_WORD and query.word.isupper()
        is_derived = len(path.frame) > len(self.unknown) or bool(path.flags & PRODUCTIVE)
        is_affixed = is_derived and len(query.word) >= _SHORTEST_AFFIXED
        return path.cost <= _FREQUENT_IN_CAPITALS or (is_affixed and not is_initials)

    def may_end_a_name(self, query: Query, best: FstPath) -> bool:
        """What looks like a clitic may be no clitic, unless the word is common: Makkah, Bisakah."""
        is_rare = best.cost > _NAME_LETTER * (len(query.word) + 2)
        return is_rare and self.knows_patterns and best.frame[len(best.frame) - 1] in self.clitics

    def unless_unknown(self, query: Query, paths: list[FstPath]) -> list[FstPath]:
        """Doubtful readings, with the whole word if that is likelier.

        Kemayoran is well formed but more likely a name, and mortal is not from portal.
        """
        best = lightest(paths)
        assert best is not None
        is_doubtful = query.has_capital or not standard_paths(paths)
        if not (is_doubtful and query.simple and self.guess) or best.flags & USER:
            return paths
        if self.knows_habits and not query.has_capital and self.is_slang(best):
            return paths
        whole = self.guesser.guesses(query, True).pop()
        if self.knows_habits and _is_likelier_a_name(query, best):
            whole = at_cost(whole, min(whole.cost, best.cost - 1))
        elif not (query.has_capital or best.flags & PRODUCTIVE):
            whole = at_cost(whole, whole.cost + _UNLISTED_WORD)
        elif self.knows_habits and self.is_informal(query, best):
            bonus = _INFORMAL_START // (2 if best.flags & PRODUCTIVE else 1)
            whole = at_cost(whole, whole.cost + bonus)
        return [*paths, whole] if stays_whole(query.word, whole, best, False) else paths


def _is_likelier_a_name(query: Query, path: FstPath) -> bool:
    """With capitals, a few letters are initials or a name, unless they are very common slang."""
    word = query.word
    if path.frame[0] != ROOT and path.text.istitle() and word.istitle() and word.isalpha():
        return True  # a name under an affix would have its own capital: Keita is not ke Ita
    if not (query.has_capital and path.flags & STYLE and len(word) < _SHORTEST_AFFIXED):
        return False
    if len(word) == 1:
        return True
    return path.cost > (_FREQUENT if word.istitle() else _FREQUENT_IN_CAPITALS)


def _names_first(word: str, paths: list[FstPath], best: FstPath) -> list[FstPath]:
    """A listed name with its capital comes before a common word: Medan, Malang."""
    ranked = []
    for path in paths:
        is_name = path is not best and path.text == word and not path.flags & STYLE
        ranked.append(at_cost(path, max(best.cost - 1, 0)) if is_name else path)
    return ranked


def _led_by(best: FstPath, paths: list[FstPath]) -> list[FstPath]:
    """The paths, with any that is only well formed behind the best word in use."""
    return [behind(best, path) if path.flags & PRODUCTIVE else path for path in paths]
