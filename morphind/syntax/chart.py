"""The head-driven chart parser. A tree's score mixes Collins' model with the network's odds.

The network's odds also prune the chart: they say which spans may be phrases, and which phrases may
be the children of each.
"""

import heapq
import math
from collections import defaultdict
from itertools import accumulate
from operator import add, attrgetter
from typing import NamedTuple

from morphind.syntax.collins import LEFT, NOTHING, RIGHT, Phrase
from morphind.syntax.model import ParserModel
from morphind.syntax.trees import Tree
from morphind.syntax.units import Unit

_COLLINS = 0.35  # the weight of the head-driven model, against 1 for the network
_BONUS = 0.35  # for each phrase, since that model prefers small trees
_BEAM = 3.5  # how far, in log odds, a choice may fall behind the network's best
_MOST_TAGS, _MOST_HEADS, _MOST_ITEMS = 2, 6, 2
_MOST_DOUBTFUL = 3  # phrases with odds against them, for each word


class Item(NamedTuple):
    """A phrase or a tagged word, with the best way to build it around its head word."""

    score: float
    start: int
    end: int
    phrase: Phrase
    tree: Tree
    odds: float  # what the network alone gives the best tree with this label on top


Modifiers = tuple[float, tuple[Tree, ...]]

_score = attrgetter("score")


class Chart:
    def __init__(self, model: ParserModel, units: list[Unit]) -> None:
        self.model = model
        self.size = size = len(units)
        self.verbs = [0, *accumulate(unit.is_verb for unit in units)]
        self.items: list[list[Item]] = [[] for _ in units]  # by their start
        tags, spans = model.network.scores([model.numbers(unit) for unit in units], -_BEAM)
        for place, scores in enumerate(tags):
            self._add_word(place, units[place], scores)

        self.labels: dict[tuple[int, int], list[tuple[float, int]]] = defaultdict(list)
        spans.sort(key=lambda span: -span[3])
        likely = sum(odds > -_BONUS for *_, odds in spans) + _MOST_DOUBTFUL * size
        for rank, (start, end, label, odds) in enumerate(spans):
            found = self.labels[start, end]
            is_needed = end - start == size and not found
            if is_needed or (rank < likely and (not found or odds + _BEAM > found[0][0])):
                found.append((odds + _BONUS, label))
        self.inside, self.best = self._bounds()

    def _add_word(self, place: int, unit: Unit, scores: list[float]) -> None:
        top = max(scores)
        for n in heapq.nlargest(_MOST_TAGS, range(len(scores)), key=scores.__getitem__):
            if scores[n] >= top - _BEAM:
                name = self.model.tags[n]
                phrase = Phrase(self.model.tag_keys[n], self.model.tag_keys[n], unit)
                item = Item(scores[n] - top, place, place + 1, phrase, Tree(name, place=place), 0)
                self.items[place].append(item)

    def _bounds(self) -> tuple[list[list[float]], list[list[float]]]:
        """For each span, the network's best odds without a phrase over all of it, and at all."""
        inside, best, by_end = ([[0.0] * (self.size + 1) for _ in self.verbs] for _ in range(3))
        for width in range(1, self.size + 1):
            for start in range(self.size - width + 1):
                end = start + width
                halves = best[start][start + 1 : end], by_end[end][start + 1 : end]
                inside[start][end] = odds = max(map(add, *halves), default=0.0)
                if labels := self.labels.get((start, end)):
                    odds += max(0.0, labels[0][0])
                best[start][end] = by_end[end][start] = odds
        return inside, best

    def tree(self) -> Tree:
        """The best tree. Its leaves have the places of the units, and no words."""
        found: list[Item] = []
        for start, end in sorted(self.labels, key=lambda span: span[1] - span[0]):
            if labels := self.labels[start, end]:
                children = self._children(start, end)
                found = [i for label in labels for i in self._phrases(children, start, end, *label)]
                self.items[start] += found
        top = self.model.events.head
        return max(found, key=lambda i: i.score + _COLLINS * top(NOTHING, i.phrase)).tree

    def _children(self, start: int, end: int) -> list[Item]:
        """The items that the network could have directly under this span, by their start."""
        best, least = self.best, self.inside[start][end] - _BEAM
        return [
            item
            for items in self.items[start:end]
            for item in items
            if item.end <= end and best[start][item.start] + item.odds + best[item.end][end] > least
        ]

    def _phrases(
        self, children: list[Item], start: int, end: int, odds: float, label: int
    ) -> list[Item]:
        """The best items with this label, each with another head word or tag."""
        parent, best = self.model.label_keys[label], self.best
        heads = [(_COLLINS * self.model.events.head(parent, h.phrase), h) for h in children]
        heads.sort(key=lambda h: -h[0] - best[start][h[1].start] - h[1].odds - best[h[1].end][end])
        backwards = sorted(children, key=attrgetter("end"), reverse=True)
        found: dict[tuple[int, int], Item] = {}
        for score, head in heads[:_MOST_HEADS]:
            left_score, left = self._side(parent, head, LEFT, backwards, start)
            right_score, right = self._side(parent, head, RIGHT, children, end)
            score += odds + head.score + left_score + right_score
            word = head.phrase.root, head.phrase.tag
            if word not in found or score > found[word].score:
                phrase = Phrase(parent, head.phrase.tag, head.phrase.unit)
                tree = Tree(self.model.labels[label], (*reversed(left), head.tree, *right))
                found[word] = Item(score, start, end, phrase, tree, odds + self.inside[start][end])
        items = heapq.nlargest(_MOST_ITEMS, found.values(), key=_score)
        return [item for item in items if item.score >= items[0].score - _BEAM / 2]

    def _side(
        self, parent: int, head: Item, side: int, children: list[Item], edge: int
    ) -> Modifiers:
        """The best modifiers from the head out to one edge of the phrase."""
        modifier, verbs, phrase = self.model.events.modifier, self.verbs, head.phrase
        origin = head.end if side == RIGHT else head.start
        # The best score and modifiers, by the place that they reach and the last one's label.
        paths: dict[int, dict[int, Modifiers]] = {origin: {NOTHING: (0.0, ())}}
        for child in children if origin != edge else ():
            near, far = (child.start, child.end) if side == RIGHT else (child.end, child.start)
            if near in paths:
                verb, label = verbs[near] != verbs[origin], child.phrase.label
                reached = paths.setdefault(far, {})
                for last, (score, trees) in paths[near].items():
                    chance = modifier(parent, phrase, side, last, verb, child.phrase)
                    score += child.score + _COLLINS * chance
                    if label not in reached or score > reached[label][0]:
                        reached[label] = score, (*trees, child.tree)
        best: Modifiers = -math.inf, ()
        for last, (score, trees) in paths.get(edge, {}).items():
            score += _COLLINS * modifier(
                parent, phrase, side, last, verbs[edge] != verbs[origin], None
            )
            if score > best[0]:
                best = score, trees
        return best
