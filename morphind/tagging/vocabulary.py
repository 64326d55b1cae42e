"""The entry of each token, and of the words that its clitics would cut it into."""

from functools import lru_cache

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.memo import Memo
from morphind.tagging.entries import Entry, Notes

HYPHENS = "-‐‑–"


class Vocabulary:
    def __init__(self, analyzer: Analyzer, notes: Notes) -> None:
        analyze = analyzer.analyze
        self.notes = notes
        self.entries = Memo(lambda form: Entry(form, tuple(analyze(form)), notes), 50_000)
        self.entry = self.entries.get
        self._clitic = lru_cache(1000)(lambda word: Entry(_form(word), (word,), notes, True))

    def parts(self, entry: Entry) -> tuple[Entry, ...]:
        """The host and clitics of the best reading that has any, without their hyphens."""
        if entry.parts is None:
            split = entry.split
            assert split is not None
            words = [word for word in split.words() if word.word]
            entry.parts = tuple(
                self._host(word, n > 0) if word.root == split.root else self._clitic(word)
                for n, word in enumerate(words)
            )
        return entry.parts

    def _host(self, reading: Analysis, is_bound: bool) -> Entry:
        """The entry that the word has by itself, unless a clitic changes how it is read."""
        host: Entry = self.entry(_form(reading))
        if is_bound or host.readings[0].root != reading.root:
            host = Entry(host.form, (reading,), self.notes)
            host.is_bound = is_bound
        return host


def _form(reading: Analysis) -> str:
    return reading.word.strip(HYPHENS) or reading.word
