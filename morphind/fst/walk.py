# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
"""The depth-first walk through a transducer.

Cython compiles this file with the types in walk.pxd. Reads of the arrays are bounds-checked, and
the walk limits its depth and its steps, so that no file can crash or hang it.
"""

from collections.abc import Sequence

from morphind.errors import GrammarError
from morphind.fst import layout

_DEEPEST = 500
_STEPS = 200_000

# The tape holds a 0, a path's frame, then its cuts, then its letters.
_LETTERS = 64


class FstPath:
    """One way through a transducer.

    `text` is the letters written: a root in analysis, a word in generation. `frame` is the symbols
    of the analysis, and `cuts` the position in the input at which each of them starts.
    """

    __slots__ = ("cost", "cuts", "flags", "frame", "text")

    text: str
    frame: bytes
    cuts: bytes
    cost: int
    flags: int


def new_path(text: str, frame: bytes, cuts: bytes, cost: int, flags: int) -> FstPath:
    path = FstPath.__new__(FstPath)  # much faster than __init__ once compiled
    path.text = text
    path.frame = frame
    path.cuts = cuts
    path.cost = cost
    path.flags = flags
    return path


class Transducer:
    """A transducer indexed by one of its sides. docs/file-formats.md describes the two arrays."""

    def __init__(self, arcs: Sequence[int], effects: Sequence[int]) -> None:
        self.arcs = arcs
        self.effects = effects
        self.idle = [Walk(arcs, effects), Walk(arcs, effects)]  # an emptied list would reallocate

    def lookup(self, text: str) -> list[FstPath]:
        """Every path that reads `text`, in the same order on every run."""
        return self.collect(text, [])

    def collect(self, text: str, paths: list[FstPath]) -> list[FstPath]:
        """Add the paths that read `text` to `paths`."""
        if len(text) > layout.LONGEST:
            return paths
        # Taking a walk off the list is atomic, so no two threads share one.
        try:
            walk = self.idle.pop()
        except IndexError:
            walk = Walk(self.arcs, self.effects)
        walk.read(text)
        walk.paths = paths
        walk.steps = 0
        try:
            walk.step(self.arcs[3], 0, 0, 0, 0, 0, 0)  # the first arc leads to the start
        except IndexError:
            raise GrammarError("the grammar is damaged: an arc leads nowhere") from None
        self.idle.append(walk)
        return paths


class Walk:
    """The state of one lookup."""

    __slots__ = ("arcs", "effects", "keys", "paths", "signs", "steps", "tape")

    paths: list[FstPath]
    steps: int

    def __init__(self, arcs: Sequence[int], effects: Sequence[int]) -> None:
        self.arcs = arcs
        self.effects = effects
        self.keys = list(bytes(layout.LONGEST + 3))
        self.signs = list(bytes(layout.LONGEST + 3))
        self.tape = bytearray(_LETTERS + _DEEPEST + 1)

    def read(self, text: str) -> int:
        """Note the key at each position, and the lookahead bits that an arc into it must have."""
        at = 0
        for letter in text:
            self.keys[at] = ord(letter) if " " <= letter < "\u4000" else layout.END - 1  # in no arc
            at += 1
        self.keys[at] = self.keys[at + 1] = self.keys[at + 2] = layout.END
        for n in range(at + 2):
            key, later = self.keys[n], self.keys[n + 1]
            self.signs[n] = (
                1 << key % layout.NEXT_BITS | 1 << layout.NEXT_BITS + later % layout.LATER_BITS
            )
        return 0

    def step(
        self, state: int, at: int, cost: int, flags: int, letters: int, symbols: int, depth: int
    ) -> int:
        self.steps += 1
        if depth > _DEEPEST or self.steps > _STEPS or symbols + 1 >= layout.CUTS:
            raise GrammarError("the grammar is damaged: it has a loop that reads nothing")
        wanted = self.keys[at]
        arc = state >> layout.COUNT_BITS
        end = arc + state - (arc << layout.COUNT_BITS)
        while arc < end:
            this = 4 * arc
            arc += 1
            head = self.arcs[this]
            key = head >> 16
            if key == wanted:
                after = at + 1
            elif key == layout.EPSILON:
                after = at
            elif (
                key == layout.SWITCH and state
            ):  # a table follows, with the arcs for each key modulo 32
                target = self.arcs[this + 4 + (wanted & 31)]
                arc = target >> layout.COUNT_BITS
                end = arc + target - (arc << layout.COUNT_BITS)
                state = 0  # a state has one table
                continue
            else:
                continue
            if self.signs[after] & ~self.arcs[this + 1]:
                continue

            effect = 4 * (head & 0xFFFF)
            if flags & self.effects[effect] != self.effects[effect + 1]:
                continue
            new_flags = flags & self.effects[effect + 2] | self.effects[effect + 3]

            output = self.arcs[this + 2]
            new_letters = letters + self.write_letter(output, letters)
            new_symbols = symbols + self.write_symbol(output, symbols, at)
            new_cost = cost + (output >> 16)
            if key == layout.END:
                self.accept(new_cost, new_flags, new_letters, new_symbols)
            else:
                target = self.arcs[this + 3]
                self.step(target, after, new_cost, new_flags, new_letters, new_symbols, depth + 1)
        return 0

    # Each is written, and counted only if it is there: a test would cost more than that.

    def write_letter(self, output: int, letters: int) -> bool:
        self.tape[_LETTERS + letters] = output & 0xFF
        return output & 0xFF != 0

    def write_symbol(self, output: int, symbols: int, at: int) -> bool:
        symbol = output >> 8 & 0xFF
        is_same_root = (symbol == layout.ROOT) & (self.tape[symbols] == layout.ROOT)
        self.tape[symbols + 1] = symbol
        self.tape[layout.CUTS + symbols] = at
        return (symbol != 0) & (not is_same_root)

    def root(self, letters: int) -> str:
        tape = self.tape
        return tape[_LETTERS : _LETTERS + letters].decode("latin-1")

    def accept(self, cost: int, flags: int, letters: int, symbols: int) -> int:
        tape = self.tape
        text = self.root(letters)
        frame = tape[1 : symbols + 1]
        cuts = tape[layout.CUTS : layout.CUTS + symbols]
        # They are bytes already once compiled, and bytes() would then take a tenth of a lookup.
        self.paths.append(new_path(text, b"" + frame, b"" + cuts, cost, flags))
        return 0
