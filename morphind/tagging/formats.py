# cython: language_level=3, annotation_typing=False
"""Tagged sentences as text. docs/tagging.md describes the formats.

Cython compiles this file with formats.pxd.
"""

import json
import unicodedata
from functools import lru_cache
from json.encoder import encode_basestring as _quoted
from pathlib import Path

from morphind.analyzer.analysis import Analysis
from morphind.tagging.sentence import Choice, Sentence, Word
from morphind.tagging.splitter import stretches
from morphind.text.rule_tables import rows

try:
    import cython
except ImportError:
    from morphind.integrations import uncompiled as cython

_COLLINS = [cells for _, cells in rows(Path(__file__).with_name("collins.tsv"))]
_BLANKS = "\t_" * 7 + "\t"
# Collins' parser aborts at 120 words, and reads a word into 100 bytes, with a NUL after it.
_MOST_COLLINS_WORDS, _MOST_COLLINS_BYTES = 119, 99
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def conllu(sentence: Sentence, row: int = 0) -> str:
    """The sentence's lines, but for the first, which numbers it. `row` is a table's."""
    text: list[str] = []
    parts: list[str] = []
    n = 1
    for token in sentence.tokens:
        text.append(token.form)
        text.append(" " if token.space_after else "")
        ending = "\n" if token.space_after else "|SpaceAfter=No\n"
        if len(token.words) > 1:
            place = f"{n}-{n + len(token.words) - 1}"
            parts.append(f"{place}\t{token.form}{_BLANKS}{_morf(token.analysis)}{ending}")
            ending = "\n"
        for word in token.words:
            parts.append(f"{n}\t{word._form}\t{_columns(word._choice())}{ending}")
            n += 1
    block = f"# text = {''.join(text).rstrip(' ')}\n{''.join(parts)}\n"
    block = f"# row = {row}\n{block}" if row else block
    return unicodedata.normalize("NFC", block)  # as CoNLL-U requires


def _columns(choice: Choice) -> str:
    """The columns after FORM, which are the same each time that a word has this tag."""
    if not choice.columns:
        tags = f"{choice.upos}\t{choice.analysis.tag}\t{choice.feats or '_'}"
        columns = f"{choice.lemma}\t{tags}\t_\t_\t_\t{_morf(choice.analysis)}"
        with cython.critical_section(choice):  # without the GIL, it must be written only once
            choice.columns = choice.columns or columns
    return choice.columns


def _morf(analysis: Analysis) -> str:
    notation = str(analysis)
    return "Morf=^" + notation.replace("|", "\\p") + "$"


def jsonl(sentence: Sentence, row: int = 0) -> str:
    """Written piece by piece, since most of each word's record is the same every time."""
    records = []
    for token in sentence.tokens:
        words = [f"{_place(word._form, word._start)}{_record(word)}}}" for word in token.words]
        analysis = _quoted(str(token.analysis))
        place = _place(token.form, token.start)
        records.append(f'{place}"analysis": {analysis}, "words": [{", ".join(words)}]}}')
    place = f'"text": {_quoted(sentence.text)}, "start": {sentence.start}, "end": {sentence.end}'
    place = f'"row": {row}, {place}' if row else place
    line = f'{{{place}, "tokens": [{", ".join(records)}]}}'
    # Some readers end a line at these characters, which JSON itself leaves as they are.
    for character in "" if line.isascii() else "\x85\u2028\u2029":
        line = line.replace(character, f"\\u{ord(character):04x}")
    return line + "\n"


def _place(form: str, start: int) -> str:
    return f'{{"form": {_quoted(form)}, "start": {start}, "end": {start + len(form)}, '


def _record(word: Word) -> str:
    choice = word._choice()
    if not choice.record:
        fields = {
            "lemma": word.lemma,
            "upos": word.upos,
            "features": word.features,
            "tag": word.tag,
            "root": word.analysis.root,
            "analysis": str(word.analysis),
        }
        record = _to_json(fields)[1:-1]
        with cython.critical_section(choice):
            choice.record = choice.record or record
    return choice.record


def collins(sentence: Sentence) -> str:
    """A line, or several if the sentence is too long for the parser."""
    words = sentence.words
    lines = []
    for start, end in stretches([word.form for word in words], _MOST_COLLINS_WORDS):
        pairs = [
            f" {_collins_word(word.form)} {_collins_tag(word.upos, word.analysis.symbols)}"
            for word in words[start:end]
        ]
        lines.append(f"{len(pairs)}{''.join(pairs)}")
    return "\n".join(lines) + "\n"


def _collins_word(form: str) -> str:
    form = unbracketed(form)
    if 4 * len(form) <= _MOST_COLLINS_BYTES:
        return form
    return form.encode(errors="backslashreplace")[:_MOST_COLLINS_BYTES].decode(errors="ignore")


def unbracketed(form: str) -> str:
    return form.replace("(", "-LRB-").replace(")", "-RRB-")


@lru_cache(10_000)
def _collins_tag(upos: str, symbols: tuple[str, ...]) -> str:
    for name, tag, *parts in _COLLINS:
        if name == upos and (not parts or not set(parts).isdisjoint(symbols)):
            return tag
    return upos
