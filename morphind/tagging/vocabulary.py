"""The profile of each token, and of the words that its clitics would cut it into."""

from functools import lru_cache

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.memo import Memo
from morphind.tagging.profiles import Notes, Profile

HYPHENS = "-‐‑–"


class Vocabulary:
    def __init__(self, analyzer: Analyzer, notes: Notes) -> None:
        analyze = analyzer.analyze
        self.notes = notes
        self.profiles = Memo(lambda form: Profile(form, tuple(analyze(form)), notes), 50_000)
        self.profile = self.profiles.get
        self._clitic = lru_cache(1000)(lambda word: Profile(_form(word), (word,), notes, True))

    def parts(self, profile: Profile) -> tuple[Profile, ...]:
        """The host and clitics of the best reading that has any, without their hyphens."""
        if profile.parts is None:
            split = profile.split
            assert split is not None
            words = [word for word in split.words() if word.word]
            profile.parts = tuple(
                self._host(word, n > 0) if word.root == split.root else self._clitic(word)
                for n, word in enumerate(words)
            )
        return profile.parts

    def _host(self, reading: Analysis, is_bound: bool) -> Profile:
        """The profile that the word has by itself, unless a clitic changes how it is read."""
        host: Profile = self.profile(_form(reading))
        if is_bound or host.readings[0].root != reading.root:
            host = Profile(host.form, (reading,), self.notes)
            host.is_bound = is_bound
        return host


def _form(reading: Analysis) -> str:
    return reading.word.strip(HYPHENS) or reading.word
