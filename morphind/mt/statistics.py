"""How much each scheme shrinks a vocabulary."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from morphind.errors import as_texts
from morphind.functions import default_tagger
from morphind.mt.preparing import Preparer, Style
from morphind.mt.schemes import SCHEMES, Scheme
from morphind.tagging.tagger import Tagger

RARE = 5  # a word that occurs less often than this is rare


class SchemeStats(NamedTuple):
    """The training text under one scheme, and the percentage of test tokens that it lacks."""

    scheme: str
    tokens: int
    types: int
    rare_types: int
    oov_rate: float


def frequent_words(
    lines: Iterable[str],
    least: int = RARE,
    *,
    pretokenized: bool = False,
    tagger: Tagger | None = None,
) -> frozenset[str]:
    """The words that occur at least so often in a text, in lower case, for a Scheme's `whole`."""
    reader = Preparer(Scheme(), Style(pretokenized), tagger or default_tagger())
    lines = as_texts(lines, "lines")
    return _frequent(Counter(token for line in lines for token in reader.tokens(line)), least)


def _frequent(tokens: Counter[str], least: int) -> frozenset[str]:
    words = _rewritten(tokens, str.lower)
    return frozenset(word for word, count in words.items() if count >= least)


def stats(
    train: Iterable[str],
    test: Iterable[str],
    schemes: Mapping[str, Scheme] | None = None,
    *,
    pretokenized: bool = False,
    lower: bool = False,
    tagger: Tagger | None = None,
) -> list[SchemeStats]:
    """A row for each of the schemes: by default all of ours, with two more kinds of morphs."""
    tagger = tagger or default_tagger()
    style = Style(pretokenized, lower)
    in_context = not schemes or any(scheme.needs_context for scheme in schemes.values())
    reader = Preparer(Scheme(), style, tagger)
    texts = [_Text(as_texts(lines, "lines"), reader, in_context) for lines in (train, test)]
    schemes = schemes or {
        **SCHEMES,
        "morphs --underlying": replace(SCHEMES["morphs"], form="underlying"),
        "morphs --rare-in": replace(SCHEMES["morphs"], whole=_frequent(texts[0].tokens, RARE)),
    }
    rows = []
    for name, scheme in schemes.items():
        writer = Preparer(scheme, style, tagger)
        known, tested = (text.under(writer) for text in texts)
        unknown = sum(count for token, count in tested.items() if token not in known)
        rare = sum(count < RARE for count in known.values())
        rate = 100 * unknown / max(tested.total(), 1)
        rows.append(SchemeStats(name, known.total(), len(known), rare, rate))
    return rows


class _Text:
    """The counts of a text's tokens and readings, so that it is read and tagged only once."""

    def __init__(self, lines: Iterable[str], reader: Preparer, in_context: bool) -> None:
        self.tokens: Counter[str] = Counter()
        self.readings: Counter[Any] = Counter()
        for line in lines:
            self.tokens.update(tokens := reader.tokens(line))
            if in_context:
                self.readings.update(reader.readings(tokens))

    def under(self, writer: Preparer) -> Counter[str]:
        if writer.scheme.needs_context:
            return _rewritten(self.readings, writer.reading)
        return _rewritten(self.tokens, writer.token)


def _rewritten(counts: Counter[Any], rewrite: Callable[[Any], str]) -> Counter[str]:
    found: Counter[str] = Counter()
    for unit, count in counts.items():
        for token in rewrite(unit).split():
            found[token] += count
    return found
