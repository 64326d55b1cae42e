"""Changes to a text, each with its place."""

from typing import NamedTuple


class Change(NamedTuple):
    """`standard` takes the place of text[start:end]."""

    start: int
    end: int
    standard: str


def applied(text: str, edits: list[Change]) -> str:
    pieces: list[str] = []
    at = 0
    for start, end, standard in edits:
        pieces += text[at:start], standard
        at = end
    pieces.append(text[at:])
    return "".join(pieces)


def composed(first: list[Change], text: str, second: list[Change]) -> list[Change]:
    """One list of edits for two, where the `first` gave the `text` that the `second` changes."""
    stretches = [(start, end, 0, len(new) - (end - start)) for start, end, new in second]
    shift = 0
    for start, end, new in first:
        growth = len(new) - (end - start)
        stretches.append((start + shift, start + shift + len(new), growth, 0))
        shift += growth
    merged: list[list[int]] = []  # where each lies in `text`, and how much each list lengthens it
    for start, end, before, after in sorted(stretches):
        if merged and start < merged[-1][1]:
            last = merged[-1]
            last[1:] = max(last[1], end), last[2] + before, last[3] + after
        else:
            merged.append([start, end, before, after])
    result, edits = applied(text, second), []
    back = forth = 0
    for start, end, before, after in merged:
        standard = result[start + forth : end + forth + after]
        edits.append(Change(start - back, end - back - before, standard))
        back, forth = back + before, forth + after
    return edits
