# cython: language_level=3, annotation_typing=False
"""The profile of each token, of its host and clitics, and of its plainer spellings.

Cython compiles this file with vocabulary.pxd.
"""

from functools import partial

from morphind.analyzer.analysis import Analysis, clitic_words
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.generation import Generator
from morphind.analyzer.memo import Memo
from morphind.tagging.profiles import Notes, Profile
from morphind.text.hyphens import HYPHENS, mended

_SMALL_WORDS = ("ADP", "CCONJ", "PRON")
_NOT_IN_NAMES = ("VERB", "ADJ", "ADV", "AUX", "PART", "PRON")


class Vocabulary:
    def __init__(self, analyzer: Analyzer, notes: Notes) -> None:
        self.analyzer, self.notes = analyzer, notes
        self.profiles = Memo(partial(_profile, analyzer, notes), 50_000)
        self.clitics: dict[tuple[str, str], Profile] = {}
        self.enclitics = clitic_words(Generator(analyzer.grammar), "enclitic")

    def profile(self, token: str) -> Profile:
        return self.profiles.get(token)  # type: ignore[no-any-return]

    def parts(self, profile: Profile) -> tuple[Profile, ...]:
        """The host and clitics of the best reading that has any, without their hyphens."""
        if profile.parts is None:
            split = profile.split
            assert split is not None
            words, host = split.words(), split.host
            profile.parts = tuple([
                self.host(word, n > 0) if word == host else self.clitic(word)
                for n, word in enumerate(words)
                if word.word
            ])  # fmt: skip
        return profile.parts

    def host(self, reading: Analysis, is_bound: bool) -> Profile:
        """The profile that the word has by itself, unless a clitic changes how it is read."""
        host = self.profile(_form(reading))
        if is_bound or host.readings[0].root != reading.root:
            return Profile(host.form, (reading,), self.notes)
        return host

    def clitic(self, reading: Analysis) -> Profile:
        key = reading.word, reading.root
        if key not in self.clitics:
            if len(self.clitics) > 1000:
                self.clitics = {}
            self.clitics[key] = Profile(_form(reading), (reading,), self.notes, True)
        return self.clitics[key]

    def respelled(self, profile: Profile, reading: Analysis, upos: str) -> tuple[Profile, Analysis]:
        """The standard twin of a word in one of its readings. A name or English has none.

        That of a pronoun which was typed apart from its host is the clitic.
        """
        if upos == "PRON" and not profile.is_clitic and profile.word in self.enclitics:
            clitic = self.enclitics[profile.word]
            return self.clitic(clitic), clitic
        if not reading.is_standard and (upos == reading.upos or upos not in ("NOUN", "PROPN", "X")):
            twin = self.profile(reading.standard)
            for other in twin.readings if " " not in twin.form else ():
                if other.root == reading.root and other.frame == reading.frame:
                    return twin, other
        return profile, reading

    def calmed(self, profiles: list[Profile]) -> list[Profile] | None:
        """If the sentence is a headline or is shouted, its words with their usual capitals."""
        if not _is_headline(profiles):
            return None
        return [p if p.is_clitic else self.profile(_usual_case(p)) for p in profiles]


def _is_headline(profiles: list[Profile]) -> bool:
    """Whether only the small words lack a capital, and it is no mere name: Bank Indonesia."""
    capitals, is_shouted, is_clause = 0, True, False
    for profile in profiles:
        first = profile.form[0]
        if first.isupper():
            is_clause = is_clause or (capitals > 0 and profile.readings[0].upos in _NOT_IN_NAMES)
            is_shouted = is_shouted and profile.form.isupper()
            capitals += 1
        elif first.islower() and not profile.is_clitic:
            if not capitals or profile.readings[0].upos not in _SMALL_WORDS:
                return False
            is_shouted = False
    return (capitals > 1 and is_shouted) or (capitals > 2 and is_clause)


def _usual_case(profile: Profile) -> str:
    best = profile.readings[0]
    if best.upos == "PROPN" and not best.clitics:
        return best.root
    return profile.form.title() if best.source == "guess" else profile.form.lower()


def _profile(analyzer: Analyzer, notes: Notes, token: str) -> Profile:
    form = mended(token, analyzer.is_known) if "\n" in token else token
    return Profile(form, tuple(analyzer.analyze(form)), notes)


def _form(reading: Analysis) -> str:
    return reading.word.strip(HYPHENS) or reading.word
