"""The words of a text that a linguist asks for."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from morphind.analyzer.analysis import Analysis, Source
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.notation import CLITICS
from morphind.errors import MorphindError, as_texts
from morphind.tagging.profiles import TAGS
from morphind.tagging.sentence import Token
from morphind.tagging.tagger import Tagger

ANY = "any"
_MOST_KEPT = 100_000

_Value = TypeVar("_Value")


class Wanted(NamedTuple):
    """A word must have all that is given. `reduplication` and `clitic` may be "any"."""

    root: str | None = None
    affix: str | None = None
    meaning: str | None = None
    reduplication: str | None = None
    clitic: str | None = None
    upos: str | None = None
    transitive: bool | None = None
    source: str | None = None

    def checked(self, analyzer: Analyzer) -> "Wanted":
        """The query in the grammar's own spelling. A value that no word can have is refused."""
        notation, facts = analyzer.grammar.notation, analyzer.grammar.facts

        def forms(*kinds: str) -> list[str]:
            return [notation.symbols[number].form for number in notation.of_kind(*kinds)]

        prefixes, suffixes = forms("prefix", "infix"), forms("suffix")
        pairs = [f"{prefix}-{suffix}" for prefix in prefixes for suffix in suffixes]
        affixes = [*(f"{prefix}-" for prefix in prefixes), *(f"-{suffix}" for suffix in suffixes)]
        pairs += [step.name for step in facts.steps] if facts else []
        affixes += [pair for pair in pairs if facts and pair in facts.meanings]
        meanings = [gloss for rows in facts.meanings.values() for _, gloss in rows] if facts else []
        return self._replace(
            root=self.root and self.root.lower().replace(" ", ""),
            affix=_chosen("affix", self.affix, affixes, pairs),
            meaning=_chosen("meaning", self.meaning, meanings),
            reduplication=_chosen("pattern", self.reduplication, [ANY, *forms("reduplicant")]),
            clitic=_chosen("clitic", self.clitic, [ANY, *forms(*CLITICS)]),
            upos=_chosen("word class", self.upos, TAGS),
            source=_chosen("source", self.source, get_args(Source)),
        )

    def fits(self, reading: Analysis) -> bool:
        """All but the word class, which is the token's own."""
        return (
            (not self.root or self.root in (r.root.lower() for r in (reading, *reading.halves)))
            and (not self.source or self.source == reading.source)
            and _has(self.reduplication, filter(None, [reading.reduplication]))
            and _has(self.clitic, reading.clitics)
            and (not self.affix or _has_affix(reading, self.affix))
            and (not self.meaning or self.meaning in meanings(reading))
            and (self.transitive is None or self.transitive is reading.transitive)
        )


def _chosen(what: str, text: str | None, known: Iterable[str], more: Iterable[str] = ()) -> Any:
    """Capitals and the hyphen of a lone affix may be left out."""
    if text is None:
        return None
    known = list(dict.fromkeys(known))
    for plain in (str.lower, lambda name: name.lower().strip("-=")):
        for name in (*known, *more):
            if plain(name) == plain(text.strip()):
                return name
    raise MorphindError(f"there is no {what} {text!r}; choose from {', '.join(known)}")


def _has(wanted: str | None, found: Iterable[str]) -> bool:
    return not wanted or any(wanted in (ANY, one) for one in found)


def _has_affix(reading: Analysis, affix: str) -> bool:
    """The -an of ke-an is no suffix. A prefix and a suffix may be asked for together: meN-kan."""
    *prefixes, suffix = affix.split("-")
    before, after = reading.affixes
    if not (reading.halves or ({*prefixes} - {""} <= {*before} and suffix in ("", *after))):
        return False  # which is far quicker to see
    steps = reading.steps
    parts = {*(f"{prefix}-" for prefix in prefixes), f"-{suffix}"} - {"-"}
    return affix in steps or parts <= set(steps)


def meanings(reading: Analysis) -> list[str]:
    """The glosses of a word's affixes, copy and clitics, once each."""
    morphemes = () if reading.is_bare and not reading.halves else reading.morphemes
    return [*dict.fromkeys(m.gloss for m in morphemes if m.kind != "root" and m.gloss)]


class PerReading(Generic[_Value]):
    """Remembers a function of readings. The tagger gives the same object for the same reading."""

    def __init__(self, function: Callable[[Analysis], _Value]) -> None:
        self._function = function
        self._kept: dict[int, tuple[_Value, Analysis]] = {}  # the reading keeps its id in use

    def __call__(self, reading: Analysis) -> _Value:
        kept = self._kept.get(id(reading))
        if kept is None:
            if len(self._kept) >= _MOST_KEPT:
                self._kept = {}
            kept = self._kept[id(reading)] = self._function(reading), reading
        return kept[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return PerReading, (self._function,)


class Searcher:
    """Tags each line by itself, and gives the tokens that a query asks for."""

    def __init__(self, tagger: Tagger, query: Wanted) -> None:
        self.tagger, self.query = tagger, query.checked(tagger.analyzer)
        self._is_about_readings = query._replace(upos=None) != Wanted()
        self._fits = PerReading(self.query.fits)

    def tokens(self, line: str) -> list[Token]:
        tokens = [token for sentence in self.tagger.tag(line) for token in sentence.tokens]
        if self._is_about_readings:
            tokens = [token for token in tokens if self._fits(token.analysis)]
        if upos := self.query.upos:
            tokens = [token for token in tokens if token.host.upos == upos]
        return tokens


def lines_of(text: str | Iterable[str]) -> Iterable[str]:
    """The lines of a text, an open file or a list."""
    lines = text.split("\n") if isinstance(text, str) else as_texts(text, "lines")
    return (line.rstrip("\r\n") for line in lines)
