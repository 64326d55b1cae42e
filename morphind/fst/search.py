# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
"""The search through a transducer for the texts that a few weighted edits make of a word.

The edits that fit the word become a small lattice, which is composed with the transducer on the
fly. Cython compiles this file with the types in search.pxd. Every array has a fixed size, and the
steps are counted, so that no word is slow.
"""

from collections.abc import Iterable, Sequence

from morphind.errors import GrammarError
from morphind.fst import layout
from morphind.fst.walk import FstPath, Walk

_LONGEST = 40  # letters; a longer word is not searched
_EDGE, _OTHER = 0, 27  # the bits of a context, beside 1 to 26 for the letters

_NODES, _EDGES, _STEPS, _DEEPEST = 1024, 2048, 30_000, 200
_ANY_KEY = 2
_NONE = -1


class Edit:
    """People write `typed` for `standard`, after a letter in `left` and before one in `right`.

    A ? in `standard` is any letter from a to z.
    """

    __slots__ = ("cost", "left", "right", "standard", "typed")

    def __init__(self, standard: str, typed: str, left: int, right: int, cost: int) -> None:
        self.standard, self.typed, self.cost = standard, typed, cost
        self.left, self.right = left, right


class Edits:
    """Edits by the first character that is typed or, if none is, by the bit of the one before."""

    def __init__(self, edits: Iterable[Edit]) -> None:
        self.by_start: list[list[Edit]] = [[] for _ in range(128)]
        for edit in edits:
            starts = [ord(edit.typed[0])] if edit.typed else _bits(edit.left)
            for start in starts:
                self.by_start[start].append(edit)


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(_OTHER + 1) if mask >> bit & 1]


def context_bit(text: str, at: int) -> int:
    return 1 << _context(text, at)


def _context(text: str, at: int) -> int:
    if not 0 <= at < len(text):
        return _EDGE
    letter = text[at]
    if "a" <= letter <= "z":
        return ord(letter) & 31
    return _EDGE if letter in "[]-& " else _OTHER


class Search:
    """The state of one search. Node 2n of its lattice is before the nth letter.

    Node 2n + 1 is there too, once something has been put in, and has only that letter's own edge.
    """

    def __init__(self, arcs: Sequence[int], effects: Sequence[int]) -> None:
        self.arcs, self.effects = arcs, effects
        self.walk = Walk(arcs, effects)
        nodes, edges = bytes(_NODES), bytes(_EDGES)
        self.first, self.place, self.slots = list(nodes), list(nodes), list(nodes)
        self.next, self.soon, self.later = list(nodes), list(nodes), list(nodes)
        self.link, self.key = list(edges), list(edges)
        self.target, self.price = list(edges), list(edges)
        self.roots: frozenset[str] | None = None
        self.forbidden = 0

    def run(self, text: str, edits: Edits, most: int, limit: int, beam: int) -> list[FstPath]:
        """The paths for one to `most` edits that cost less than `limit`.

        Once one is found, those that cost `beam` more are given up. No path has a `forbidden`
        flag, and with `roots`, every beginning of its root is among those.
        """
        paths: list[FstPath] = []
        if len(text) > _LONGEST or not text.isascii():
            return paths
        self.walk.paths = paths
        self.walk.read(text)
        self.lay_out(text, edits)
        self.most, self.limit, self.beam, self.steps = most, limit, beam, 0
        try:
            self.enter(self.arcs[3], 0, 0, 0, 0, 0, 0, 0)
        except IndexError:
            raise GrammarError("the grammar is damaged: an arc leads nowhere") from None
        return paths

    # The lattice, which is laid out from the right so that each node knows what can follow it.

    def lay_out(self, text: str, edits: Edits) -> int:
        size = len(text)
        self.positions, self.nodes, self.edges = 2 * size + 2, 2 * size + 3, 0
        self.clear(2 * size + 2, size)
        self.soon[2 * size + 2] = 1 << layout.END % layout.LATER_BITS
        for at in range(size, -1, -1):
            for node in range(2 * at, 2 * at + 2):
                self.clear(node, at)
                self.connect(node, self.walk.keys[at], 2 * at + 2, 0)
            left = context_bit(text, at - 1)
            right = context_bit(text, at)
            found = edits.by_start[_context(text, at - 1)]
            for edit in found:
                if edit.right & right and not edit.typed:
                    self.add(edit, at, 2 * at + 1)
            if at == size:
                continue
            found = edits.by_start[self.walk.keys[at] & 127]
            for edit in found:
                end = at + len(edit.typed)
                fits = edit.left & left and edit.right & context_bit(text, end)
                if fits and edit.typed and (end == at + 1 or text.startswith(edit.typed, at)):
                    self.add(edit, at, 2 * end)
        return 0

    def add(self, edit: Edit, at: int, target: int) -> int:
        size = len(edit.standard)
        if self.nodes + size >= _NODES or self.edges + size + 2 * _LONGEST + 3 >= _EDGES:
            return 0
        key = layout.EPSILON
        for n in range(size - 1, -1, -1):
            letter = edit.standard[n]
            key = _ANY_KEY if letter == "?" else ord(letter)
            if n:
                self.clear(self.nodes, min(at + n, self.place[target]))
                self.connect(self.nodes, key, target, 0)
                target = self.nodes
                self.nodes += 1
        return self.connect(2 * at, key, target, max(edit.cost, 1))

    def clear(self, node: int, place: int) -> int:
        self.first[node], self.place[node] = _NONE, place
        self.slots[node] = self.next[node] = self.soon[node] = self.later[node] = 0
        return 0

    def connect(self, node: int, key: int, target: int, price: int) -> int:
        """Add an edge, and note the lookahead bits that an arc into its node may have."""
        edge = self.edges
        self.edges += 1
        self.link[edge], self.key[edge] = self.first[node], key
        self.target[edge], self.price[edge] = target, price
        self.first[node] = edge
        if key == layout.EPSILON:
            self.next[node] |= self.next[target]
            self.soon[node] |= self.soon[target]
            self.later[node] |= self.later[target]
            return 0
        is_any = key == _ANY_KEY
        self.slots[node] |= 0x7FFFFFE if is_any else 1 << (key & 31)
        self.next[node] |= (1 << layout.NEXT_BITS) - 1 if is_any else 1 << key % layout.NEXT_BITS
        self.soon[node] |= (1 << layout.LATER_BITS) - 1 if is_any else 1 << key % layout.LATER_BITS
        self.later[node] |= self.soon[target]
        return 0

    # The composition. `count` is the edits so far, and the last three are as in Walk.step.

    def enter(
        self, state: int, node: int, count: int, cost: int,
        flags: int, letters: int, symbols: int, depth: int,
    ) -> int:  # fmt: skip
        """Go on from a node, and from those that lie behind letters which were typed too many."""
        self.step(state, node, count, cost, flags, letters, symbols, depth)
        edge = self.first[node] if count < self.most else _NONE
        while edge != _NONE:
            if self.key[edge] == layout.EPSILON:
                after, more = self.target[edge], cost + self.price[edge]
                self.enter(state, after, count + 1, more, flags, letters, symbols, depth + 1)
            edge = self.link[edge]
        return 0

    def step(
        self, state: int, node: int, count: int, cost: int,
        flags: int, letters: int, symbols: int, depth: int,
    ) -> int:  # fmt: skip
        self.steps += 1
        if self.steps > _STEPS or depth > _DEEPEST or symbols + 1 >= layout.CUTS:
            return 0
        slots = self.slots[node]
        if count == self.most and node < self.positions:
            slots &= 1 << (self.walk.keys[node >> 1] & 31)
        arc = state >> layout.COUNT_BITS
        end = arc + state - (arc << layout.COUNT_BITS)
        table, slot = 0, 0
        while True:
            while arc >= end:  # on to the arcs of the next key in the state's table, if it has one
                while table and slot < 32 and not slots >> slot & 1:
                    slot += 1
                if not table or slot == 32:
                    return 0
                state = self.arcs[table + slot]
                arc = state >> layout.COUNT_BITS
                end = arc + state - (arc << layout.COUNT_BITS)
                slot += 1
            this = 4 * arc
            arc += 1
            key = self.arcs[this] >> 16
            if key == layout.EPSILON:
                self.take(this, node, node, count, cost, flags, letters, symbols, depth)
            elif key == layout.SWITCH and not table:
                table = this + 4
            elif slots >> (key & 31) & 1:
                edge = self.first[node]
                while edge != _NONE:
                    wanted, price = self.key[edge], self.price[edge]
                    fits = wanted == key or (wanted == _ANY_KEY and 97 <= key <= 122)
                    if fits and (not price or count < self.most):
                        self.take(
                            this, node, self.target[edge], count + (price != 0), cost + price,
                            flags, letters, symbols, depth,
                        )  # fmt: skip
                    edge = self.link[edge]

    def take(
        self, this: int, node: int, after: int, count: int, cost: int,
        flags: int, letters: int, symbols: int, depth: int,
    ) -> int:  # fmt: skip
        """Take an arc and an edge together, if what follows them can agree."""
        head, ahead, output = self.arcs[this], self.arcs[this + 1], self.arcs[this + 2]
        cost += output >> 16
        if cost >= self.limit:
            return 0
        if head >> 16 != layout.END:
            if count == self.most and after < self.positions:
                if self.walk.signs[after >> 1] & ~ahead:
                    return 0
            elif not (ahead & self.next[after] and ahead >> layout.NEXT_BITS & self.later[after]):
                return 0
        effect = 4 * (head & 0xFFFF)
        if flags & self.effects[effect] != self.effects[effect + 1]:
            return 0
        flags = flags & self.effects[effect + 2] | self.effects[effect + 3]
        if flags & self.forbidden:
            return 0
        letters += self.walk.write_letter(output, letters)
        symbols += self.walk.write_symbol(output, symbols, self.place[node])
        if self.roots is not None and output & 0xFF and self.walk.root(letters) not in self.roots:
            return 0
        if head >> 16 == layout.END:
            if count:
                self.limit = min(self.limit, cost + self.beam)
                self.walk.accept(cost, flags, letters, symbols)
        elif after == node:
            self.step(self.arcs[this + 3], after, count, cost, flags, letters, symbols, depth + 1)
        else:
            self.enter(self.arcs[this + 3], after, count, cost, flags, letters, symbols, depth + 1)
        return 0
