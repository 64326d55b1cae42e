"""What a word becomes under each scheme. A scheme is data, which preparing.py applies."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple, get_args

from morphind.analyzer.analysis import Analysis, Level

Form = Literal["surface", "underlying", "root", "headword", "factors"]
FEATURES = ("number", "voice", "person", "negation")


@dataclass(frozen=True)
class Scheme:
    """A way to rewrite words.

    `form` is what is written for a word. Its surface or underlying form is cut at `level`, unless
    the word is in `whole`, in lower case. Beside a root or headword, the features in `attach` stay
    on the word, those in `detach` become words, and the others go. Each piece keeps `length`
    characters.
    """

    form: Form = "surface"
    level: Level | None = None
    whole: frozenset[str] = frozenset()
    attach: tuple[str, ...] = ()
    detach: tuple[str, ...] = ()
    length: int | None = None

    def __post_init__(self) -> None:
        for value, known in (
            (self.form, get_args(Form)),
            (self.level or "morph", get_args(Level)),
            *((feature, FEATURES) for feature in (*self.attach, *self.detach)),
        ):
            if value not in known:
                raise ValueError(f"{value!r} is not one of {', '.join(known)}")
        if both := [feature for feature in self.attach if feature in self.detach]:
            raise ValueError(f"{both[0]} cannot both stay attached and become a word")
        if (self.attach or self.detach) and self.form not in ("root", "headword"):
            raise ValueError("only a scheme of lemmas has features to attach or detach")
        if self.form == "underlying" and self.level != "morph":
            raise ValueError("only a scheme of morphs has underlying forms")
        if self.length is not None and self.length < 1:
            raise ValueError("a word cannot be truncated to less than one character")

    @property
    def needs_context(self) -> bool:
        """Cuts ignore the context, so that a word is cut alike in training and in testing."""
        return self.form not in ("surface", "underlying")

    @property
    def is_reversible(self) -> bool:
        return not self.needs_context and self.length is None


SCHEMES = {
    "words": Scheme(),
    "clitics": Scheme(level="clitic"),
    "morphs": Scheme(level="morph"),
    "lemmas": Scheme("root"),
    "modified-lemmas": Scheme("root", attach=FEATURES),
    "pseudowords": Scheme("root", detach=FEATURES),
    "combined": Scheme("root", attach=("number", "voice"), detach=("person", "negation")),
    "truncate": Scheme(length=6),
    "factors": Scheme("factors"),
}


def named(scheme: str | Scheme) -> Scheme:
    if isinstance(scheme, Scheme):
        return scheme
    if scheme not in SCHEMES:
        raise ValueError(f"a scheme is one of {', '.join(SCHEMES)}, not {scheme!r}")
    return SCHEMES[scheme]


class Pieces(NamedTuple):
    """A word's base, which is the piece that has its root, and the pieces on each side."""

    before: tuple[str, ...]
    base: str
    after: tuple[str, ...]

    def in_order(self) -> list[str]:
        return [*self.before, self.base, *self.after]


def base_place(reading: Analysis, cut: list[str]) -> int:
    """Which of a word's surface pieces holds the end of its root."""
    if not reading.affixes[0]:
        return 0
    root_end = next(morpheme.end for morpheme in reading.morphemes if morpheme.kind == "root")
    return sum(end < root_end for end in accumulate(map(len, cut)))


def underlying(reading: Analysis, keep_capital: bool) -> Pieces:
    """The morphs before the sound rules. The word's capital goes to the first."""
    before, after = reading.affixes
    morphs = [*before, reading.root]
    if keep_capital and reading.word[0].isupper():
        morphs[0] = capitalized(morphs[0])
    return Pieces(tuple(morphs[:-1]), morphs[-1], after)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def lemmas(reading: Analysis, scheme: Scheme, lower: bool) -> list[str]:
    """The lemma and its features. A clitic that is no pronoun is a word of its own."""
    words = reading.words()
    host = reading.host
    at = words.index(host) if words[1:] else 0
    lemma = host.root if scheme.form == "root" else host.headword
    parts = [("clitic", word.root) for word in words]
    for n, word in enumerate(words):
        if "Person" in word.features:
            parts[n] = "person", f"PER{word.features['Person']}"
    parts[at : at + 1] = _features(host, lemma.lower() if lower else lemma, scheme)
    attached = "".join([f"_{text}" for kind, text in parts if kind in scheme.attach])
    return [
        text + attached if kind == "lemma" else text
        for kind, text in parts
        if kind in ("lemma", "clitic", *scheme.detach)
    ]


def _features(host: Analysis, lemma: str, scheme: Scheme) -> list[tuple[str, str]]:
    """The lemma among the features that its affixes and its copy express, in their order."""
    features = host.features
    parts = [("lemma", lemma)]
    if features.get("Voice") == "Pass":
        parts.insert(0, ("voice", "PASS"))
    if features.get("Polarity") == "Neg" and host.upos != "PART" and scheme.form == "root":
        parts.insert(0, ("negation", "NEG"))  # a headword keeps its own
    if features.get("Number") == "Plur" and host.reduplication:
        parts.append(("number", "PLUR"))
    return parts
