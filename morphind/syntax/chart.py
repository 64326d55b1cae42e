# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""The head-driven chart parser. A tree's score mixes Collins' model with the network's odds.

The network's odds also prune the chart: they say which spans may be phrases, and which phrases may
be the children of each. Cython compiles this file with chart.pxd.
"""

from array import array
from itertools import accumulate
from operator import attrgetter, itemgetter

from morphind.syntax.collins import LEFT, NOTHING, RIGHT, Phrase, new_phrase
from morphind.syntax.model import ParserModel
from morphind.syntax.trees import Tree
from morphind.syntax.units import Unit

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

_COLLINS = 0.35  # the weight of the head-driven model, against 1 for the network
_BONUS = 0.35  # for each phrase, since that model prefers small trees
_BEAM = 3.5  # how far, in log odds, a choice may fall behind the network's best
_MOST_TAGS, _MOST_HEADS, _MOST_ITEMS = 2, 6, 2
_MOST_DOUBTFUL = 3  # phrases with odds against them, for each word
_IMPOSSIBLE = float("-inf")

_by_end, _by_score = attrgetter("end"), attrgetter("score")
_by_first, _by_odds = itemgetter(0), itemgetter(3)


@cython.no_gc
@cython.cclass
class Item:
    """A phrase or a tagged word, with the best way to build it around its head word.

    `odds` is what the network alone gives the best tree with this label on top.
    """

    __slots__ = ("end", "head", "left", "name", "odds", "phrase", "right", "score", "start")

    end: int
    head: "Item | None"
    left: "Modifiers | None"
    name: str
    odds: float
    phrase: Phrase
    right: "Modifiers | None"
    score: float
    start: int

    def tree(self) -> Tree:
        if self.head is None:
            return Tree(self.name, place=self.start)
        children = [*_outside_in(self.left), self.head, *reversed(_outside_in(self.right))]
        return Tree(self.name, tuple([child.tree() for child in children]))


@cython.no_gc
@cython.cclass
class Modifiers:
    """Those on one side of a head: the outermost `child`, and a pointer to the `inner` ones."""

    __slots__ = ("child", "inner", "label", "score")

    child: Item | None
    inner: "Modifiers | None"
    label: int
    score: float


def _item(name: str, phrase: Phrase, start: int, end: int, score: float) -> Item:
    item = Item.__new__(Item)  # much faster than __init__ once compiled
    item.name, item.phrase, item.start, item.end = name, phrase, start, end
    item.score, item.odds = score, 0
    item.head = item.left = item.right = None
    return item


def _modifiers(score: float, label: int, child: Item | None, inner: Modifiers | None) -> Modifiers:
    found = Modifiers.__new__(Modifiers)
    found.score, found.label, found.child, found.inner = score, label, child, inner
    return found


def _outside_in(modifiers: Modifiers | None) -> list[Item]:
    found = []
    while modifiers is not None and modifiers.child is not None:
        found.append(modifiers.child)
        modifiers = modifiers.inner
    return found


class Chart:
    """Its tables have a cell for each span, at `start * stride + end`."""

    def __init__(self, model: ParserModel, units: list[Unit]) -> None:
        self.model, self.events = model, model.events
        self.size = size = len(units)
        self.stride = size + 1
        self.verbs = array("i", [0, *accumulate([unit.is_verb for unit in units])])
        self.items: list[list[Item]] = [[] for _ in units]  # by their start
        tags, spans = model.network.scores([model.numbers(unit) for unit in units], -_BEAM)
        for place, scores in enumerate(tags):
            self.add_word(place, units[place], scores)
        self.labels: dict[tuple[int, int], list[tuple[float, int]]] = {}
        self.add_labels(spans)
        # The network's best odds for a span, without a phrase over all of it, and at all.
        self.inside, self.best = array("d", [0]) * self.stride**2, array("d", [0]) * self.stride**2
        self.find_bounds()

    def add_word(self, place: int, unit: Unit, scores: list[float]) -> None:
        top = max(scores)
        for _ in range(_MOST_TAGS):
            if (score := max(scores)) < top - _BEAM:
                break
            n = scores.index(score)
            scores[n] = _IMPOSSIBLE
            phrase = Phrase(self.model.tag_keys[n], self.model.tag_keys[n], unit)
            self.items[place].append(
                _item(self.model.tags[n], phrase, place, place + 1, score - top)
            )

    def add_labels(self, spans: list[tuple[int, int, int, float]]) -> None:
        spans.sort(key=_by_odds, reverse=True)
        likely = sum([span[3] > -_BONUS for span in spans]) + _MOST_DOUBTFUL * self.size
        for rank, (start, end, label, odds) in enumerate(spans):
            found = self.labels.setdefault((start, end), [])
            is_needed = end - start == self.size and not found
            if is_needed or (rank < likely and (not found or odds + _BEAM > found[0][0])):
                found.append((odds + _BONUS, label))

    def find_bounds(self) -> None:
        stride = self.stride
        for (start, end), labels in self.labels.items():
            self.best[start * stride + end] = max(0.0, labels[0][0]) if labels else 0.0
        for width in range(2, self.size + 1):
            for start in range(self.size - width + 1):
                end, odds = start + width, 0.0
                for cut in range(start + 1, end):
                    odds = max(
                        odds, self.best[start * stride + cut] + self.best[cut * stride + end]
                    )
                self.inside[start * stride + end] = odds
                self.best[start * stride + end] += odds

    def tree(self) -> Tree:
        """The best tree. Its leaves have the places of the units, and no words."""
        found: list[Item] = []
        widths = [(span[1] - span[0], span) for span, labels in self.labels.items() if labels]
        for _, (start, end) in sorted(widths, key=_by_first):
            children, found = self.children(start, end), []
            backwards = sorted(children, key=_by_end, reverse=True)
            for odds, label in self.labels[start, end]:
                found += self.phrases(children, backwards, start, end, odds, label)
            self.items[start] += found
        scores = [item.score + _COLLINS * self.events.head(NOTHING, item.phrase) for item in found]
        return found[scores.index(max(scores))].tree()

    def around(self, item: Item, start: int, end: int) -> float:
        """The network's best odds for a span that has an item directly under it."""
        before = self.best[start * self.stride + item.start]
        return before + item.odds + self.best[item.end * self.stride + end]

    def children(self, start: int, end: int) -> list[Item]:
        """The items that the network could have directly under this span, by their start."""
        least = self.inside[start * self.stride + end] - _BEAM
        found = []
        for place in range(start, end):
            items = self.items[place]
            for item in items:
                if item.end <= end and self.around(item, start, end) > least:
                    found.append(item)
        return found

    def phrases(
        self, children: list[Item], backwards: list[Item],
        start: int, end: int, odds: float, label: int,
    ) -> list[Item]:  # fmt: skip
        """The best items with this label, each with another head word or tag."""
        parent, name = self.model.label_keys[label], self.model.labels[label]
        heads = []
        for head in children:
            score = _COLLINS * self.events.head(parent, head.phrase)
            heads.append((score + self.around(head, start, end), score, head))
        heads.sort(key=_by_first, reverse=True)
        found: list[Item] = []
        for _, score, head in heads[:_MOST_HEADS]:
            left = self.side(parent, head, LEFT, backwards, start)
            right = self.side(parent, head, RIGHT, children, end)
            score += odds + head.score + left.score + right.score
            item = _item(name, new_phrase(parent, head.phrase), start, end, score)
            item.head, item.left, item.right = head, left, right
            item.odds = odds + self.inside[start * self.stride + end]
            _keep_best(found, item)
        if len(found) > 1:
            found.sort(key=_by_score, reverse=True)
        while len(found) > 1:
            item, other = found[0], found[len(found) - 1]
            if len(found) <= _MOST_ITEMS and other.score >= item.score - _BEAM / 2:
                break
            found.pop()
        return found

    def side(
        self, parent: int, head: Item, side: int, children: list[Item], edge: int
    ) -> Modifiers:
        """The best modifiers from the head out to one edge of the phrase."""
        origin = head.end if side == RIGHT else head.start
        # The best modifiers for each last label, by how far from the head they reach.
        paths: list[list[Modifiers] | None] = [None] * (abs(edge - origin) + 1)
        paths[0] = [_modifiers(0, NOTHING, None, None)]
        for child in children if origin != edge else ():
            near = child.start - origin if side == RIGHT else origin - child.end
            inners = paths[near] if near >= 0 else None
            if inners is None:
                continue
            far = near + child.end - child.start
            verb = self.verbs[child.start if side == RIGHT else child.end] != self.verbs[origin]
            reached = paths[far] = paths[far] or []
            for inner in inners:
                chance = self.events.modifier(
                    parent, head.phrase, side, inner.label, verb, child.phrase
                )
                _reach(reached, inner.score + (child.score + _COLLINS * chance), child, inner)
        best, verb = (
            _modifiers(_IMPOSSIBLE, NOTHING, None, None),
            self.verbs[edge] != self.verbs[origin],
        )
        for inner in paths[len(paths) - 1] or ():
            chance = self.events.modifier(parent, head.phrase, side, inner.label, verb, None)
            if inner.score + _COLLINS * chance > best.score:
                best.score = inner.score + _COLLINS * chance
                best.child, best.inner = inner.child, inner.inner
        return best


def _reach(reached: list[Modifiers], score: float, child: Item, inner: Modifiers) -> None:
    """Note a way to a place, unless one that ends in the same label is as good."""
    for other in reached:
        if other.label == child.phrase.label:
            if score > other.score:
                other.score, other.child, other.inner = score, child, inner
            return
    reached.append(_modifiers(score, child.phrase.label, child, inner))


def _keep_best(found: list[Item], item: Item) -> None:
    """Add an item, unless one with the same head word and tag is as good."""
    for n in range(len(found)):
        other = found[n]
        if other.phrase.root == item.phrase.root and other.phrase.tag == item.phrase.tag:
            if item.score > other.score:
                found[n] = item
            return
    found.append(item)
