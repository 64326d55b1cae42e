# cython: language_level=3, annotation_typing=False
"""One reading of a word. Cython compiles this file with analysis.pxd."""

from typing import Any, Literal, NamedTuple

from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import CLITICS, Affixes, Summary, escaped
from morphind.analyzer.spelling import LONGEST_WORD, fold
from morphind.analyzer.structure import Structure, interlinear
from morphind.analyzer.user_lexicon import UserLexicon
from morphind.fst.layout import COST_SCALE, GUESS, PRODUCTIVE, STYLE, USER
from morphind.fst.walk import FstPath, new_path
from morphind.integrations import jupyter

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

Source = Literal["lexicon", "productive", "user", "guess"]
Level = Literal["morph", "clitic"]


class _Place(NamedTuple):
    form: str
    kind: str
    start: int
    end: int


class Morpheme(_Place):
    """A morpheme's underlying form, its kind, and its place in the word: word[start:end].

    The kinds are proclitic, prefix, infix, root, reduplicant, suffix and enclitic.
    """

    _reading: "tuple[Analysis, int] | None" = None  # and its number there

    @property
    def gloss(self) -> str | None:
        """Its part of the reading's gloss, such as PASS. A root is its own gloss."""
        glosses = self._reading and self._reading[0]._glosses()
        return glosses[self._reading[1]] if self._reading and glosses else None

    def moved(self, start: int, end: int) -> "Morpheme":
        morpheme = self._replace(start=start, end=end)
        morpheme._reading = self._reading
        return morpheme


@cython.no_gc
@cython.cclass
class Analysis:
    """One reading of a word. It is immutable, and `str()` gives its MorphInd notation.

    It holds the path that the word took through the grammar, and works out each field when asked.
    """

    __slots__ = ("_generator", "_known", "_path", "_user", "_word")

    def __init__(
        self, word: str, path: FstPath, generator: Generator, user: UserLexicon | None
    ) -> None:
        self._word = word
        self._path = path
        self._generator = generator
        self._user = user
        self._known: Summary | None = None

    @property
    def word(self) -> str:
        """The word as it was given."""
        return self._word

    @property
    def root(self) -> str:
        """The kata dasar: lower case, except for names and abbreviations."""
        return self._path.text

    @property
    def headword(self) -> str:
        """The dictionary entry, with no clitics, passive or plural: menulis for ditulisnya."""
        forms = self._generator.headword_forms(*self._request())
        if self.reduplication and (structure := self._structure()) and structure.is_headword():
            return self.host.standard
        return self.host._spelled_as([form.text for form in forms]) if forms else self.root

    @property
    def standard(self) -> str:
        """The standard spelling: mengambil for ngambil. An unlisted root is never respelled."""
        grammar = self._generator.grammar
        if self._path.flags & GUESS and grammar.has_facts:
            return self._spelled_as(self.forms(), self._word)
        if "-" in self._word and grammar.has_habits and self.clitics and not self.halves:
            *rest, last = self.words()  # a pronoun for God keeps its hyphen and capital: rahmat-Nya
            if len(rest) == 1 and last.word[0] == "-" and last.word.istitle():
                return rest[0].standard + last.word
        if self._path.flags & STYLE and grammar.has_facts:
            return self._generator.commonest_form(*self._request()) or self._word
        return self._spelled_as(self.forms())

    @property
    def is_standard(self) -> bool:
        """Whether the word was read without a rule or an entry for nonstandard spelling."""
        return not self._path.flags & STYLE

    def _spelled_as(self, forms: list[str], otherwise: str = "") -> str:
        """The one of several standard spellings that was typed, or else the commonest."""
        typed = fold(self._word[:LONGEST_WORD]).text
        for form in forms:
            if form.lower() == typed:  # and a name keeps its accents: José
                return self._word if form.istitle() and self._word.istitle() else form
        return otherwise or forms[0]

    @property
    def frame(self) -> str:
        """The analysis with * for its root, and with its subclass or pattern: *<n>{Name}_NSD."""
        return self._summary().written

    @property
    def symbols(self) -> tuple[str, ...]:
        """The symbols of the frame, as lexicons/root.lexc declares them: ('di+', '<v>', '_VSP')."""
        return self._summary().symbols

    @property
    def is_bare(self) -> bool:
        """Whether the word is its root alone, without an affix, a clitic or a copy."""
        before, after = self._summary().affixes
        return not (before or after)

    @property
    def is_unlisted_name(self) -> bool:
        """Whether an unknown word is left whole for its capital: Jamilah is not jam-i-lah."""
        return bool(self._path.flags & GUESS) and self.is_bare and self._word[0].isupper()

    @property
    def has_joined_preposition(self) -> bool:
        """Whether the word starts with a preposition that should stand apart: dirumah."""
        return self._summary().has_preposition

    @property
    def host(self) -> "Analysis":
        """The reading of the word without its clitics."""
        return self.words()[self._summary().proclitics]

    @property
    def clitics(self) -> tuple[str, ...]:
        """The underlying forms of the clitics: ('ku', 'nya') for kutulisnya."""
        return self._summary().clitics

    @property
    def affixes(self) -> Affixes:
        """The underlying morphs before and after the root, with clitics, and REDP for a copy."""
        return self._summary().affixes

    @property
    def tag(self) -> str:
        """The MorphInd tag of the word without its clitics, such as VSP."""
        return self._summary().tag

    @property
    def upos(self) -> str:
        """The Universal Dependencies part of speech."""
        return self._summary().upos

    @property
    def features(self) -> dict[str, str]:
        """The Universal Dependencies features, in a new dictionary."""
        return self._summary().features.copy()

    @property
    def reduplication(self) -> str | None:
        """The pattern of reduplication: root, word, reciprocal, partial, echo or None."""
        return self._summary().reduplication

    @property
    def morphemes(self) -> tuple[Morpheme, ...]:
        """The morphemes, in the order of the analysis."""
        found: list[Morpheme] = []
        for form, kind, start, end in self._spans():
            morpheme = Morpheme(
                self.root if kind in ("root", "reduplicant") else form, kind, start, end
            )
            morpheme._reading = self, len(found)
            found.append(morpheme)
        return tuple(found)

    @property
    def halves(self) -> tuple["Analysis", ...]:
        """The readings of two words that a hyphen joins, as in suami-istri, or else none."""
        return ()

    @property
    def transitive(self) -> bool | None:
        """Whether a verb takes an object, and None for other words. A passive is as its active."""
        structure = self._structure() if self.upos == "VERB" else None
        return structure.is_transitive() if structure else None

    @property
    def sense(self) -> str | None:
        """What the root means, if another root has its spelling: 'divide' for membagi."""
        structure = self._structure()
        return structure.sense() if structure else None

    @property
    def derivation(self) -> tuple[str, ...] | None:
        """The words from the root to this one, without clitics: hasil, berhasil, keberhasilan."""
        if not (structure := self._structure()):
            return None
        host = self.host
        last = [] if host.is_bare and not host.halves else [host.standard]
        return tuple(dict.fromkeys([self.root, *structure.derivation(), *last]))

    @property
    def steps(self) -> tuple[str, ...]:
        """The affixes in the order that they were added: ('ber-', 'ke-an') for keberhasilan."""
        structure = self._structure()
        return tuple(structure.steps()) if structure else ()

    @property
    def gloss(self) -> str | None:
        """The morphemes by the Leipzig rules: PASS-baca-APPL=3 for dibacakannya."""
        glosses = self._glosses()
        return interlinear([m.kind for m in self.morphemes], glosses) if glosses else None

    def _glosses(self) -> list[str] | None:
        structure = self._structure()
        return structure.glosses(self.morphemes) if structure else None

    def _structure(self) -> Structure | None:
        facts = self._generator.grammar.facts
        return Structure(facts, self._generator, self._request()) if facts else None

    def _spans(self) -> list[tuple[str, str, int, int]]:
        self._summary()  # checks the frame
        symbols, path = self._generator.notation.symbols, self._path
        spans: list[tuple[str, str, int, int]] = []
        end = len(self._word)
        for n in range(len(path.frame) - 1, -1, -1):
            _, kind, form, _, _ = symbols[path.frame[n]]
            start = path.cuts[n] if n else 0
            if kind == "infix":  # it lies inside the root, after the first letter
                spans[-1] = ("", "root", start, spans[-1][3])
                spans.append((form, kind, start + 1, start + 1 + len(form)))
            elif form or kind == "root":
                spans.append((form, kind, start, end))
                end = start
        spans.reverse()
        return spans

    @property
    def weight(self) -> float:
        """The negative log probability of the word with this reading."""
        return self._path.cost / COST_SCALE

    @property
    def source(self) -> Source:
        """What the reading rests on."""
        flags = self._path.flags
        if flags & USER:
            return "user"
        if flags & PRODUCTIVE:  # a new compound has both flags, since its root is not listed
            return "productive"
        return "guess" if flags & GUESS else "lexicon"

    def segments(self, level: Level = "morph") -> list[str]:
        """The word cut into morphs, or only at its clitics. The pieces join back into the word."""
        word = self._word
        cuts = {len(word)}
        for _, kind, start, end in self._spans():
            if level == "morph" or kind in CLITICS:
                cuts.add(start)
                cuts.add(end)
        pieces = []
        start = 0
        for end in sorted(cuts):
            if start < end:
                pieces.append(word[start:end])
            start = end
        return pieces

    def words(self) -> list["Analysis"]:
        """The readings of the host and of each clitic, as words of their own."""
        if not self._summary().clitics:
            return [self]
        notation, path, word = self._generator.notation, self._path, self._word
        kinds = [notation.symbols[number].kind for number in path.frame]
        first = kinds.count("proclitic")
        last = len(kinds) - kinds.count("enclitic")
        cuts = [0, *path.cuts[1:], len(word)]
        found = []
        for n in range(len(kinds)):
            if n == first:
                inner = bytes([cut - cuts[first] for cut in cuts[first:last]])
                part = new_path(path.text, path.frame[first:last], inner, path.cost, path.flags)
                piece = word[cuts[first] : cuts[last]]
            elif not first < n < last:
                part = _clitic_path(self._generator, path.frame[n])
                piece = word[cuts[n] : cuts[n + 1]]
            else:
                continue
            found.append(Analysis(piece, part, self._generator, self._user))
        return found

    def forms(self) -> list[str]:
        """The standard spellings of this analysis, commonest first."""
        paths = self._generator.exact_forms(*self._request())
        return list(dict.fromkeys(path.text for path in paths)) or [self._word]

    def _request(self) -> tuple[str, bytes, bool]:
        path = self._path
        spellings = self._user.spellings(path.text) if self._user and path.flags & USER else []
        root = next((root for root in spellings if root.replace(" ", "") == path.text), path.text)
        return root, path.frame, bool(path.flags & (USER | GUESS))

    def _summary(self) -> Summary:
        if self._known is None:
            summary = self._generator.notation.summary(self._path.frame)
            with cython.critical_section(self):  # without the GIL, it must be written only once
                self._known = self._known or summary
        return self._known

    def _identity(self) -> tuple[object, ...]:
        return self._word, self.root, self.frame, self.source, self.weight

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Analysis) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return self._write(self._path.text)

    def __format__(self, spec: str) -> str:
        """The notation. f"{analysis:lower}" has the root in lower case, as MorphInd writes it."""
        return self._write(self.root.lower()) if spec == "lower" else format(str(self), spec)

    def _write(self, root: str) -> str:
        summary = self._summary()
        return f"{summary.before}{root if root.isalpha() else escaped(root)}{summary.after}"

    def __repr__(self) -> str:
        return f"<Analysis {self._word!r}: {self}, {self.weight:g}, {self.source}>"

    def _repr_html_(self) -> str:
        return jupyter.analysis(self)

    def __reduce__(self) -> tuple[Any, ...]:
        path, generator = self._path, self._generator
        fields = (path.text, generator.notation.names(path.frame), path.cuts, path.cost, path.flags)
        return _restore, (self._word, generator, self._user, *fields)


def clitic_words(generator: Generator, kind: str) -> dict[str, Analysis]:
    """Each proclitic or enclitic as a word of its own, by its form."""
    notation = generator.notation
    forms = {notation.symbols[number].form: number for number in notation.of_kind(kind)}
    return {f: Analysis(f, _clitic_path(generator, n), generator, None) for f, n in forms.items()}


def _clitic_path(generator: Generator, number: int) -> FstPath:
    root, frame = generator.notation.clitic(number)
    return new_path(root, frame, bytes(len(frame)), 0, 0)


def _restore(
    word: str,
    generator: Generator,
    user: UserLexicon | None,
    root: str,
    names: list[str],
    cuts: bytes,
    cost: int,
    flags: int,
) -> Analysis:
    path = new_path(root, generator.notation.frame(names), cuts, cost, flags)
    return Analysis(word, path, generator, user)
