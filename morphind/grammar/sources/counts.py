"""Keeps the counts of words whose lines in derivations.tsv have been corrected since training."""

from collections.abc import Collection, Mapping

from morphind.analyzer.notation import Notation
from morphind.grammar.sources.files import Derivation, Host


def carried_over(
    notation: Notation,
    counts: Mapping[Host, float],
    words: Mapping[Host, str],
    inflections: Mapping[Derivation, Collection[Host]],
) -> dict[Host, float]:
    """The counts, with each that has lost its line moved to the word's new one.

    `words` has the spelling that each counted line had. An inflection follows by its affixes.
    """
    lines = {row.host for row in inflections}
    current = lines | {host for hosts in inflections.values() for host in hosts}
    uncounted = {row.word: row.host for row in inflections if row.host not in counts}
    moves = {
        host: uncounted[word]
        for host, word in words.items()
        if host not in lines and word in uncounted
    }
    roots = {old.root: new.root for old, new in moves.items()}
    by_affixes = {(h.root, notation.affixes(h.frame)): h for h in sorted(current - lines)}
    for host in counts:
        if host.root in roots and host not in current:
            affixes = notation.affixes(host.frame)
            new = by_affixes.get((roots[host.root], affixes))
            if new and new not in counts and affixes != ((), ()):
                moves.setdefault(host, new)
    found: dict[Host, float] = {}
    for host, count in counts.items():
        new = moves.get(host, host)
        found[new] = found.get(new, 0) + count
    return found
