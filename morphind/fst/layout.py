"""What the compiler and the walk agree on. docs/file-formats.md describes it.

layout.pxd gives the numbers that the walk uses to the C compiler.
"""

from typing import Final

EPSILON: Final = 0  # the key of an arc that reads nothing
SWITCH: Final = 1  # the key of an arc that picks the other arcs of its state from a table
END: Final = 0x801F  # the key of the arc that leaves a final state
SYMBOL_KEYS: Final = 256  # a letter's key is its code point, and a symbol's is this plus its number
ROOT: Final = 1  # the number of the symbol that stands for all the letters of a root
COUNT_BITS: Final = 10  # a state is the number of its first arc, then its count of arcs in these
NEXT_BITS: Final = 19  # an arc's lookahead has a bit for the next key, modulo this,
LATER_BITS: Final = 13  # and one for the key after that, modulo this
LONGEST: Final = 200  # keys in one input: a position has to fit in a byte
CUTS: Final = 32  # one more than the symbols that a path may have
COST_SCALE: Final = 8  # costs are weights in whole eighths

# The flags that a path reports.
PRODUCTIVE: Final = 1
SEEN: Final = 2
STYLE: Final = 4
USER: Final = 8  # these two are set after the walk
GUESS: Final = 16
