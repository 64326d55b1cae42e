"""From a graph of symbols to the numbers that the walk reads, indexed by one of its sides."""

from collections.abc import Callable, Collection
from functools import cache

from morphind.analyzer.notation import HIDDEN, Notation
from morphind.errors import GrammarError
from morphind.fst.archive import Arrays
from morphind.fst.layout import COST_SCALE, END, EPSILON, ROOT, STYLE, SYMBOL_KEYS
from morphind.grammar.compiler.flattening import flatten
from morphind.grammar.compiler.folding import FlagFolder
from morphind.grammar.compiler.graph import FINAL, Graph
from morphind.grammar.compiler.moves import Move, Moves, shorten, trim
from morphind.grammar.sources.flags import NOTHING, Operation

# A state with more keys than this gets a table of them. Tables are fast, and take room.
_SCANNED_IN_ANALYSIS, _SCANNED_IN_GENERATION = 4, 24

_Label = tuple[int, int, int]  # a move's key, letter and symbol


class Packer:
    """Packs graphs whose flags `folder` has folded, with the symbol numbers of `notation`."""

    def __init__(self, notation: Notation, folder: FlagFolder) -> None:
        self.notation = notation
        self.folder = folder

    def analyzer(self, graph: Graph, without: Collection[str] = ()) -> Arrays:
        """Indexed by spelling, in lower case. `without` names letters and styles to leave out."""

        def label(analysis: str, spelling: str) -> _Label:
            number = self._number(analysis)
            key = self._key(spelling.lower() if len(spelling) == 1 else spelling)
            return key, ord(analysis) if number == ROOT else 0, number

        styles = sum(self.folder.flags.get(name, NOTHING).raised & ~STYLE for name in without)
        return flatten(self._moves(graph, label, without, styles), _SCANNED_IN_ANALYSIS)

    def generator(self, graph: Graph) -> Arrays:
        """Indexed by analysis, without its hidden symbols, and with standard spellings only."""

        def label(analysis: str, spelling: str) -> _Label:
            number = self._number(analysis)
            hidden = self.notation.symbols[number].kind in HIDDEN
            letter = self._key(spelling)
            if letter >= SYMBOL_KEYS:
                raise GrammarError(f"{spelling} is left in a spelling; put it left of a colon")
            return EPSILON if hidden else self._key(analysis), letter, number

        return flatten(self._moves(graph, label, (), STYLE), _SCANNED_IN_GENERATION)

    def _number(self, symbol: str) -> int:
        """The number that a symbol has in a frame, where every letter is ROOT."""
        key = self._key(symbol)
        return key - SYMBOL_KEYS if key >= SYMBOL_KEYS else ROOT if key else 0

    def _key(self, symbol: str) -> int:
        if symbol in self.notation.numbers:
            return SYMBOL_KEYS + self.notation.numbers[symbol]
        if len(symbol) > 1 or not symbol.isascii():
            raise GrammarError(f"{symbol} is neither an ASCII letter nor declared with !:")
        return ord(symbol) if symbol else EPSILON

    def _moves(
        self,
        graph: Graph,
        label: Callable[[str, str], _Label],
        letters: Collection[str],
        flags: int,
    ) -> Moves:
        """The arcs as moves, but for those that raise `flags` or analyze one of `letters`."""

        @cache
        def convert(upper: str, lower: str) -> tuple[int, int, int, Operation] | None:
            (analysis, first), (spelling, second) = map(self.folder.meaning, (upper, lower))
            operation = first.then(second)
            if operation is None or operation.raised & flags or analysis in letters:
                return None
            return *label(analysis, spelling), operation

        final = (END, 0, 0, NOTHING)
        states = {
            state: [
                Move(*head, round(weight * COST_SCALE), target)
                for upper, lower, weight, target in arcs
                if (head := final if target == FINAL else convert(upper, lower))
            ]
            for state, arcs in graph.items()
        }
        return shorten(trim(states))
