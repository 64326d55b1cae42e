"""What changes from one grammar to another."""

from collections import Counter
from collections.abc import Iterator, Mapping

from morphind.analyzer.analyzer import Analyzer

KINDS = ("gained", "lost", "changed")


def differences(
    old: Analyzer, new: Analyzer, counts: Mapping[str, float], tally: Counter[str]
) -> Iterator[str]:
    """A row for each word whose best analysis differs, commonest first. `tally` counts the kinds.

    A word gains an analysis when it needed the guesser and no longer does.
    """
    for word in sorted(counts, key=lambda word: (-counts[word], word)):
        before, after = old.analyze(word)[0], new.analyze(word)[0]
        was_known, is_known = before.source != "guess", after.source != "guess"
        if str(before) != str(after) and (was_known or is_known):
            kind = "changed" if was_known == is_known else "gained" if is_known else "lost"
            tally[kind] += 1
            yield f"{kind}\t{counts[word]:.12g}\t{word}\t{before}\t{after}\n"
