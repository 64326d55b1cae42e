"""The profile of each token, and of the words that its clitics would cut it into."""

from functools import lru_cache, partial

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.memo import Memo
from morphind.tagging.profiles import Notes, Profile
from morphind.text.hyphens import HYPHENS, mended


class Vocabulary:
    def __init__(self, analyzer: Analyzer, notes: Notes) -> None:
        self.notes = notes
        self.profiles = Memo(partial(_profile, analyzer, notes), 50_000)
        self.profile = self.profiles.get
        self._clitic = lru_cache(1000)(lambda word: Profile(_form(word), (word,), notes, True))

    def parts(self, profile: Profile) -> tuple[Profile, ...]:
        """The host and clitics of the best reading that has any, without their hyphens."""
        if profile.parts is None:
            split = profile.split
            assert split is not None
            words, host = [word for word in split.words() if word.word], split.host
            profile.parts = tuple(
                self._host(word, n > 0) if word == host else self._clitic(word)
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


def _profile(analyzer: Analyzer, notes: Notes, token: str) -> Profile:
    form = mended(token, analyzer.is_known) if "\n" in token else token
    return Profile(form, tuple(analyzer.analyze(form)), notes)


def _form(reading: Analysis) -> str:
    return reading.word.strip(HYPHENS) or reading.word
