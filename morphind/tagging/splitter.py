# cython: language_level=3, annotation_typing=False
"""Finds the sentences in a stream of text. Cython compiles this file with splitter.pxd."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from morphind.analyzer.analysis import Analysis
from morphind.search.terms import CLOSED_CLASSES

# These limits keep memory constant. Past them, a token or a sentence is cut.
LONGEST_RUN = 10_000
MOST_TOKENS = 1000
_MOST_CHARACTERS = 100_000

_BLOCK = 4096  # small, so that the lists of a batch are gone before the garbage collector sees them
_RUNS = re.compile(rf"\s{{1,{LONGEST_RUN}}}|\S{{1,{LONGEST_RUN}}}").findall
_LINE_BREAKS = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]").findall
_TO_LINE_END = re.compile(r"[^\n]*\n|[^\n]+").findall
_INITIALS = re.compile(r"[A-Z][b-df-hj-np-tv-z]{0,3}|\w{1,3}(?:\.\w{1,3})+").fullmatch
_STOPS = ".?!…"
_OPENERS = "([{“‘«`@-–—•*"
_QUOTES = "\"'"

# The tokens of a sentence, the white space after each, and the offset of the first.
Span = tuple[list[str], list[str], int]


def runs(pieces: Iterable[str]) -> Iterator[list[str]]:
    """Batches of runs, with and without white space in turn, wherever the pieces were cut."""
    rest = ""
    for piece in pieces:
        for start in range(0, len(piece), _BLOCK):
            found = _RUNS(rest + piece[start : start + _BLOCK])
            rest = found.pop()
            yield found
    if rest:
        yield [rest]


def lines(batches: Iterable[list[str]]) -> Iterator[Span]:
    """Tokenized text, a line at a time. Unless the line goes on, its last gap ends in \\n."""
    tokens: list[str] = []
    gaps: list[str] = []
    start = position = 0
    is_open = False  # whether the line has begun
    for run in chain.from_iterable(batches):
        if not run[0].isspace():
            if len(tokens) >= MOST_TOKENS or (tokens and position - start > _MOST_CHARACTERS):
                yield tokens, gaps, start
                tokens, gaps = [], []
            start = start if tokens else position
            tokens.append(run)
            gaps.append("")
            position += len(run)
            is_open = True
            continue
        for gap in (run,) if run == " " else _TO_LINE_END(run):
            if tokens:
                gaps[-1] = gaps[-1][:LONGEST_RUN] + gap
            is_open = gap[-1] != "\n"
            if not is_open:
                yield tokens, gaps, start if tokens else position
                tokens, gaps = [], []
            position += len(gap)
    if is_open:
        yield tokens, gaps[:-1] + [gap + "\n" for gap in gaps[-1:]], start if tokens else position


class Splitter:
    """Takes runs, and gives each sentence as soon as its end is certain."""

    def __init__(
        self, tokenize: Callable[[str], tuple[str, ...]], analyze: Callable[[str], list[Analysis]]
    ) -> None:
        self.tokenize = tokenize
        self.analyze = analyze
        self.done: list[Span] = []
        self.tokens: list[str] = []
        self.gaps: list[str] = []
        self.start = self.position = 0
        self.stop = -1  # the place of a full stop or the like that only punctuation has followed

    def sentences(self, batches: Iterable[list[str]]) -> Iterator[Span]:
        for batch in batches:
            yield from self.feed(batch)
        if self.tokens:
            yield self.tokens, self.gaps, self.start

    def feed(self, batch: list[str]) -> list[Span]:
        self.done = []
        for run in batch:
            if run == " " or run[0].isspace():
                self.position += len(run)
                if self.tokens:
                    self.add_gap(run)
            elif run.isalpha():
                self.add_token(run)
            else:
                for token in self.tokenize(run):
                    self.add_token(token)
        return self.done

    def close(self) -> None:
        self.done.append((self.tokens, self.gaps, self.start))
        self.tokens = []
        self.gaps = []
        self.stop = -1

    def add_gap(self, gap: str) -> None:
        self.gaps[-1] = gap
        if gap != " ":
            breaks = len(_LINE_BREAKS(gap))
            ended = breaks and self.stop >= 0 and not self.abbreviation()
            if ended or breaks > 1 or len(gap) >= LONGEST_RUN:
                self.close()

    def add_token(self, token: str) -> None:
        if self.tokens and self.ends_before(token):
            self.close()
        if not self.tokens:
            self.start = self.position
        first = token[0]
        if first in _STOPS:
            self.stop = len(self.tokens)
        elif first.isalnum() or token in (",", ";", ":"):
            self.stop = len(self.tokens) if token[-1] == "." else -1
        self.tokens.append(token)
        self.gaps.append("")
        self.position += len(token)

    def ends_before(self, token: str) -> bool:
        if len(self.tokens) >= MOST_TOKENS or self.position - self.start > _MOST_CHARACTERS:
            return True
        gap = self.gaps[-1]
        if self.stop >= 0:
            return self.stops_before(token, gap)
        return gap != " " and gap != "" and bool(_LINE_BREAKS(gap)) and not self.wraps(token)

    def wraps(self, token: str) -> bool:
        """Whether a line goes on in the next. A title, a post or a list item does not."""
        last = self.tokens[-1]
        if last == "," or (token[0].islower() and self.tokens[0][0].isupper()):
            return True
        return last.islower() and self.analyze(last)[0].upos in ("ADP", "CCONJ", "SCONJ")

    def stops_before(self, token: str, gap: str) -> bool:
        """Whether the last full stop, question mark or the like is the end of the sentence."""
        first = token[0]
        mark = self.tokens[self.stop]
        before = self.tokens[self.stop - 1] if self.stop else ""
        if not before and not mark[0].isalnum():
            return False
        abbreviation = self.abbreviation()
        if not first.isalnum():
            if first in _QUOTES and self.tokens.count(token) % 2:
                return False
            return not abbreviation and gap != "" and (first in _OPENERS or first in _QUOTES)
        if not gap:  # a space was left out: selesai.Kemudian
            return token.istitle() and before.islower() and not abbreviation
        if abbreviation:
            # dll. Budi starts a sentence and Dr. Budi does not, but vitamin C. Namun does.
            is_final = abbreviation == "ADV" or self.analyze(token)[0].upos in CLOSED_CLASSES
            return token.istitle() and len(token) > 1 and is_final
        if self.stop == 1 and mark == "." and before.isdigit():  # the number of a list item
            return False
        if first.islower():  # as posts are typed, but not: "Apa?" tanya Ani
            quoted = self.tokens[-1][0] in "\"'”’»)]"
            return not (quoted or mark == "…" or mark.startswith("..") or before[-1].isdigit())
        return True

    def abbreviation(self) -> str:
        """The UPOS of the abbreviation that the last full stop belongs to, if it belongs to one."""
        word = self.tokens[self.stop]
        if word == "." and self.stop == len(self.tokens) - 1 > 0:
            word = self.tokens[-2] + "."
        if len(word) < 2 or not word[0].isalpha():
            return ""
        best = self.analyze(word)[0]
        is_listed = best.root.endswith(".") and best.source != "guess"
        if is_listed and (best.root == word or len(word) < 4 or not word.isupper()):  # BPK., Bpk.
            return best.upos
        return "PROPN" if _INITIALS(word[:-1]) else ""
