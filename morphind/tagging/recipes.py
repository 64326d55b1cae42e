"""The ways to make a lemma of a word. A model learns which one its treebank takes."""

from collections.abc import Iterator
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis

LABELS = r"(?:lower )?(?:root|form|headword|stem \d \d|pronoun .+ .+)"
_MOST_TRIMMED = 3


class Recipe(NamedTuple):
    """`kind` is root, form, headword, stem or pronoun, and a model stores it under its `label`.

    A stem is the word without its `first` and `last` morphemes. A pronoun turns one `form` into
    one `lemma`.
    """

    kind: str
    is_lower: bool = False
    first: int = 0
    last: int = 0
    form: str = ""
    lemma: str = ""

    @classmethod
    def of(cls, label: str) -> "Recipe":
        kind, *details = label.removeprefix("lower ").split(" ")
        recipe = cls(kind, label.startswith("lower "))
        if kind == "stem":
            return recipe._replace(first=int(details[0]), last=int(details[1]))
        if kind == "pronoun":
            return recipe._replace(form=details[0], lemma=" ".join(details[1:]))
        return recipe

    @property
    def label(self) -> str:
        details = {"stem": f" {self.first} {self.last}", "pronoun": f" {self.form} {self.lemma}"}
        return "lower " * self.is_lower + self.kind + details.get(self.kind, "")

    def applied(self, form: str, reading: Analysis) -> str | None:
        """The lemma of a word, if the recipe makes one of it."""
        lemma: str | None = form
        if self.kind == "root":
            lemma = reading.root
        elif self.kind == "headword":
            headword = reading.headword
            lemma = None if " " in headword else headword
        elif self.kind == "pronoun":
            lemma = self.lemma if self.form == form.lower() else None
        elif self.kind == "stem":
            lemma = _trimmed(reading, self.first, self.last)
        return lemma.lower() if lemma and self.is_lower else lemma


def recipes(reading: Analysis) -> Iterator[Recipe]:
    """The recipes but for pronouns, with the more general of two that agree first."""
    counts = range(min(len(reading.morphemes), _MOST_TRIMMED + 1))
    stems = [Recipe("stem", False, first, last) for first in counts for last in counts]
    for recipe in (Recipe("root"), Recipe("form"), Recipe("headword"), *stems):
        yield recipe._replace(is_lower=True)
        yield recipe


def _trimmed(reading: Analysis, first: int, last: int) -> str | None:
    morphemes = reading.morphemes
    kept = morphemes[first : max(0, len(morphemes) - last)]
    if not any(morpheme.kind == "root" for morpheme in kept):
        return None
    text = reading.word[kept[0].start : kept[-1].end].strip("-")
    # A nasal may have taken the first letter: meng-etahui gives ketahui.
    initial = kept[0].form[0]
    return text if text.lower().startswith(initial.lower()) else initial + text
