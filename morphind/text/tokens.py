"""Cuts a run of characters without white space into tokens, which join back into it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from morphind.analyzer.analyzer import Analyzer
from morphind.search.terms import EMAIL
from morphind.tagging.splitter import LONGEST_RUN
from morphind.text.rule_tables import rows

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
    | {EMAIL}
    | (?:[\w-]{{1,63}}\.){{1,4}} (?:{_DOMAINS}) \b (?!\.?\w|-) (?: /{_PATH} )?
"""
_PICTURE = r"[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_STYLE = r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = rf"""
      [\U0001f1e6-\U0001f1ff]{{2}} | [\#*\d] \ufe0f? \u20e3
    | {_PICTURE} {_STYLE} (?: \u200d {_PICTURE} {_STYLE} )*
    | [:;=] '?-? (?: \)+ | \(+ | [DPpv] ) (?![\w"“]) | <3+ (?!\w) | \^[_.-]*\^ | -_+-
"""
_CURRENCIES = "|".join(
    re.escape(cells[0]) for _, cells in rows(Path(__file__).with_name("currencies.tsv"))
)
_PIECE = rf"(?: [\w{_MARKS}] | (?<=\d) [.,:/] (?=\d) | (?<=[A-Z]) & (?=[A-Z]) )+"
_TOKEN = re.compile(
    rf"""
      {_LINK} | {_EMOJI}
    | (?<!\w) (?: @\w+ (?:\.\w+)* | \#\d*{_ALPHA}\w* )
    | (?: {_ALPHA}\. (?:{_ALPHA}{{1,3}}\.)* | [A-Z][a-z]\.(?=[A-Z]\b) )  # s.d., M.Si., Ph.D.
        {_ALPHA}{{1,3}} \b \.?
    | {_ALPHA} / {_ALPHA} \b | [A-Z] \+\+ | &\#?\w+;  # s/d, C++, &amp;
    | (?i:{_CURRENCIES}) (?=\d)
    | \x1b \[ [\d;]{{0,40}} m  # a terminal's colour code
    | {_PIECE} (?: (?: [-'’‐‑] | (?<={_ALPHA}) – (?={_ALPHA}) ) {_PIECE} )*
        (?: (?<=\d) ,-+ (?!\w) )?
    | \.{{2,}} | -{{2,}} | `` | ''
    | . [{_MARKS}]*
    """,
    re.VERBOSE | re.DOTALL,
)
_FIXED = re.compile(
    rf"""
      (?P<SYM> {_LINK} | \#\w+ | {_EMOJI} ) | (?P<PROPN> @\w.* )
    | (?P<NUM> \d [\d.,]* (?: [:/-] [\d.,]* )+ )
    """,
    re.VERBOSE,
)


def tokenize(analyzer: Analyzer, chunk: str) -> tuple[str, ...]:
    if chunk.isalpha() or len(chunk) > LONGEST_RUN:
        return (chunk,)
    if chunk[-1] in ",." and chunk[:-1].isalpha():  # the commonest case, at a tenth of the cost
        return chunk[:-1], chunk[-1]
    tokens = _TOKEN.findall(chunk)
    if "–" in chunk:
        tokens = [piece for token in tokens for piece in _at_dashes(analyzer, token)]
    return tuple(tokens)


def _at_dashes(analyzer: Analyzer, token: str) -> list[str]:
    """A dash stands between two words, unless they make one: anak–anak."""
    if fixed_tag(token) or analyzer.analyze(token)[0].source != "guess":
        return [token]
    return [piece for piece in re.split("(–)", token) if piece]


def fixed_tag(token: str) -> str | None:
    """The UPOS of a link, #tag, emoji, @name, date or time, of which treebanks have too few."""
    match = _FIXED.fullmatch(token)
    return match.lastgroup if match else None


def groups(analyzer: Analyzer, tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The start and end of each word, among tokens that may have been cut at hyphens."""
    start = 0
    while start < len(tokens):
        ends = [
            end
            for end in (start + 5, start + 3)
            if end <= len(tokens) and _is_one_word(analyzer, tokens[start:end])
        ]
        end = ends[0] if ends else start + 1
        yield start, end
        start = end


def _is_one_word(analyzer: Analyzer, tokens: Sequence[str]) -> bool:
    if any(token != "-" for token in tokens[1::2]) or not all(map(str.isalnum, tokens[::2])):
        return False
    best = analyzer.analyze("".join(tokens))[0]
    return best.source != "guess" and best.segments("clitic")[-1] != "-" + tokens[-1]
