"""The entries of the lexc files, each with its place. hfst compiles them, but names no places."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from morphind.grammar.sources.files import Sources
from morphind.grammar.sources.flags import NOTHING, Operation, operations

WORD_END = "#"  # the continuation that ends a word

_TOKEN = re.compile(
    r"""!.* | \n | ; | "[^"\n]*" | (?<!\S) < (?: %. | "[^"\n]*" | \^> | [^>%";!] )* >
    | (?: %. | [^ \t\n;!"] )+ | " """,
    re.VERBOSE,
)
_WEIGHT = re.compile(r'"weight:\s*(.*?)\s*"')
_FLAG = re.compile(r"@[PRDUC]\.[^@.]+(?:\.[^@.]+)?@")
_QUOTED = re.compile('"([^"]+)"')
_ZERO = "\0"  # an unescaped 0, which stands for nothing


class Entry(NamedTuple):
    """A line of a LEXICON. The two sides of a regular expression are left empty."""

    place: str
    lexicon: str
    form: str
    upper: tuple[str, ...]
    lower: tuple[str, ...]
    continuation: str
    weight: float

    @property
    def is_regex(self) -> bool:
        return self.form.startswith("<")

    @property
    def quoted(self) -> list[str]:
        """The symbols that a regular expression has in quotation marks."""
        return _QUOTED.findall(self.form)


def is_flag(symbol: str) -> bool:
    return len(symbol) > 1 and bool(_FLAG.fullmatch(symbol))


class Lexc:
    """Reads the files of `sources`, and adds what is malformed to its mistakes."""

    def __init__(self, sources: Sources) -> None:
        self._report = sources.mistakes.add
        self.symbols: dict[str, str] = {}  # the place of each multicharacter symbol
        self.places: dict[str, str] = {}  # and of each LEXICON
        self.lexicons: dict[str, list[Entry]] = defaultdict(list)
        self._section = ""
        self._split = re.compile(".").findall
        for name in sources.lexicons:
            self._lexicon = ""
            for place, tokens in _lines(sources.place(name), sources.texts[name]):
                self._read(place, tokens)
        self.entries = [entry for entries in self.lexicons.values() for entry in entries]
        self.flags = operations(filter(is_flag, self.symbols))

    def operation(self, entry: Entry) -> Operation | None:
        """The entry's flags as one operation, or None if they contradict each other."""
        result: Operation | None = NOTHING
        for symbol in entry.upper if "@" in entry.form else ():
            result = result and result.then(self.flags.get(symbol, NOTHING))
        return result

    def _read(self, place: str, tokens: list[str]) -> None:
        if tokens[0] in ("Multichar_Symbols", "Definitions", "END"):
            self._section = tokens.pop(0)
        if tokens and tokens[0] == "LEXICON":
            self._open(place, tokens[1:2])
            tokens = tokens[2:]
        if self._section == "Multichar_Symbols":
            for symbol in map(_unescaped, tokens):
                if self.symbols.setdefault(symbol, place) != place:
                    self._report(place, f"{symbol} is a duplicate of {self.symbols[symbol]}")
        while tokens and self._section == "LEXICON":
            end = tokens.index(";") if ";" in tokens else len(tokens)
            if tokens[0].upper() == "LEXICON" and end == len(tokens):
                self._report(place, "syntax error: write LEXICON in capitals")
                self._open(place, tokens[1:2])
                return
            if end == len(tokens):
                self._report(place, "syntax error: the entry lacks its semicolon")
            self._add(place, tokens[:end])
            tokens = tokens[end + 1 :]

    def _open(self, place: str, names: list[str]) -> None:
        if self._section != "LEXICON":
            longest_first = sorted(self.symbols, key=len, reverse=True)
            self._split = re.compile("|".join([*map(re.escape, longest_first), "."])).findall
        self._section, self._lexicon = "LEXICON", "".join(names)
        if not names:
            self._report(place, "syntax error: LEXICON lacks its name")
        elif (first := self.places.setdefault(names[0], place)) != place:
            self._report(place, f"LEXICON {names[0]} is a duplicate of {first}")

    def _add(self, place: str, tokens: list[str]) -> None:
        weight = 0.0
        has_gloss = tokens and len(tokens[-1]) > 1 and tokens[-1].startswith('"')
        if has_gloss and (match := _WEIGHT.fullmatch(tokens.pop())):
            weight = self._weight(place, match[1])
        form = tokens[0] if len(tokens) == 2 else ""
        sides = [] if form.startswith("<") else _sides(form)
        if not self._lexicon:
            self._report(place, "this entry stands before the file's first LEXICON")
        elif not 0 < len(tokens) < 3 or '"' in tokens:
            self._report(
                place, "syntax error: an entry is a form, a class and ; and a space in it is '% '"
            )
        elif len(sides) > 2 or (sides and re.search("(?<!%)[<>]", form)):
            self._report(place, "syntax error: write % before <, > and a second colon")
        else:
            upper, lower = (self._symbols(place, side) for side in (sides * 2 or ["", ""])[:2])
            self._check_flags(place, upper, lower)
            upper, lower = (tuple(s for s in side if s != _ZERO) for side in (upper, lower))
            entry = Entry(place, self._lexicon, form, upper, lower, tokens[-1], weight)
            self.lexicons[self._lexicon].append(entry)

    def _weight(self, place: str, text: str) -> float:
        if not re.fullmatch(r"\d+(\.\d+)?", text):
            self._report(place, f"syntax error: a weight is a number such as 1.5, not {text!r}")
            return 0
        return float(text)

    def _symbols(self, place: str, side: str) -> tuple[str, ...]:
        if side.isalpha():
            return tuple(side)
        if re.fullmatch(r"[A-Za-z1-9-]+0[\w-]*", side):
            self._report(place, f"the 0 in {side} stands for nothing; write %0")
        return tuple(self._split(re.sub("%(.)|0", lambda match: match[1] or _ZERO, side)))

    def _check_flags(self, place: str, upper: tuple[str, ...], lower: tuple[str, ...]) -> None:
        if upper != lower:
            left, right = ([p for p in enumerate(side) if is_flag(p[1])] for side in (upper, lower))
            if left != right:
                self._report(
                    place, "a flag must stand at the same place on both sides of the colon"
                )


def _lines(name: str, text: str) -> Iterator[tuple[str, list[str]]]:
    """The tokens of each line. A regular expression may run over several."""
    first = number = 1
    tokens: list[str] = []
    for token in _TOKEN.findall(text + "\n"):
        if token == "\n":
            if tokens:
                yield f"{name}:{first}", tokens
            first = number = number + 1
            tokens = []
        elif token[0] != "!":
            tokens.append(token)
            number += token.count("\n")


def _sides(form: str) -> list[str]:
    return re.split("(?<!%):", form) if ":" in form else [form]


def _unescaped(text: str) -> str:
    return re.sub("%(.)", r"\1", text)
