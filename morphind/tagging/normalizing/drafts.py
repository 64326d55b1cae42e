# cython: language_level=3, annotation_typing=False
"""A line while it is normalized: what each token becomes, alone or in its context.

Cython compiles this file with drafts.pxd.
"""

from morphind.analyzer.analysis import Analysis
from morphind.tagging.engine import Engine
from morphind.tagging.normalizing.joins_table import BOUND_LEFT, BOUND_RIGHT, Cell
from morphind.tagging.profiles import BITS
from morphind.tagging.sentence import Token
from morphind.tagging.splitter import STOPS
from morphind.text.folding import in_case_of

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

_KEPT = ("PROPN", "X")
CONTEXT = 4  # tokens on each side
CHAT = 2  # the signs that make a line chat
_PROSE = 10  # tokens, at least, in a line of edited text
_STARTS = STOPS + '"“:'  # a capital after one of these is no sign of a name


@cython.no_gc
@cython.cclass
class Outcome:
    """The `text` that a token becomes, unless it `is_doubtful`. `word` is that in lower case."""

    __slots__ = (
        "is_changed", "is_doubtful", "is_left", "is_right", "is_usage", "root", "signs", "tags",
        "text", "token", "word",
    )  # fmt: skip

    def __init__(self, token: str, text: str, root: str, tags: int) -> None:
        self.token, self.text, self.word = token, text, text.lower()
        self.root, self.tags = root, tags
        self.is_changed, self.is_doubtful = text != token, False
        self.is_left, self.is_right = self.word in BOUND_LEFT, self.word in BOUND_RIGHT
        self.is_usage = False  # whether edited text may well have it: kerjasama, x
        self.signs = 0  # how much it speaks for chat

    def is_open(self) -> bool:
        """Whether it may change, once the words around it have."""
        return self.is_changed or self.is_doubtful or self.is_left or self.is_right


class Draft:
    """A line while it is normalized. `is_tagged` says whether context has decided anything."""

    __slots__ = ("engine", "is_tagged", "outcomes", "signs", "starts")

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.outcomes: list[Outcome] = []
        self.starts: list[int] = []
        self.is_tagged = False
        self.signs = 0  # of chat, plus one once they are counted

    def token(self, n: int) -> str:
        outcome = self.outcomes[n]
        return outcome.token

    def in_context(self, n: int) -> Token:
        first = last = n
        while first > max(n - CONTEXT, 0) and self.token(first - 1)[0] not in STOPS:
            first -= 1
        while last < min(n + CONTEXT, len(self.starts) - 1) and self.token(last)[0] not in STOPS:
            last += 1
        tokens = [self.token(at) for at in range(first, last + 1)]
        self.is_tagged = True
        return self.engine.sentence(tokens, [" "] * len(tokens), 0)._token_at(n - first)

    def outcome(self, n: int) -> Outcome:
        outcome = self.outcomes[n]
        if (outcome.is_doubtful or outcome.is_changed) and not self.is_suspect(n):
            self.outcomes[n] = outcome = Outcome(outcome.token, outcome.token, "", 0)
        elif outcome.is_doubtful:
            token = self.in_context(n)
            reading, upos = token.analysis, token._host()._upos
            is_kept = upos in _KEPT and reading.upos != upos
            text = token.form if is_kept else respelled(token.form, reading)
            self.outcomes[n] = outcome = Outcome(token.form, text, reading.root, BITS[upos])
        return outcome

    def is_chat(self) -> bool:
        """Whether the line starts in lower case, is shouted, or has clipped words."""
        if not self.signs:
            is_shouted = True
            for outcome in self.outcomes:
                self.signs += outcome.signs
                is_shouted = is_shouted and outcome.token == outcome.token.upper()
            self.signs += 1 + CHAT * (is_shouted or self.token(0).islower())
        return self.signs > CHAT

    def is_suspect(self, n: int) -> bool:
        """Whether a word may be respelled. Only chat loses its names, and prose keeps its usage."""
        outcome, count = self.outcomes[n], len(self.outcomes)
        if n > 0 and len(outcome.token) == 1 and self.token(n - 1)[0].isdigit():
            return False  # a unit: 200 g
        is_name = not outcome.token.islower() and n > 0 and self.token(n - 1)[0] not in _STARTS
        is_prose = outcome.is_usage and count >= _PROSE and self.token(count - 1)[0] in _STARTS
        return not (is_name or is_prose) or self.is_chat()

    def has_bound_neighbour(self, n: int) -> bool:
        before = self.outcomes[max(n - 1, 0)]
        after = self.outcomes[min(n + 1, len(self.outcomes) - 1)]
        return before.is_left or after.is_right

    def fits(self, n: int, cell: Cell) -> bool:
        outcome = self.outcome(n)
        if cell.word or not outcome.tags & cell.tags:
            return outcome.word == cell.word
        if not outcome.tags & ~cell.tags:
            return True
        return bool(BITS[self.in_context(n)._host()._upos] & cell.tags)


def respelled(token: str, reading: Analysis) -> str:
    """A reading's standard spelling, with the capitals of the token. Laughter has none."""
    root = reading.root
    if reading.is_standard or (reading.upos == "INTJ" and root == 2 * root[:2]):
        return token
    text = reading.standard
    if text.lower() == token.lower():
        return token
    return text.lower() if token.islower() else in_case_of(token, text)
