"""What the word commands write for a line."""

import json
from functools import lru_cache

from morphind.analyzer import word_lists
from morphind.analyzer.analysis import Analysis, Level
from morphind.analyzer.analyzer import Analyzer

_to_json = json.JSONEncoder(ensure_ascii=False).encode
_FIELDS = (
    "root",
    "headword",
    "standard",
    "tag",
    "upos",
    "features",
    "weight",
    "source",
    "transitive",
    "sense",
    "derivation",
    "gloss",
)


def analyze(analyzer: Analyzer, best: bool, as_json: bool, line: str) -> str:
    parts = []
    for word in word_lists.entries(analyzer, line):
        for reading in analyzer.analyze(word):
            if as_json:
                parts.append(_to_json(_record(reading)) + "\n")
            else:
                parts.append(f"{word}\t{reading!s}\t{_rounded(reading.weight)}\t{reading.source}\n")
            if best:
                break
    return "".join(parts)


@lru_cache(10_000)
def _rounded(weight: float) -> str:
    return f"{weight:.2f}"


def _record(reading: Analysis) -> dict[str, object]:
    return {
        "word": reading.word,
        "analysis": str(reading),
        **{field: getattr(reading, field) for field in _FIELDS},
        "morphemes": [
            {**morpheme._asdict(), "gloss": morpheme.gloss} for morpheme in reading.morphemes
        ],
    }


def segment(analyzer: Analyzer, level: Level, line: str) -> str:
    words = word_lists.entries(analyzer, line)
    return "\t".join([" ".join(analyzer.segment(word, level)) for word in words]) + "\n"


def generate(analyzer: Analyzer, line: str) -> str:
    # The analysis may be one column of several, as in the output of analyze.
    cells = [cell for cell in line.split("\t") if cell.strip()]
    analyses = [cell for cell in cells if "<" in cell and ">" in cell] or [line]
    return "\t".join(analyzer.generate(analyses[0]) if cells else []) + "\n"


def stem(analyzer: Analyzer, drop_stop_words: bool, line: str) -> str:
    if not drop_stop_words and (line.isalpha() or _is_compound(analyzer, line)):
        return analyzer.stem(line) + "\n"
    return analyzer.stem_text(line, drop_stop_words=drop_stop_words) + "\n"


def _is_compound(analyzer: Analyzer, line: str) -> bool:
    return " " in line.strip() and word_lists.is_one_word(analyzer, line)
