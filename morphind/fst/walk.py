# cython: language_level=3, annotation_typing=False, wraparound=False, initializedcheck=False
"""The depth-first walk through a transducer.

Cython compiles this file with the types in walk.pxd. Bounds checks stay on, and the walk counts
its steps, so that no arrays can crash or hang it.
"""

from collections.abc import Mapping, Sequence

from morphind.errors import GrammarError
from morphind.fst.layout import END, EPSILON, LONGEST, ROOT

_DEEPEST = 500
_STEPS = 200_000
_SYMBOLS = 32


class Path:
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


def new_path(text: str, frame: bytes, cuts: bytes, cost: int, flags: int) -> Path:
    path = Path.__new__(Path)  # much faster than __init__ once compiled
    path.text = text
    path.frame = frame
    path.cuts = cuts
    path.cost = cost
    path.flags = flags
    return path


class Transducer:
    """A transducer indexed by one of its sides. docs/grammar-file.md describes the arrays."""

    def __init__(self, arrays: Mapping[str, Sequence[int]]) -> None:
        self.first = arrays["first"]
        self.lookahead = arrays["lookahead"]
        self.keys = arrays["keys"]
        self.targets = arrays["targets"]
        self.letters = arrays["letters"]
        self.symbols = arrays["symbols"]
        self.costs = arrays["costs"]
        self.operations = arrays["operations"]
        self.effects = arrays["effects"]

    def lookup(self, text: str) -> list[Path]:
        """Every path that reads `text`, in the same order on every run."""
        walk = _Walk.__new__(_Walk)
        walk.paths = []
        if len(text) <= LONGEST:
            walk.fst = self
            walk.text = text
            walk.steps = 0
            # The frame, then its cuts, then the letters.
            walk.tape = bytearray(2 * _SYMBOLS + 2 * len(text) + 96)
            try:
                walk.step(0, 0, 0, 0, 0, 0, 0)
            except IndexError:
                raise GrammarError("the grammar is damaged: an arc leads nowhere") from None
        return walk.paths


class _Walk:
    """The state of one lookup, so that threads can share a transducer."""

    __slots__ = ("fst", "paths", "steps", "tape", "text")

    fst: Transducer
    text: str
    tape: bytearray
    paths: list[Path]
    steps: int

    def key(self, at: int) -> int:
        if at >= len(self.text):
            return END
        key = ord(self.text[at])
        return key if key < END else END - 1

    def step(
        self, state: int, at: int, cost: int, flags: int, letters: int, symbols: int, depth: int
    ) -> None:
        self.steps += 1
        if depth > _DEEPEST or self.steps > _STEPS or symbols >= _SYMBOLS - 1:
            raise GrammarError("the grammar is damaged: it has a loop that reads nothing")
        fst = self.fst
        wanted = self.key(at)
        arc = fst.first[state]
        end = fst.first[state + 1]
        while arc < end:
            key = fst.keys[arc]
            if key == EPSILON:
                after = at
                coming = wanted
            elif key == wanted:
                after = at + 1
                coming = self.key(after)
            elif key < wanted:
                arc = self.seek(wanted, arc + 1, end)
                continue
            else:
                break
            this = arc
            arc += 1

            target = fst.targets[this]
            if key != END and not fst.lookahead[target] >> (coming & 31) & 1:
                continue

            new_flags = flags
            effect = 4 * fst.operations[this]
            if effect:
                if flags & fst.effects[effect] != fst.effects[effect + 1]:
                    continue
                new_flags = flags & fst.effects[effect + 2] | fst.effects[effect + 3]

            new_letters = letters
            letter = fst.letters[this]
            if letter:
                self.tape[2 * _SYMBOLS + letters] = letter
                new_letters += 1

            new_symbols = symbols
            symbol = fst.symbols[this]
            if symbol and not (symbol == ROOT and symbols and self.tape[symbols - 1] == ROOT):
                self.tape[symbols] = symbol
                self.tape[_SYMBOLS + symbols] = at
                new_symbols += 1

            new_cost = cost + fst.costs[this]
            if key == END:
                self.accept(new_cost, new_flags, new_letters, new_symbols)
            else:
                self.step(target, after, new_cost, new_flags, new_letters, new_symbols, depth + 1)

    def seek(self, wanted: int, arc: int, end: int) -> int:
        """The first arc from `arc` on whose key is not below `wanted`."""
        while arc < end:
            middle = (arc + end) >> 1
            if self.fst.keys[middle] < wanted:
                arc = middle + 1
            else:
                end = middle
        return arc

    def accept(self, cost: int, flags: int, letters: int, symbols: int) -> None:
        tape = self.tape
        text = tape[2 * _SYMBOLS : 2 * _SYMBOLS + letters].decode("latin-1")
        frame = bytes(tape[:symbols])
        cuts = bytes(tape[_SYMBOLS : _SYMBOLS + symbols])
        self.paths.append(new_path(text, frame, cuts, cost, flags))
