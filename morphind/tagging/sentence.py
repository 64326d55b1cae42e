# cython: language_level=3, annotation_typing=False
"""What tagging gives: sentences, their tokens and their words.

Cython compiles this file with sentence.pxd.
"""

from collections.abc import Callable, Iterator
from typing import Any

from morphind.analyzer.analysis import Analysis
from morphind.integrations import jupyter
from morphind.tagging.profiles import Profile

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython


@cython.no_gc
@cython.cclass
class Choice:
    """What follows from a word's tag. The choices for one word form a chain."""

    __slots__ = ("analysis", "columns", "feats", "lemma", "other", "record", "upos")

    def __init__(self, upos: str, analysis: Analysis, lemma: str, feats: str) -> None:
        self.upos = upos
        self.analysis = analysis
        self.lemma = lemma
        self.feats = feats
        self.columns = self.record = ""  # kept for the writers of CoNLL-U and JSON
        self.other: Choice | None = None


# For each token with several words, by its place: how many, and the readings that cut it so.
Splits = dict[int, tuple[int, tuple[Analysis, ...]]]


@cython.no_gc
@cython.cclass
class Word:
    """A syntactic word: a token, or the host or a clitic of one. It is text[start:end]."""

    __slots__ = ("_choose", "_form", "_profile", "_start", "_upos")

    _choose: Callable[[Profile, str], Choice]
    _profile: Profile
    _form: str
    _start: int
    _upos: str

    @property
    def form(self) -> str:
        return self._form

    @property
    def start(self) -> int:
        return self._start

    @property
    def end(self) -> int:
        return self._start + len(self._form)

    @property
    def upos(self) -> str:
        """The Universal Dependencies part of speech, in context."""
        return self._upos

    @property
    def analysis(self) -> Analysis:
        """The reading that best fits the context."""
        return self._choice().analysis

    @property
    def lemma(self) -> str:
        """The lemma, as deep as in the treebank that the model was trained on."""
        return self._choice().lemma

    @property
    def feats(self) -> str:
        """The features as CoNLL-U writes them, or the empty string."""
        return self._choice().feats

    @property
    def features(self) -> dict[str, str]:
        """The Universal Dependencies features, in a new dictionary."""
        feats = self._choice().feats
        return dict(pair.split("=", 1) for pair in feats.split("|")) if feats else {}

    @property
    def tag(self) -> str:
        """The MorphInd tag of the analysis, such as VSP."""
        return self._choice().analysis.tag

    def _choice(self) -> Choice:
        with cython.critical_section(self._profile):
            choice: Choice | None = self._profile.choice
        while choice is not None and choice.upos != self._upos:
            choice = choice.other
        if choice is None:
            choice = self._choose(self._profile, self._upos)
            with cython.critical_section(self._profile):
                choice.other = self._profile.choice
                self._profile.choice = choice
        return choice

    def _fields(self) -> tuple[str, int, str, Analysis, str, str]:
        return self._form, self._start, self._upos, self.analysis, self.lemma, self.feats

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Word) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, self._fields()

    def __repr__(self) -> str:
        return f"<Word {self._form!r}: {self._upos}, {self.lemma}, {self.analysis}>"


def new_word(form: str, start: int, profile: Profile, choose: Any) -> Word:
    """A word that has no UPOS yet."""
    word = Word.__new__(Word)
    word._form = form
    word._start = start
    word._profile = profile
    word._choose = choose
    return word


def _restore(form: str, start: int, upos: str, analysis: Analysis, lemma: str, feats: str) -> Word:
    profile = Profile(form, (), {})
    profile.choice = Choice(upos, analysis, lemma, feats)
    word = new_word(form, start, profile, None)
    word._upos = upos
    return word


@cython.no_gc
@cython.cclass
class Token:
    """A word as it is written, with its clitics. It is text[start:end]."""

    __slots__ = ("analysis", "end", "form", "space_after", "start", "words")

    analysis: Analysis
    end: int
    form: str
    space_after: str
    start: int
    words: tuple[Word, ...]

    @property
    def host(self) -> Word:
        """The word that is no clitic."""
        return self._host()

    def _host(self) -> Word:
        for word in self.words:
            if not word._profile.is_clitic:
                return word
        return self.words[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return _token, (self.form, self.words, self.analysis, self.space_after)

    def __repr__(self) -> str:
        return f"<Token {self.form!r}: {self.analysis}>"


def _token(form: str, words: tuple[Word, ...], analysis: Analysis, gap: str) -> Token:
    token = Token.__new__(Token)  # much faster than __init__ once compiled
    first = words[0]
    token.form = form
    token.start = first._start
    token.end = first._start + len(form)
    token.words = words
    token.analysis = analysis
    token.space_after = gap
    return token


@cython.no_gc
@cython.cclass
class Sentence:
    """A sequence of words. It is text[start:end]."""

    __slots__ = ("_gaps", "_splits", "_start", "_words")

    def __init__(
        self, words: tuple[Word, ...], gaps: tuple[str, ...], start: int, splits: Splits
    ) -> None:
        self._words = words
        self._gaps = gaps
        self._start = start
        self._splits = splits

    @property
    def words(self) -> list[Word]:
        return list(self._words)

    @property
    def tokens(self) -> list[Token]:
        return self._tokens()

    def _tokens(self) -> list[Token]:
        tokens = []
        at = 0
        for n in range(len(self._gaps)):
            token = self._token_from(at, n)
            tokens.append(token)
            at += len(token.words)
        return tokens

    def _token_at(self, n: int) -> Token:
        at = n
        for place, (count, _) in self._splits.items():
            at += count - 1 if place < n else 0
        return self._token_from(at, n)

    def _token_from(self, at: int, n: int) -> Token:
        """The nth token, whose first word is that `at` a place."""
        if self._splits and n in self._splits:
            count, readings = self._splits[n]
            words = self._words[at : at + count]
            form = "".join([part.form for part in words])
            return _token(form, words, _agreeing(readings, words), self._gaps[n])
        word = self._words[at]
        return _token(word._form, (word,), word._choice().analysis, self._gaps[n])

    @property
    def start(self) -> int:
        return self._start

    @property
    def end(self) -> int:
        return self._words[-1].end if self._words else self._start

    @property
    def text(self) -> str:
        text = "".join([part for t in self._tokens() for part in (t.form, t.space_after)])
        return text[: self.end - self.start]

    @property
    def space_after(self) -> str:
        return self._gaps[-1] if self._gaps else ""

    def __iter__(self) -> Iterator[Word]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __getitem__(self, index: Any) -> Any:
        return self._words[index]

    def _fields(self) -> tuple[tuple[Word, ...], tuple[str, ...], int, Splits]:
        return self._words, self._gaps, self._start, self._splits

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sentence) and self._fields() == other._fields()

    def __reduce__(self) -> tuple[Any, ...]:
        return Sentence, self._fields()

    def _repr_html_(self) -> str:
        return jupyter.sentence(self)

    def __repr__(self) -> str:
        return f"<Sentence {' '.join([f'{word.form}/{word.upos}' for word in self._words])}>"


def _agreeing(readings: tuple[Analysis, ...], words: tuple[Word, ...]) -> Analysis:
    """The reading of a whole token that its host was given."""
    chosen = [(word.analysis.root, word.tag) for word in words]
    return next((r for r in readings if (r.root, r.tag) in chosen), readings[0])
