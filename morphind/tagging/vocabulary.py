"""The entry of each token, and of the words that its clitics would cut it into."""

from functools import lru_cache

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.memo import Memo
from morphind.tagging.entries import Entry

HYPHENS = "-‐‑–"


class Vocabulary:
    def __init__(self, analyzer: Analyzer) -> None:
        analyze = analyzer.analyze
        self.entry = Memo(lambda form: Entry(form, analyze(form)), 50_000).get
        self._clitic = lru_cache(1000)(lambda reading: Entry(_form(reading), [reading], True))

    def parts(self, entry: Entry) -> list[Entry]:
        """The host and clitics of the best reading that has any, without their hyphens."""
        if entry.parts is None:
            split = entry.split
            assert split is not None
            entry.parts = [
                self._host(word) if word.root == split.root else self._clitic(word)
                for word in split.words()
                if word.word
            ]
        return entry.parts

    def _host(self, reading: Analysis) -> Entry:
        """The entry that the word has by itself, unless the clitic changes its root."""
        alone: Entry = self.entry(_form(reading))
        return alone if alone.readings[0].root == reading.root else Entry(alone.form, [reading])


def _form(reading: Analysis) -> str:
    return reading.word.strip(HYPHENS) or reading.word
