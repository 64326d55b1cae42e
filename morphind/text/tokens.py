"""The tokenizer. Whatever reads running text cuts it here.

A *chunk* is a run of characters without white space, or one HTML tag. Its tokens join back into it.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from morphind.text.hyphens import DASH, LINE_END, TRUE_HYPHENS, mended
from morphind.text.rule_tables import rows

LONGEST_CHUNK = 10_000  # a longer one is not cut
LONGEST_MARKUP = 2000

# The kinds of token that their shape gives away.
LINK, HASHTAG, MENTION, EMOJI, MARKUP, DATE = (
    "link",
    "hashtag",
    "mention",
    "emoji",
    "markup",
    "date",
)

# Python's \w leaves out combining marks, which most scripts need, and invisible characters.
_MARKS = (
    r"\u00ad\u0300-\u036f\u0483-\u0489\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed"
    r"\u0900-\u0963\u0981-\u0dff\u0e31-\u0e4e\u1b00-\u1b44\u200b-\u200f\u202a-\u202e\u2060"
    r"\u20d0-\u20ff\u3099\u309a\ua980-\ua9c0\ufe00-\ufe0f\ufeff"
)
_ALPHA = r"[^\W\d_]"
_PATH = r"""(?: [^\s()<>"“”] | \([^()]*\) )+ (?<![.,;:!?'’\]…])"""
_DOMAINS = "com|net|org|edu|gov|info|biz|id|co|io|ly|me|tv|my|jpg|jpeg|png|gif|pdf|txt|html|docx?"
_LINK = rf"""
      (?i:https?://|www\.) {_PATH}
    | [\w.+-]{{1,64}} @ [\w-]+ (?:\.[\w-]+)+
    | (?<=\]\() / {_PATH}  # in Markdown
    | (?:[\w-]{{1,63}}\.){{1,4}} (?:{_DOMAINS}) \b (?!\.?\w|-) (?: /{_PATH} )?
"""
_PICTURE = r"[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_STYLE = r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = rf"""
      [\U0001f1e6-\U0001f1ff]{{2}} | [\#*\d] \ufe0f? \u20e3
    | {_PICTURE} {_STYLE} (?: \u200d {_PICTURE} {_STYLE} )*
    | [:;=] '?-? (?: \)+ | \(+ | [DdPpVv] ) (?![\w"“]) | <3+ (?!\w) | \^[_.-]*\^ | -_+-
"""
_ATTRIBUTE = r"""[ \t]+ [\w:.@-]+ (?: = (?: "[^"<>\n]*" | '[^'<>\n]*' | [^\s"'<>]+ ) )?"""
# A tag with more than a name has an = in it, so <nama lengkap> is none.
_MARKUP = rf"""
    < (?=[^<>\n]{{1,{LONGEST_MARKUP}}}>) /? [A-Za-z][A-Za-z0-9:-]*
    (?: (?=[^<>\n]*=) (?:{_ATTRIBUTE})+ )? [ \t]* /? >
"""
_ESCAPE = r"&\#?\w+; | \x1b \[ [\d;]{0,40} m"  # an HTML entity, or a terminal's colour code
_BROKEN = rf"\b{_ALPHA}{{1,100}}{LINE_END}{_ALPHA}+"
_PIECE = rf"""(?:
      [^\W_] | [{_MARKS}] | (?<=[^\W_]) _+ (?=[^\W_])
    | (?<=\d) [.,:/] (?=\d) | (?<=[A-Z]) & (?=[A-Z])
)+"""

# A word or a number, with the usual punctuation, is cut at a tenth of the cost.
_COMMON = re.compile(
    rf"""([("“]?) ({_ALPHA}+(?:-{_ALPHA}+)* | \d+(?:[.,]\d+)*) ([)"”%]?) ([,.?!:;]?)""", re.VERBOSE
).fullmatch


# These are compiled on first use, since that takes longer than stemming a page.
@cache
def _token() -> re.Pattern[str]:
    table = rows(Path(__file__).with_name("currencies.tsv"))
    currencies = "|".join(re.escape(cells[0]) for _, cells in table)
    pattern = rf"""
          {_LINK} | {_EMOJI} | {_MARKUP} | {_ESCAPE}
        | (?<!\w) (?: @\w+ (?:\.\w+)* | \#\d*{_ALPHA}\w* )
        | (?: {_ALPHA}\. (?:{_ALPHA}{{1,3}}\.)* | [A-Z][a-z]\.(?=[A-Z]\b) )  # s.d., M.Si., Ph.D.
            {_ALPHA}{{1,3}} \b \.?
        | {_ALPHA} / {_ALPHA} \b | [A-Z] \+\+  # s/d, C++
        | (?i:{currencies}) (?=\d)
        | {_PIECE} (?: (?: [{TRUE_HYPHENS}'’] | (?<={_ALPHA}) {DASH} (?={_ALPHA}) ) {_PIECE} )*
            (?: (?<=\d) ,-+ (?!\w) )?
        | \.{{2,}} | -{{2,}} | _{{2,}} | `` | ''
        | . [{_MARKS}]*
    """
    return re.compile(pattern, re.VERBOSE | re.DOTALL)


@cache
def _kinds() -> re.Pattern[str]:
    pattern = rf"""
          (?P<{LINK}> {_LINK} | /\w.* ) | (?P<{HASHTAG}> \#\w+ ) | (?P<{EMOJI}> {_EMOJI} )
        | (?P<{MENTION}> @\w.* ) | (?P<{DATE}> \d [\d.,]* (?: [:/-] [\d.,]* )+ )
        | (?P<{MARKUP}> {_MARKUP} | <[A-Za-z]\w* | [\w:-]+=.+ )  # a tag, or a part between spaces
    """
    return re.compile(pattern, re.VERBOSE)


@cache
def _markup() -> re.Pattern[str]:
    return re.compile(f"({_MARKUP})", re.VERBOSE)


def kind(token: str) -> str | None:
    """Which of the kinds above a token is, if any."""
    match = None if token.isalnum() else _kinds().fullmatch(token)
    return match.lastgroup if match else None


def is_word(token: str) -> bool:
    """Whether a token is a word or a number, and not punctuation, a link, an emoji or the like."""
    if token.isalnum() or len(token) == 1:
        return token.isalnum()
    if _COMMON(token):
        return True
    return token[0] not in "&\x1b" and any(map(str.isalnum, token)) and kind(token) in (None, DATE)


def around_markup(text: str) -> list[str]:
    """The text before the first HTML tag, then each tag and the text after it."""
    return _markup().split(text) if "<" in text else [text]


class Tokenizer:
    """`is_known` says whether the grammar knows a word, which settles what some hyphens are."""

    def __init__(self, is_known: Callable[[str], bool]) -> None:
        self.is_known = is_known

    def chunks(self, text: str) -> list[str]:
        """The chunks of a text. A known word that goes on in the next line becomes whole."""
        if "<" not in text and "\n" not in text:
            return text.split()
        if re.search(LINE_END, text):
            text = re.sub(_BROKEN, self._whole, text)
        parts = enumerate(around_markup(text))
        return [chunk for n, part in parts for chunk in ([part] if n % 2 else part.split())]

    def irregular(self, text: str) -> list[tuple[int, int, str]]:
        """The chunks that hold white space: each HTML tag, and each broken word, made whole."""
        found = []
        if "\n" in text and re.search(LINE_END, text):
            for match in re.finditer(_BROKEN, text):
                if (word := self._whole(match)) != match[0]:
                    found.append((match.start(), match.end(), word))
        if "<" in text:
            found += [(match.start(), match.end(), "") for match in _markup().finditer(text)]
            found.sort()
        return found

    def _whole(self, broken: re.Match[str]) -> str:
        word = mended(broken[0], self.is_known)
        return word if self.is_known(word) else broken[0]

    def cut(self, chunk: str) -> tuple[str, ...]:
        """The tokens of a chunk."""
        if chunk.isalpha():
            return (chunk,)
        if chunk[-1] in ",." and (word := chunk[:-1]).isalpha():
            return word, chunk[-1]
        if len(word := chunk.rstrip(".")) < len(chunk) and word.isalpha():
            return word, chunk[len(word) :]
        if match := _COMMON(chunk):
            return tuple(filter(None, match.groups()))
        if len(chunk) > LONGEST_CHUNK:
            return (chunk,)
        tokens = _token().findall(chunk)
        if DASH in chunk:
            tokens = [piece for token in tokens for piece in self._at_dashes(token)]
        return tuple(tokens)

    def _at_dashes(self, token: str) -> list[str]:
        """A dash stands between two words, unless they make one: anak–anak."""
        if DASH not in token or kind(token) or self.is_known(token):
            return [token]
        return [piece for piece in re.split(f"({DASH})", token) if piece]

    def words(self, text: str) -> list[str]:
        """The words and numbers of a text."""
        return [token for chunk in self.chunks(text) for token in self.cut(chunk) if is_word(token)]
