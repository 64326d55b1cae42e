"""Suggests the words that a misspelled one may be meant for."""

from collections.abc import Callable, Sequence
from operator import attrgetter, itemgetter

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.generation import Generator
from morphind.analyzer.ranking import Reader
from morphind.analyzer.spelling import LONGEST_WORD, fold, with_copies
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE
from morphind.symbols import FOREIGN
from morphind.text.folding import in_case_of, solid
from morphind.text.tokens import is_word

MOST_SUGGESTIONS = 5

_OWN, _FUSED = 1, 3  # what a habit of chat adds to a weight, in text that is being corrected
_SHORTEST = 2  # letters
_SHORTEST_FOR_TWO = 5  # with fewer, two slips lead anywhere
_BEAM = 6 * COST_SCALE
_HEAVIEST = 38 * COST_SCALE  # what a suggestion may cost
_UNLISTED = 5 * COST_SCALE  # by how much a suggestion must beat a word that is well formed
_PLAUSIBLE = 26  # a weight at which no word two slips away is likelier

_cost = attrgetter("cost")


def is_right(reading: Analysis) -> bool:
    """Whether a word's best reading has a known root, and its standard spelling in any case."""
    if reading.source == "guess":
        return False
    if FOREIGN in reading.symbols and solid(reading.standard) == solid(reading.word):
        return True  # with or without its hyphens: meetingnya
    return reading.standard.lower() == fold(reading.word[:LONGEST_WORD]).text or (
        reading.standard == reading.word
    )


def suggestions(
    word: str,
    analyze: Callable[[str], Sequence[Analysis]],
    reader: Reader,
    generator: Generator,
    user: UserLexicon | None,
) -> tuple[str, ...]:
    """The standard spellings of its own readings, and of those a slip or two away, by weight."""
    word = word.strip()
    if len(word) > LONGEST_WORD or not any(map(str.isalpha, word)) or not is_word(word):
        return ()
    readings = analyze(word)
    is_well_formed = bool(readings) and is_right(readings[0])
    if reader.habits.english_word(word.lower()) or (
        is_well_formed and (readings[0].source != "productive" or readings[0].halves)
    ):
        return ()
    if is_well_formed:  # but not in use, so it may be a far commoner word all the same
        limit = round(readings[0].weight * COST_SCALE) - _UNLISTED
        paths = reader.habits.retyped(word.lower(), 1, limit, _BEAM, False)
        return _spellings(
            word, [Analysis("", p, generator, user) for p in sorted(paths, key=_cost)]
        )
    own = [r for r in readings if r.source != "guess" and not is_right(r)]
    found = [(r.weight + _OWN + _FUSED * bool(r.halves), r) for r in own]
    if own and not own[0].halves:  # a listed spelling, or one that only lacks a hyphen, is sure
        is_listed = generator.grammar.shortcuts.readings(word.lower(), False)
        if is_listed or own[0].source == "user" or solid(own[0].standard) == solid(word):
            return _spellings(word, own)
    for most, shortest in ((1, _SHORTEST), (2, _SHORTEST_FOR_TWO)):
        least = min(map(itemgetter(0), found), default=LONGEST_WORD)
        is_settled = most > 1 and least < _PLAUSIBLE
        if is_settled or len(word) < shortest:
            break
        limit = min(_HEAVIEST, round(least * COST_SCALE) + _BEAM)
        paths = [
            path
            for spelling in with_copies(fold(word))
            for path in reader.habits.retyped(spelling.text, most, limit, _BEAM, True)
        ]
        for path in sorted(paths, key=_cost)[: 2 * MOST_SUGGESTIONS]:
            reading = Analysis("", path, generator, user)
            found.append((reading.weight + _name_cost(word, reading), reading))
    return _spellings(word, [reading for _, reading in sorted(found, key=itemgetter(0))])


def _spellings(word: str, readings: list[Analysis]) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for reading in readings:
        spelling = in_case_of(word, reading.standard)
        if spelling.lower() not in ("", word.lower()):
            spellings.setdefault(spelling.lower(), spelling)
    return tuple(spellings.values())[:MOST_SUGGESTIONS]


def _name_cost(word: str, reading: Analysis) -> float:
    return 3 if word[0].islower() and not reading.root[0].islower() else 0
