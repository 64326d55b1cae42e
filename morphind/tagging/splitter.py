# cython: language_level=3, annotation_typing=False
"""Finds the sentences in a stream of text. Cython compiles this file with splitter.pxd."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from morphind.analyzer.analyzer import Analyzer
from morphind.symbols import LABEL
from morphind.text.hyphens import LINE_END, TRUE_HYPHENS, mended
from morphind.text.tokens import LONGEST_CHUNK, LONGEST_MARKUP, around_markup

# These limits keep memory constant. Past them a sentence is cut, as a token is past LONGEST_CHUNK.
MOST_TOKENS = 1000
_MOST_CHARACTERS = 100_000

_BLOCK = 4096  # small, so that the lists of a batch are gone before the garbage collector sees them
_RUNS = re.compile(rf"\s{{1,{LONGEST_CHUNK}}}|\S{{1,{LONGEST_CHUNK}}}").findall
_LINE_BREAKS = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]").findall
_IS_LINE_END = re.compile(LINE_END).fullmatch
_TO_LINE_END = re.compile(r"[^\n]*\n|[^\n]+").findall
_INITIALS = re.compile(r"[A-Z][b-df-hj-np-tv-z]{0,3}|\w{1,3}(?:\.\w{1,3})+").fullmatch
STOPS = ".?!…"
_OPENERS = "([{“‘«`@-–—•*"
_QUOTES = "\"'"

# The tokens of a sentence, the white space after each, and the offset of the first.
Span = tuple[list[str], list[str], int]


def runs(pieces: Iterable[str], has_markup: bool) -> Iterator[list[str]]:
    """Batches of chunks and of runs of white space, the same wherever the pieces were cut."""
    rest = ""
    for piece in pieces:
        for start in range(0, len(piece), _BLOCK):
            text, unclosed = rest + piece[start : start + _BLOCK], ""
            if has_markup and (at := text.rfind("<", -LONGEST_MARKUP - 1)) > text.rfind(">"):
                text, unclosed = (text, "") if "\n" in text[at:] else (text[:at], text[at:])
            found = _runs(text, has_markup)
            rest = (found.pop() if found else "") + unclosed
            yield found
    yield _runs(rest, has_markup)


def _runs(text: str, has_markup: bool) -> list[str]:
    if not (has_markup and "<" in text):
        return _RUNS(text)
    parts = enumerate(around_markup(text))
    return [run for n, part in parts for run in ([part] if n % 2 else _RUNS(part))]


def stretches(words: list[str], most: int) -> list[tuple[int, int]]:
    """A long sentence cut into runs of up to `most` words, which end in punctuation if they can."""
    found = []
    start = 0
    while len(words) - start > most:
        ends = [
            end for end in range(start + 1, start + most + 1) if not words[end - 1][0].isalnum()
        ]
        found.append((start, ends[-1] if ends else start + most))
        start = found[-1][1]
    return [*found, (start, len(words))] if words else []


def is_connective(analyzer: Analyzer, word: str) -> bool:
    """Whether no sentence ends in this word."""
    return word.islower() and analyzer.analyze(word)[0].upos in ("ADP", "CCONJ", "SCONJ")


def lines(batches: Iterable[list[str]], position: int = 0) -> Iterator[Span]:
    """Tokenized text, a line at a time. Unless the line goes on, its last gap ends in \\n."""
    tokens: list[str] = []
    gaps: list[str] = []
    start = position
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
                gaps[-1] = gaps[-1][:LONGEST_CHUNK] + gap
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
        self,
        tokenize: Callable[[str], tuple[str, ...]],
        analyzer: Analyzer,
        soft: set[int],
        start: int,
    ) -> None:
        """`soft` has the offset of each word that follows a line break in wrapped prose."""
        self.tokenize = tokenize
        self.analyzer = analyzer
        self.soft = soft
        self.is_wrapped = False  # whether the last gap is such a break
        self.done: list[Span] = []
        self.tokens: list[str] = []
        self.gaps: list[str] = []
        self.start = self.position = start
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
            elif run[0] == "<" and (" " in run or "\t" in run):  # an HTML tag, token by token
                for token in _RUNS(run):
                    if token[0].isspace():
                        self.position += len(token)
                        self.gaps[-1] = token
                    else:
                        self.add_token(token)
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
            self.is_wrapped = self.position in self.soft
            self.soft.discard(self.position)
            ended = (
                breaks
                and self.stop >= 0
                and not self.is_wrapped
                and self.abbreviation() in ("", LABEL)
            )
            if ended or breaks > 1 or len(gap) >= LONGEST_CHUNK:
                self.close()

    def add_token(self, token: str) -> None:
        if self.tokens and self.gaps[-1] != " " and self.completes(token):
            return
        if self.tokens and self.ends_before(token):
            self.close()
        if not self.tokens:
            self.start = self.position
        first = token[0]
        if first in STOPS:
            self.stop = len(self.tokens)
        elif first.isalnum() or token in (",", ";", ":"):
            self.stop = len(self.tokens) if token[-1] == "." else -1
        self.tokens.append(token)
        self.gaps.append("")
        self.position += len(token)

    def completes(self, token: str) -> bool:
        """Join a token to the last, if the line broke one word between them: mem- bangun."""
        gap = self.gaps[-1]
        if not (gap and _IS_LINE_END(self.tokens[-1][-1] + gap) and token[0].isalnum()):
            return False
        count = 2 if self.tokens[-1] in TRUE_HYPHENS else 1  # a soft hyphen is part of its token
        first = "".join(self.tokens[-count:])
        if len(self.tokens) < count or "".join(self.gaps[-count:-1]) or not first[0].isalnum():
            return False
        word = first + gap + token
        is_known = self.analyzer.is_known
        if len(word) > LONGEST_CHUNK or not (self.is_wrapped or is_known(mended(word, is_known))):
            return False
        self.tokens[-count:] = [word]
        self.gaps[-count:] = [""]
        self.position += len(token)
        self.stop = -1
        return True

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
        if self.is_wrapped or last == "," or (token[0].islower() and self.tokens[0][0].isupper()):
            return True
        return is_connective(self.analyzer, last)

    def stops_before(self, token: str, gap: str) -> bool:
        """Whether the last full stop, question mark or the like is the end of the sentence."""
        first = token[0]
        mark = self.tokens[self.stop]
        before = self.tokens[self.stop - 1] if self.stop else ""
        if not before and not mark[0].isalnum():
            return False
        abbreviation = self.abbreviation()
        if abbreviation == LABEL and not (first.isalnum() and gap):
            abbreviation = ""
        if not first.isalnum():
            if first in _QUOTES and self.tokens.count(token) % 2:
                return False
            return not abbreviation and gap != "" and (first in _OPENERS or first in _QUOTES)
        if not gap:  # a space was left out: selesai.Kemudian
            return token.istitle() and before.islower() and not abbreviation
        if abbreviation == LABEL:  # hal. 12, and Sen. kemarin, but hal. Dia and hal. lalu
            return not (first.isdigit() or (first.islower() and before.istitle()))
        if abbreviation:
            # dll. Budi starts a sentence and Dr. Budi does not, but vitamin C. Namun does.
            is_final = abbreviation == "ADV" or self.analyzer.is_function_word(token)
            return token.istitle() and len(token) > 1 and is_final
        if self.stop == 1 and mark == "." and before.isdigit():  # the number of a list item
            return False
        if first.islower():  # as posts are typed, but not: "Apa?" tanya Ani
            is_ordinal = mark == "." and before[-1].isdigit()
            quoted = self.tokens[-1][0] in "\"'”’»)]"
            return not (quoted or mark == "…" or mark.startswith("..") or is_ordinal)
        return True

    def abbreviation(self) -> str:
        """The UPOS of the abbreviation that the last full stop belongs to, or LABEL, or nothing."""
        word = self.tokens[self.stop]
        if word == "." and self.stop == len(self.tokens) - 1 > 0:
            word = self.tokens[-2] + "."
        if len(word) < 2 or not word[0].isalpha():
            return ""
        best = self.analyzer.abbreviation(word)
        if best and (best.root == word or len(word) < 4 or not word.isupper()):  # BPK., Bpk.
            return LABEL if LABEL in best.symbols else best.upos
        return "PROPN" if _INITIALS(word[:-1]) else ""
