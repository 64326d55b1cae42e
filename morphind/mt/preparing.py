"""Applies a scheme to lines."""

from functools import lru_cache
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis, Level
from morphind.analyzer.memo import Memo
from morphind.errors import as_text
from morphind.functions import default_tagger
from morphind.mt import marks, schemes
from morphind.mt.joining import spelled
from morphind.mt.schemes import Pieces, Scheme
from morphind.symbols import UNKNOWN_TAG
from morphind.tagging.tagger import Tagger

_MOSES = str.maketrans(
    {
        "&": "&amp;", "|": "&#124;", "<": "&lt;", ">": "&gt;", "'": "&apos;", '"': "&quot;",
        "[": "&#91;", "]": "&#93;",
    }
)  # fmt: skip


class Style(NamedTuple):
    """How lines are read and written, whatever the scheme."""

    pretokenized: bool = False
    lower: bool = False
    escape: bool = False
    mark: bool = False


def prepare(
    line: str,
    scheme: str | Scheme = "words",
    *,
    pretokenized: bool = False,
    lower: bool = False,
    escape: bool = False,
    mark: bool = False,
    tagger: Tagger | None = None,
) -> str:
    """A line in tokens, rewritten by a scheme: one of SCHEMES by its name, or your own."""
    return preparer(scheme, (pretokenized, lower, escape, mark), tagger).line(line)


@lru_cache(8)
def preparer(scheme: str | Scheme, style: tuple[bool, ...], tagger: Tagger | None) -> "Preparer":
    return Preparer(schemes.named(scheme), Style(*style), tagger or default_tagger())


class Preparer:
    def __init__(self, scheme: Scheme, style: Style, tagger: Tagger) -> None:
        if style.mark and not scheme.is_reversible:
            raise ValueError("only words, clitics and morphs can be marked, and joined again")
        self.scheme = scheme
        self.style = style
        self.tagger = tagger
        self.analyzer = tagger.analyzer
        self._escapes = style.escape or scheme.form == "factors"  # a bare | would add a factor
        self._needs_context = scheme.needs_context
        self.token = Memo(self._token, 200_000).get
        self.reading = lru_cache(200_000)(self._reading)
        self._chunk = self.token if style.pretokenized else Memo(self._tokens, 200_000).get
        self._chunks = str.split if style.pretokenized else self.analyzer.tokenizer.chunks

    def line(self, line: str) -> str:
        if type(line) is not str:
            line = as_text(line, "a line")
        if self._needs_context:
            return " ".join(self.each(self.tokens(line)))
        return " ".join(map(self._chunk, self._chunks(line)))

    def tokens(self, line: str) -> list[str]:
        return line.split() if self.style.pretokenized else self.tagger.tokenize(line)

    def readings(self, tokens: list[str]) -> list[Analysis]:
        """The reading of each token, in its context."""
        return [token.analysis for token in self.tagger.tag_tokens(tokens).tokens]

    def each(self, tokens: list[str]) -> list[str]:
        """What each token of a line becomes."""
        if self._needs_context:
            return list(map(self.reading, self.readings(tokens)))
        return list(map(self.token, tokens))

    def symbol(self, name: str) -> str:
        """A pseudoword, which needs as many factors as a word."""
        return f"{name}|{name}|{UNKNOWN_TAG[1:]}" if self.scheme.form == "factors" else name

    def _tokens(self, chunk: str) -> str:
        if chunk.isalpha():
            return self._token(chunk)
        tokens = (
            self.analyzer.tokenizer.cut(chunk) if chunk[0] != "<" else self.tagger.tokenize(chunk)
        )
        return " ".join(map(self.token, tokens))

    def _token(self, token: str) -> str:
        if self.scheme.level:
            reading = self.analyzer.analyze(token)[0]
            before, after = reading.affixes
            if reading.clitics if self.scheme.level == "clitic" else before or after:
                return self._reading(reading)
        return self._whole(token)

    def _whole(self, token: str) -> str:
        text = self._finished(token[: self.scheme.length])
        return marks.protected(text) if self.style.mark else text

    def _reading(self, reading: Analysis) -> str:
        scheme = self.scheme
        if scheme.form == "factors":
            root = reading.root.replace(" ", "")  # of two fused words
            return f"{self._finished(reading.word)}|{self._finished(root)}|{reading.tag}"
        if scheme.needs_context:
            if reading.source == "productive":  # the tagger may choose such a reading of a name
                best = self.analyzer.analyze(reading.word)[0]
                reading = best if best.is_unlisted_name else reading
            words = schemes.lemmas(reading, scheme, self.style.lower)
            return " ".join([self._escaped(word[: scheme.length]) for word in words])
        if reading.word.lower() in scheme.whole:
            return self._whole(reading.word)
        if scheme.form == "underlying":
            before, base, after = schemes.underlying(reading, not self.style.lower)
            morphs = Pieces(before, self._finished(base), after)
            if spelled(self.analyzer, morphs) == self._finished(reading.word):
                return " ".join(marks.marked(morphs) if self.style.mark else morphs.in_order())
        return " ".join(self.cut(reading, scheme.level))

    def cut(self, reading: Analysis, level: Level | None) -> list[str]:
        """The surface pieces of a word, as tokens. With marks, they are sure to join into it."""
        if not level:
            return [self._whole(reading.word)]
        cut = reading.segments(level)
        written = [self._finished(piece[: self.scheme.length]) for piece in cut]
        if not self.style.mark:
            return written
        at = schemes.base_place(reading, cut)
        pieces = Pieces(tuple(written[:at]), written[at], tuple(written[at + 1 :]))
        word = self._finished(reading.word)
        if "".join(written) != word or marks.is_mute(pieces.base):
            return [marks.protected(word)]
        return marks.marked(pieces, spelled(self.analyzer, pieces) != word)  # ber++ kerja

    def _finished(self, text: str) -> str:
        return self._escaped(text.lower() if self.style.lower else text)

    def _escaped(self, text: str) -> str:
        return text.translate(_MOSES) if self._escapes and not text.isalpha() else text
