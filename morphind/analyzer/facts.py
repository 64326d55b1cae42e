"""What a grammar knows of words beyond their form: valence, senses, meanings and derivation."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from morphind.analyzer.notation import Affixes


class DerivationStep(NamedTuple):
    """Affixes that are added at once: a row of rules/steps.tsv. `inner` follows the prefixes."""

    prefixes: tuple[str, ...]
    suffixes: tuple[str, ...]
    inner: str = ""
    transitive: bool | None = None  # None leaves it to the root

    @property
    def name(self) -> str:
        return f"{'-'.join(self.prefixes)}-{'-'.join(self.suffixes)}"

    def rest(self, affixes: Affixes) -> Affixes | None:
        """The affixes of the word before this step, if a word with these can end in it."""
        before, after = affixes
        first, last = len(self.prefixes), len(after) - len(self.suffixes)
        fits = before[:first] == self.prefixes and last >= 0 and after[last:] == self.suffixes
        if not fits or (self.inner and before[first : first + 1] != (self.inner,)):
            return None
        return before[first:], after[:last]


class WordFacts(NamedTuple):
    """The notes on a line of lexicons/derivations.tsv."""

    transitive: bool | None = None
    meanings: Sequence[str] = ()
    sense: str = ""
    prefix_is_last: bool = False  # berpakaian is ber- on pakaian, and no ber-an
    is_headword: bool = False  # laki-laki is no plural of laki


class Facts(NamedTuple):
    """Roots are keyed as `bagi<v>`, and words by their notation, without subclass or clitics."""

    steps: list[DerivationStep]
    meanings: dict[str, list[tuple[str, str]]]  # for each morpheme: when, and the gloss then
    transitive_roots: frozenset[str]
    senses: dict[str, list[str]]
    words: dict[str, WordFacts]

    def dump(self) -> Any:
        return {**self._asdict(), "transitive_roots": sorted(self.transitive_roots)}

    @classmethod
    def load(cls, data: Any) -> "Facts":
        return cls(
            [DerivationStep(tuple(a), tuple(b), *rest) for a, b, *rest in data["steps"]],
            {name: [(when, str(g)) for when, g in rows] for name, rows in data["meanings"].items()},
            frozenset(data["transitive_roots"]),
            {root: list(map(str, senses)) for root, senses in data["senses"].items()},
            {word: WordFacts(*notes) for word, notes in data["words"].items()},
        )

    def steps_of(
        self, affixes: Affixes, prefix_is_last: bool
    ) -> list[tuple[DerivationStep, Affixes]]:
        """The steps that make a word, the last one first, each with the affixes before it."""
        found: list[tuple[DerivationStep, Affixes]] = []
        while affixes != ((), ()):
            before, after = affixes
            alone = DerivationStep(before[:1], () if before else after[-1:])
            for step in (*self.steps, alone):
                is_excluded = prefix_is_last and not found and before and step.suffixes
                if not is_excluded and (rest := step.rest(affixes)) is not None:
                    found.append((step, rest))
                    affixes = rest
                    break
        return found

    def is_transitive(self, root: str, steps: Sequence[DerivationStep]) -> bool:
        """The default for a verb: that of its last step that says, or else its root's."""
        said = (step.transitive for step in steps if step.transitive is not None)
        return next(said, root in self.transitive_roots)
