"""Frequencies of roots, affixes and the like, from which productivity can be read."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.corpus.query import PerReading, Searcher, Wanted, lines_of, meanings
from morphind.errors import MorphindError
from morphind.functions import default_tagger
from morphind.tagging.tagger import Tagger
from morphind.text.tokens import is_word

Tally = Counter[tuple[str, str]]  # the tokens of each word, under each of its keys

_WORD_CLASS, UNLISTED = "upos", "unlisted"


class Count(NamedTuple):
    """`types` are the distinct words without their clitics, and `hapaxes` those that occur once."""

    key: str
    tokens: int
    types: int
    hapaxes: int

    @property
    def productivity(self) -> float:
        """The chance that the next token is a new word, by Baayen's measure."""
        return self.hapaxes / self.tokens


def _word(reading: Analysis) -> str:
    host = reading.host if reading.clitics else reading
    return (host.word if host.is_standard else host.standard).lower().strip("- ") or host.word


def _pattern(reading: Analysis) -> str:
    before, after = reading.host.affixes
    return "-".join([*before, "ROOT", *after])


def _unlisted(analyzer: Analyzer, reading: Analysis) -> list[str]:
    """The analysis of a derived word's dictionary entry, if that is well formed but not in use."""
    if reading.source != "productive" or reading.halves or reading.upos == "X":
        return []
    entries = (r for r in analyzer.analyze(reading.headword) if r.root == reading.root)
    entry = next(entries, None)
    is_new = entry and entry.source == "productive" and entry.is_standard and not entry.clitics
    if not (entry and is_new and not entry.is_bare and analyzer.is_known(entry.root)):
        return []
    return [f"{entry.word}\t{entry.frame.replace('*', entry.root)}"]


KEYS: dict[str, Callable[[Analysis], Sequence[str]]] = {
    "root": lambda reading: [reading.root],
    "headword": lambda reading: [_word(reading) if reading.is_bare else reading.headword],
    "word": lambda reading: [_word(reading)],
    "affix": lambda reading: [] if reading.is_bare else [*dict.fromkeys(reading.steps)],
    "pattern": lambda reading: [_pattern(reading)],
    "meaning": meanings,
    "reduplication": lambda reading: [*filter(None, [reading.reduplication])],
    "clitic": lambda reading: reading.clitics,
    "source": lambda reading: [reading.source],
}
CHOICES = (*KEYS, _WORD_CLASS, UNLISTED)


def _entries(analyzer: Analyzer, by: str, reading: Analysis) -> list[tuple[str, str]]:
    if not (reading.word.isalpha() or is_word(reading.word)):
        return []
    if by == UNLISTED:
        return [(key, _word(reading)) for key in _unlisted(analyzer, reading)]
    return [(key, _word(reading)) for key in (KEYS[by](reading) if by in KEYS else [""])]


class Tallier:
    def __init__(self, searcher: Searcher, by: str) -> None:
        if by not in CHOICES:
            raise MorphindError(f"cannot count by {by!r}; choose from {', '.join(CHOICES)}")
        self._searcher, self._is_by_class = searcher, by == _WORD_CLASS
        self._entries = PerReading(partial(_entries, searcher.tagger.analyzer, by))

    def tally(self, lines: Iterable[str]) -> Tally:
        tokens = (token for line in lines for token in self._searcher.tokens(line))
        entries = self._entries
        if self._is_by_class:
            return Counter((t.host.upos, word) for t in tokens for _, word in entries(t.analysis))
        return Counter(entry for token in tokens for entry in entries(token.analysis))


def counts(tally: Tally) -> list[Count]:
    """Commonest first."""
    by_key = defaultdict(list)
    for (key, _), tokens in tally.items():
        by_key[key].append(tokens)
    rows = [Count(key, sum(own), len(own), own.count(1)) for key, own in by_key.items()]
    return sorted(rows, key=lambda row: (-row.tokens, row.key))


def count(
    text: str | Iterable[str], by: str = "root", *, tagger: Tagger | None = None, **query: Any
) -> list[Count]:
    """The frequencies in a text, or in its lines, of the words that have all that `query` names."""
    searcher = Searcher(tagger or default_tagger(), Wanted(**query))
    return counts(Tallier(searcher, by).tally(lines_of(text)))
