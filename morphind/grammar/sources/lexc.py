"""The entries of the lexc files, each with its place. hfst compiles them, but names no places."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from morphind.errors import GrammarError
from morphind.grammar.sources.files import ROOT_LEXICON, Sources
from morphind.grammar.sources.flags import NOTHING, Operation, operations

WORD_END = "#"  # the continuation that ends a word

_TOKEN = re.compile(
    r"""!.* | \n | ; | "[^"\n]*" | (?<!\S) < (?: %. | "[^"\n]*" | \^> | [^>%";!] )* >
    | (?: %. | [^ \t\n;!"] )+ | " """,
    re.VERBOSE,
)
_WEIGHT = re.compile(r'"weight:\s*(.*?)\s*"')
_FLAG = re.compile(r"@[PNRDUCE]\.[^@.]+(?:\.[^@.]+)?@")
_QUOTED = re.compile('"([^"]+)"')
_HEADINGS = ("Multichar_Symbols", "Definitions")
_KEYWORDS = {*_HEADINGS, "LEXICON", "END"}
_END = re.compile(r"^(?:%.|[^%!\n])*?(?<![^\s;])(END)(?![^\s!])", re.MULTILINE)
_LEXICON = re.compile(r"^\s*LEXICON[ \t]+([^\s!]+)", re.MULTILINE)
_DEFINITION = re.compile(r"([^\s=]+) ?=(.+)", re.DOTALL)
_NAME_IN_REGEX = re.compile(r""""[^"]*"|\{[^}]*\}|\.[\w#]+\.|\.\w\b|(?:%.|[\w'])+""")
_ZERO = "\0"  # an unescaped 0, which stands for nothing
_MOST_LINES = 5  # after an entry's first: a colon, a side, a class, a gloss and a semicolon

_Line = tuple[str, list[str]]  # a place and its tokens


class Entry(NamedTuple):
    """An entry of a LEXICON.

    A regular expression has its Definitions written out in `form`, and its two sides left empty.
    """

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
        self.definitions: dict[str, tuple[str, str]] = {}  # the place and expression of each
        self._names = {
            n for name in sources.lexicons for n in _LEXICON.findall(sources.texts[name])
        }
        self._section = ""
        self._split = re.compile(".").findall
        for name in sources.lexicons:
            self._lexicon = ""
            text = before_end(sources.texts[name])
            _check_end(sources, name, text)
            lines = deque(_lines(sources.place(name), text))
            while lines:
                self._read(*lines.popleft(), lines)
        self.entries = [entry for entries in self.lexicons.values() for entry in entries]
        self.flags = self._operations()

    def operation(self, entry: Entry) -> Operation | None:
        """The entry's flags as one operation, or None if they contradict each other."""
        result: Operation | None = NOTHING
        for symbol in entry.upper if "@" in entry.form else ():
            result = result and result.then(self.flags.get(symbol, NOTHING))
        return result

    def _operations(self) -> dict[str, Operation]:
        flags = []
        for flag in filter(is_flag, self.symbols):
            if flag.startswith("@E."):
                cause = f"{flag} is not supported: the flag operators are P, N, R, D, U and C"
                self._report(self.symbols[flag], cause)
            else:
                flags.append(flag)
        try:
            return operations(flags)
        except GrammarError as cause:
            raise GrammarError(f"{self.symbols[_first_too_many(flags)]}: {cause}") from None

    def _read(self, place: str, tokens: list[str], later: deque[_Line]) -> None:
        """Read a line, and take from the later ones what is needed to finish its last entry."""
        if tokens[0] in _HEADINGS:
            if self.places:
                cause = f"{tokens[0]} must stand before the first LEXICON of {ROOT_LEXICON}"
                self._report(place, cause)
            self._section = tokens.pop(0)
        if tokens and tokens[0] == "LEXICON":
            self._open(place, tokens[1:2])
            tokens = tokens[2:]
        if self._section == "Multichar_Symbols":
            for symbol in map(_unescaped, tokens):
                if self.symbols.setdefault(symbol, place) != place:
                    self._report(place, f"{symbol} is a duplicate of {self.symbols[symbol]}")
        while tokens and self._section in ("LEXICON", "Definitions"):
            if ";" not in tokens:
                tokens = self._finished(tokens, later)
            end = tokens.index(";") if ";" in tokens else len(tokens)
            if tokens[0].upper() == "LEXICON" and end == len(tokens):
                self._report(place, "syntax error: write LEXICON in capitals")
                self._open(place, tokens[1:2])
                return
            if end == len(tokens):
                self._report(place, "syntax error: the entry lacks its semicolon")
            add = self._add if self._section == "LEXICON" else self._define
            add(place, tokens[:end])
            tokens = tokens[end + 1 :]

    def _finished(self, tokens: list[str], later: deque[_Line]) -> list[str]:
        """The tokens up to a later semicolon, unless this line more likely lacks its own."""
        whole, count = list(tokens), 0
        while ";" not in whole:
            if count == len(later) or later[count][1][0] in _KEYWORDS:
                return tokens
            whole += later[count][1]
            count += 1
            if self._section == "LEXICON" and count > _MOST_LINES:
                return tokens
        statement = whole[: whole.index(";")]
        if self._section == "Definitions":
            is_one = statement.count("=") < 2
        else:
            parts = _parts([token for token in statement if not _is_gloss(token)])
            is_one = len(parts) == 1 or (len(parts) == 2 and parts[0] not in self._names)
        if not is_one:
            return tokens
        for _ in range(count - 1):
            later.popleft()
        place, _ = later.popleft()
        if rest := whole[len(statement) + 1 :]:
            later.appendleft((place, rest))
        return [*statement, ";"]

    def _define(self, place: str, tokens: list[str]) -> None:
        if match := _DEFINITION.fullmatch(" ".join(_joined_at_colons(tokens))):
            self.definitions[match[1]] = place, self._written_out(match[2].strip())
        else:
            self._report(place, "syntax error: a definition is NAME = REGEX ;")

    def _written_out(self, regex: str) -> str:
        def meaning(name: re.Match[str]) -> str:
            return f"[ {self.definitions[name[0]][1]} ]" if name[0] in self.definitions else name[0]

        return _NAME_IN_REGEX.sub(meaning, regex)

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
        if tokens and _is_gloss(tokens[-1]) and (match := _WEIGHT.fullmatch(tokens.pop())):
            weight = self._weight(place, match[1])
        tokens = _parts(tokens)
        form = tokens[0] if len(tokens) == 2 else ""
        sides = [] if form.startswith("<") else _sides(form)
        if not sides:
            form = self._written_out(form)
        if not self._lexicon:
            self._report(place, "this entry stands before the file's first LEXICON")
        elif not 0 < len(tokens) < 3 or '"' in tokens:
            self._report(
                place, "syntax error: an entry is a form, a class and ; and a space in it is '% '"
            )
        elif len(sides) > 2 or (sides and re.search("(?<!%)[<>]", form)):
            self._report(place, "syntax error: write % before <, > and a second colon")
        else:
            self._check_zeros(place, sides)
            upper, lower = (self._symbols(side) for side in (sides * 2 or ["", ""])[:2])
            self._check_flags(place, upper, lower)
            upper, lower = (tuple(s for s in side if s != _ZERO) for side in (upper, lower))
            entry = Entry(place, self._lexicon, form, upper, lower, tokens[-1], weight)
            self.lexicons[self._lexicon].append(entry)

    def _weight(self, place: str, text: str) -> float:
        if not re.fullmatch(r"\d+(\.\d+)?", text):
            self._report(place, f"syntax error: a weight is a number such as 1.5, not {text!r}")
            return 0
        return float(text)

    def _check_zeros(self, place: str, sides: list[str]) -> None:
        """A 0 may align two sides that differ. In a number, or alone, it is meant as a digit."""
        for side in sides:
            is_in_word = "0" in side and re.fullmatch(r"[A-Za-z1-9-]+0[\w-]*", side)
            if is_in_word and (sides[0] == sides[-1] or re.search("[1-9]0", side)):
                self._report(place, f"the 0 in {side} stands for nothing; write %0")

    def _symbols(self, side: str) -> tuple[str, ...]:
        if side.isalpha():
            return tuple(side)
        return tuple(self._split(re.sub("%(.)|0", lambda match: match[1] or _ZERO, side)))

    def _check_flags(self, place: str, upper: tuple[str, ...], lower: tuple[str, ...]) -> None:
        if upper != lower:
            left, right = ([p for p in enumerate(side) if is_flag(p[1])] for side in (upper, lower))
            if left != right:
                self._report(
                    place, "a flag must stand at the same place on both sides of the colon"
                )


def before_end(text: str) -> str:
    """A file without its END and what follows. END ends only its own file."""
    for match in _END.finditer(text) if "END" in text else ():
        if match[0].count('"') % 2 == 0:
            return text[: match.start(1)]
    return text


def _check_end(sources: Sources, name: str, text: str) -> None:
    """Name an END that is meant as a word, or whose hidden entries the grammar may need."""
    hidden = list(_lines(name, sources.texts[name][len(text) :]))
    line = text.count("\n") + 1
    place = f"{sources.place(name)}:{line}"
    if hidden and ";" in hidden[0][1]:
        sources.mistakes.add(place, "END ends the file; write %END if it is a word")
    if any(";" in tokens for _, tokens in hidden[1:]):
        sources.mistakes.suspect(place, "END hides the entries in the rest of this file")


def _first_too_many(flags: list[str]) -> str:
    for count, flag in enumerate(flags, 1):
        try:
            operations(flags[:count])
        except GrammarError:
            return flag
    return flags[-1]


def _is_gloss(token: str) -> bool:
    return len(token) > 1 and token.startswith('"')


def _parts(tokens: list[str]) -> list[str]:
    """The form and the class of an entry, which may have spaces around its colon."""
    return [*_joined_at_colons(tokens[:-1]), tokens[-1]] if len(tokens) > 2 else tokens


def _joined_at_colons(tokens: list[str]) -> list[str]:
    joined: list[str] = []
    for token in tokens:
        if joined and (token.startswith(":") or not _sides(joined[-1])[-1]):
            joined[-1] += token
        else:
            joined.append(token)
    return joined


def _lines(name: str, text: str) -> Iterator[_Line]:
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
