# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""Collins' head-driven model: a phrase generates its head child, then its modifiers outwards.

Each choice is conditioned on less and less: the head word, its root, its affixes, its tag, and the
labels alone. Contexts and events are hashed, and stored models need them: see probes.py.
Cython compiles this file with collins.pxd.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from math import exp, log

from morphind.syntax.units import Unit
from morphind.tagging.linear import digest, mix

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

NOTHING = 0  # the label before the first modifier, and after the last
LEFT, RIGHT = 1, 2
_HEAD, _WORD = 3, 4
_CAUTION = 5  # how many counts each new kind of event is worth, in favour of backing off
_FLOOR = 1e-5
STEPS = 16  # a probability is stored as a byte: so many steps for each unit of its logarithm
_COST_BITS = 9


def label_key(label: str, is_tag: bool) -> int:
    """A label as this model knows it. ICON has PRN as a tag and as a phrase."""
    return digest(label, is_tag)


@cython.no_gc
@cython.cclass
class Phrase:
    """A hashed label, with the tag, root and affixes of its head word."""

    __slots__ = ("affixes", "label", "root", "tag")

    def __init__(self, label: int, tag: int, unit: Unit) -> None:
        self.label = label
        self.tag = tag
        self.root = unit.root
        self.affixes = unit.affixes


def new_phrase(label: int, head: Phrase) -> Phrase:
    """A phrase over its head child."""
    phrase = Phrase.__new__(Phrase)  # much faster than __init__ once compiled
    phrase.label, phrase.tag = label, head.tag
    phrase.root, phrase.affixes = head.root, head.affixes
    return phrase


class Events:
    """The log probabilities of the choices that make up a tree.

    Its table has the share of each event, and what each context leaves to the one below it. Each
    key is given by its gap from the one before, and each share by its cost.
    """

    def __init__(self, gaps: Sequence[int], costs: Sequence[int]) -> None:
        if len(gaps) != len(costs):
            raise ValueError("not a table of events")
        self.shares = array("d", [0, *[exp(-cost / STEPS) for cost in range(256)]])
        self.last = (1 << (3 * len(gaps) // 2 + 1).bit_length()) - 1
        self.slots = array("Q", [0]) * (self.last + 1)  # a key, then its cost plus one
        self.fill(gaps, costs)

    def fill(self, gaps: Sequence[int], costs: Sequence[int]) -> None:
        key = 0
        for n in range(len(gaps)):
            key = (key + gaps[n]) & 0xFFFFFFFF
            self.slots[self.slot(key)] = key << _COST_BITS | costs[n] + 1

    def slot(self, key: int) -> int:
        at = key & self.last
        while self.slots[at] and self.slots[at] >> _COST_BITS != key:
            at = (at + 1) & self.last
        return at

    def share(self, key: int) -> float:
        return self.shares[self.slots[self.slot(key)] & ((1 << _COST_BITS) - 1)]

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
        left = self.share(context)
        if not left:
            return below
        return self.share(mix(outcome, context)) + left * below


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
