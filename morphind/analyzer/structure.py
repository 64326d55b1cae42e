"""A word's valence, sense, glosses and order of derivation, from the facts of its grammar."""

from collections.abc import Sequence
from functools import cached_property, partial
from operator import attrgetter

from morphind.analyzer.facts import DerivationStep, Facts, WordFacts
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import CLITICS, COPY, Affixes, word_class
from morphind.fst.layout import PRODUCTIVE

_NO_NOTES = WordFacts()
_TRANSITIVE_ROOT, _ALWAYS = "tr", "*"  # the conditions of rules/meanings.tsv that are no symbols


class Structure:
    """The host of a reading. `request` is its root and frame, and whether that is unlisted."""

    def __init__(
        self, facts: Facts, generator: Generator, request: tuple[str, bytes, bool]
    ) -> None:
        self._facts, self._generator = facts, generator
        notation = generator.notation
        self._spelling, frame, self._is_unlisted = request
        self._frame = frame.translate(None, notation.of_kind(*CLITICS, "subclass"))
        self._summary = notation.summary(self._frame)
        self._root = self._spelling.replace(" ", "")
        self._key = self._root + notation.symbols[word_class(frame)].name
        self._whole = frame
        self._affixes = _without_copy(self._summary.affixes)
        self._own = facts.words.get(notation.write(self._root, self._frame))
        notes = self._notes if self._summary.reduplication else self._own or _NO_NOTES
        self._steps = generator.steps_of(self._affixes, notes.prefix_is_last)

    @cached_property
    def _notes(self) -> WordFacts:
        """Those of the word's own line, or else of its headword's: membagi for dibagi."""
        if self._own or self._is_unlisted:
            return self._own or _NO_NOTES
        write, words = self._generator.notation.write, self._facts.words
        entries = self._generator.headword_forms(self._spelling, self._whole, False)
        found = (words.get(write(self._root, entry.frame)) for entry in entries)
        return next(filter(None, found), _NO_NOTES)

    def is_headword(self) -> bool:
        return self._notes.is_headword

    def is_transitive(self) -> bool:
        if self._notes.transitive is not None:
            return self._notes.transitive
        steps = [step for step, _ in self._steps]
        if self._is_unlisted and all(step.transitive is None for step in steps):
            return True  # as most new verbs are
        return self._facts.is_transitive(self._key, steps)

    def sense(self) -> str | None:
        return self._notes.sense or " / ".join(self._facts.senses.get(self._key, ())) or None

    def steps(self) -> list[str]:
        """A circumfix is one affix if it has a meaning of its own, as ke-an has and meN-kan not."""
        found = []
        for step, _ in reversed(self._steps):
            parts = [*(f"-{s}" for s in step.suffixes), *(f"{p}-" for p in step.prefixes[::-1])]
            found += [step.name] if step.name in self._facts.meanings else parts
        return found

    def derivation(self) -> list[str]:
        """The words in use between the root and this one, in their order."""
        affixes = self._summary.affixes
        earlier = [rest for _, rest in self._steps]
        if affixes != self._affixes:
            if self._in_use(self._affixes):  # berlari-lari is from berlari
                earlier.insert(0, self._affixes)
            elif earlier:  # kebarat-baratan is from no kebaratan
                earlier.append(((), (COPY,)))
        return [word for rest in reversed(earlier) if (word := self._in_use(rest))]

    def _in_use(self, affixes: Affixes) -> str | None:
        frames = self._generator.frames.get(affixes, {}).get(word_class(self._frame), ())
        paths = [
            path
            for frame in (frames if affixes != ((), ()) else ())
            for path in self._generator.exact_forms(self._spelling, frame, False)
            if not path.flags & PRODUCTIVE
        ]
        return min(paths, key=attrgetter("cost", "text")).text if paths else None

    def glosses(self, morphemes: Sequence[tuple[str, str, int, int]]) -> list[str]:
        """The gloss of each morpheme of the whole word."""
        before: list[str] = []
        after: list[str] = []
        for number, (step, _) in enumerate(self._steps):
            meaning = partial(self._meaning, self._conditions(step, is_last=number == 0))
            whole = meaning(step.name, "") if step.prefixes and step.suffixes else ""
            before += [whole or meaning(f"{form}-", form) for form in step.prefixes]
            after += [whole or meaning(f"-{form}", form) for form in reversed(step.suffixes)]
        meaning = partial(self._meaning, {_ALWAYS, *self._summary.symbols})
        glosses = []
        for form, kind, _, _ in morphemes:
            if kind in ("prefix", "infix", "suffix"):
                glosses.append(after.pop() if kind == "suffix" else before.pop(0))
            else:
                name = {"proclitic": f"{form}=", "enclitic": f"={form}", "reduplicant": COPY}
                glosses.append(meaning(name[kind], form) if kind in name else form)
        return glosses

    def _conditions(self, step: DerivationStep, is_last: bool) -> set[str]:
        """What holds at a step: its own affixes, the root, and at the last one the word's tag."""
        others = {s for s in self._summary.symbols if "+" in s or (s[0] == "_" and not is_last)}
        own = {*(f"{form}+" for form in step.prefixes), *(f"+{form}" for form in step.suffixes)}
        valence = [_TRANSITIVE_ROOT] if self._key in self._facts.transitive_roots else []
        return {_ALWAYS, *valence, *self._summary.symbols} - others | own

    def _meaning(self, conditions: set[str], morpheme: str, default: str) -> str:
        rows = self._facts.meanings.get(morpheme, [])
        named = [gloss for _, gloss in rows if gloss in self._notes.meanings]
        return [*named, *(gloss for when, gloss in rows if when in conditions), default][0]


def _without_copy(affixes: Affixes) -> Affixes:
    before, after = (tuple(form for form in side if form != COPY) for side in affixes)
    return before, after


def interlinear(kinds: Sequence[str], glosses: Sequence[str]) -> str:
    """Glosses joined by the Leipzig rules: - at an affix, = at a clitic and ~ at a copy."""
    marks = {
        "prefix": "{}-",
        "suffix": "-{}",
        "proclitic": "{}=",
        "enclitic": "={}",
        "infix": "<{}>",
    }
    text, is_after_root = "", False
    for kind, gloss in zip(kinds, glosses, strict=True):
        copy = "~{}" if is_after_root else "{}~"
        text += (copy if kind == "reduplicant" else marks.get(kind, "{}")).format(gloss)
        is_after_root = is_after_root or kind == "root"
    return text
