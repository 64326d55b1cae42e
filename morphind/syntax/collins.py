# cython: language_level=3, annotation_typing=False
"""Collins' head-driven model: a phrase generates its head child, then its modifiers outwards.

Each choice is conditioned on less and less: the head word, its root, its affixes, its tag, and the
labels alone. Contexts and events are hashed, and stored models need them: see probes.py.
Cython compiles this file with collins.pxd.
"""

from collections import Counter
from math import log

from morphind.syntax.units import Unit
from morphind.tagging.linear import digest, mix

NOTHING = 0  # the label before the first modifier, and after the last
LEFT, RIGHT = 1, 2
_HEAD, _WORD = 3, 4
_CAUTION = 5  # how many counts each new kind of event is worth, in favour of backing off
_FLOOR = 1e-5


def label_key(label: str, is_tag: bool) -> int:
    """A label as this model knows it. ICON has PRN as a tag and as a phrase."""
    return digest(label, is_tag)


class Phrase:
    """A hashed label, with the tag, root and affixes of its head word."""

    __slots__ = ("affixes", "label", "root", "tag", "unit")

    def __init__(self, label: int, tag: int, unit: Unit) -> None:
        self.label = label
        self.tag = tag
        self.unit = unit
        self.root = unit.root
        self.affixes = unit.affixes


class Events:
    """The log probabilities of the choices that make up a tree.

    `table` has the share of each event, and what each context leaves to the one below it.
    """

    def __init__(self, table: dict[int, float]) -> None:
        self.table = table

    def head(self, parent: int, head: Phrase) -> float:
        context = mix(_HEAD, parent)
        return log(self.lexical(context, head, head.label, self.given(context, head.label, _FLOOR)))

    def modifier(
        self, parent: int, head: Phrase, side: int, last: int, verb: bool, child: Phrase | None
    ) -> float:
        """The next modifier, or none. Its distance is the label before, and any verb passed."""
        kind = NOTHING if child is None else mix(child.label, child.tag)
        phrase = mix(side, parent)
        distant = mix(mix(mix(phrase, head.label), last), verb)
        chance = self.given(mix(phrase, last ^ 1), kind, self.given(phrase, kind, _FLOOR))
        chance = self.lexical(distant, head, kind, self.given(distant, kind, chance))
        if child is not None:  # the network chose its tag, so its root counts only as odds
            anywhere = self.given(mix(_WORD, child.tag), child.root, _FLOOR)
            place = mix(mix(phrase, kind), head.tag)
            here = self.given(place, child.root, anywhere)
            chance *= self.given(mix(place, head.root), child.root, here) / anywhere
        return log(chance)

    def lexical(self, context: int, head: Phrase, outcome: int, chance: float) -> float:
        tagged = mix(context, head.tag)
        chance = self.given(mix(tagged, head.affixes), outcome, self.given(tagged, outcome, chance))
        rooted = mix(tagged, head.root)
        return self.given(mix(rooted, head.affixes), outcome, self.given(rooted, outcome, chance))

    def given(self, context: int, outcome: int, below: float) -> float:
        """P(outcome | context), smoothed with its probability in a wider context."""
        left = self.table.get(context, 0.0)
        if not left:
            return below
        share = self.table.get(mix(outcome, context), 0.0)
        return share + left * below


class Counts(Events):
    """Counts the events that it is asked about."""

    def __init__(self) -> None:
        self.seen: Counter[tuple[int, int]] = Counter()

    def given(self, context: int, outcome: int, below: float) -> float:
        self.seen[context, outcome] += 1
        return below

    def estimates(self) -> dict[int, float]:
        """The table, by Witten-Bell smoothing."""
        totals: Counter[int] = Counter()
        kinds = Counter([context for context, _ in self.seen])
        for (context, _), count in self.seen.items():
            totals[context] += count
        table = {}
        for (context, outcome), count in self.seen.items():
            if totals[context] > 2:  # rarer contexts are most of the table, and change little
                whole = totals[context] + _CAUTION * kinds[context]
                table[context] = _CAUTION * kinds[context] / whole
                table[mix(outcome, context)] = count / whole
        return table
