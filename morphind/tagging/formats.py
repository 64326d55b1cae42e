# cython: language_level=3, annotation_typing=False
"""Tagged sentences as text. docs/tagging.md describes the formats.

Cython compiles this file with formats.pxd.
"""

import json
import re
import unicodedata

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.tagging.sentence import Choice, Sentence, Token, Word
from morphind.tagging.tokenizer import fixed_tag

_COLLINS = {
    "ADJ": "JJ", "ADP": "IN", "ADV": "RB", "AUX": "MD", "CCONJ": "CC", "DET": "PR", "INTJ": "UH",
    "NOUN": "NN", "NUM": "CD", "PART": "RP", "PRON": "PR", "PROPN": "NN", "PUNCT": "PU",
    "SCONJ": "CS", "SYM": "SYM", "VERB": "VB", "X": "X",
}  # fmt: skip
# Where Collins' tags are finer than UPOS, a part of the analysis tells them apart.
_FINER = {
    "AUX": {"{Aspect}": "RB", "_O--": "VB"},
    "DET": {"{Art}": "AR", "{Tot}": "CD", "{Ind}": "CD", "se+": "CD", "_W--": "WH"},
    "PART": {"_G--": "RB"},
    "PRON": {"_W--": "WH"},
    "ADV": {"_W--": "WH"},
    "NOUN": {"_F--": "FW"},
    "X": {"_F--": "FW"},
}
_BLANKS = "\t_" * 7 + "\t"
_HYPHEN = re.compile(r"(?<=[\w\u0300-\u036f])[-‐‑](?=\w)")
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def conllu(sentence: Sentence, number: int) -> str:
    text: list[str] = []
    lines: list[str] = []
    n = 1
    for token in sentence.tokens:
        text.append(token.form + " " if token.space_after else token.form)
        ending = "\n" if token.space_after else "|SpaceAfter=No\n"
        if len(token.words) > 1:
            place = f"{n}-{n + len(token.words) - 1}"
            lines.append(f"{place}\t{token.form}{_BLANKS}{_morf(token.analysis)}{ending}")
            ending = "\n"
        for word in token.words:
            lines.append(f"{n}\t{word._form}\t{_columns(word._choice())}{ending}")
            n += 1
    block = f"# sent_id = {number}\n# text = {''.join(text).rstrip(' ')}\n{''.join(lines)}\n"
    return unicodedata.normalize("NFC", block)  # as CoNLL-U requires


def _columns(choice: Choice) -> str:
    """The columns after FORM, which are the same each time that a word has this tag."""
    if not choice.columns:
        tags = f"{choice.upos}\t{choice.analysis.tag}\t{choice.feats or '_'}"
        choice.columns = f"{choice.lemma}\t{tags}\t_\t_\t_\t{_morf(choice.analysis)}"
    return choice.columns


def _morf(analysis: Analysis) -> str:
    notation = str(analysis)
    return "Morf=^" + notation.replace("|", "\\p") + "$"


def jsonl(sentence: Sentence) -> str:
    tokens = [
        {
            "form": token.form,
            "start": token.start,
            "end": token.end,
            "analysis": str(token.analysis),
            "words": [_record(word) for word in token.words],
        }
        for token in sentence.tokens
    ]
    record = {"text": sentence.text, "start": sentence.start, "end": sentence.end, "tokens": tokens}
    # Some readers end a line at these characters, which JSON itself leaves as they are.
    line = _to_json(record)
    for character in "\x85\u2028\u2029":
        line = line.replace(character, f"\\u{ord(character):04x}")
    return line + "\n"


def _record(word: Word) -> dict[str, object]:
    return {
        "form": word.form,
        "start": word.start,
        "end": word.end,
        "lemma": word.lemma,
        "upos": word.upos,
        "features": word.features,
        "tag": word.tag,
        "root": word.analysis.root,
        "analysis": str(word.analysis),
    }


def collins(sentence: Sentence) -> str:
    pairs = [f" {unbracketed(word.form)} {_collins_tag(word)}" for word in sentence]
    return f"{len(pairs)}{''.join(pairs)}\n" if pairs else "\n"


def unbracketed(form: str) -> str:
    return form.replace("(", "-LRB-").replace(")", "-RRB-")


def _collins_tag(word: Word) -> str:
    if word.upos in _FINER:
        frame = word.analysis.frame
        for part, tag in _FINER[word.upos].items():
            if part in frame:
                return tag
    return _COLLINS[word.upos]


def morphind(sentence: Sentence, analyzer: Analyzer, every: bool, pretokenized: bool) -> str:
    """The tokens in MorphInd's output format, each with its best reading or with `every` one."""
    tokens = sentence.tokens
    written = [_morphind(token, analyzer, every) for token in tokens]
    if not (pretokenized and tokens):
        return " ".join(written) + "\n"
    # A line or a token that was too long to tag in one piece still comes out as one.
    gaps = [token.space_after for token in tokens]
    gaps = [gap and ("\n" if gap[-1] == "\n" else " ") for gap in gaps]
    return "".join([text + gap for text, gap in zip(written, gaps, strict=True)])


def _morphind(token: Token, analyzer: Analyzer, every: bool) -> str:
    best = token.analysis
    if best.source == "guess" and _HYPHEN.search(best.root) and fixed_tag(token.form) != "SYM":
        halves = [analyzer.analyze(half) for half in _HYPHEN.split(token.form)]
        return "DASH".join([_alternatives(half if every else half[:1]) for half in halves])
    return _alternatives([best, *analyzer.analyze(token.form)]) if every else f"^{best:lower}$"


def _alternatives(readings: list[Analysis]) -> str:
    return "^" + "/".join(dict.fromkeys([f"{reading:lower}" for reading in readings])) + "$"
