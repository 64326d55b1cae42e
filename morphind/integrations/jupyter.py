"""HTML for Jupyter: interlinear glosses, and tables. Everything that a user wrote is escaped."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

_Item = TypeVar("_Item")

_MOST_SHOWN = 200


class Results(list[_Item]):
    """The list that the functions return. Jupyter shows it as a table or as glosses."""

    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return _results(self) if self else None


def _escaped(value: object) -> str:
    from html import escape  # slow to import

    return escape(str(value))


def _row(cells: Iterable[object], style: str = "", tag: str = "td") -> str:
    opening = f'<{tag} style="text-align:left;padding:0 .6em;{style}">'
    return "<tr>" + "".join(f"{opening}{_escaped(cell)}</{tag}>" for cell in cells) + "</tr>"


def boxes(columns: Iterable[Sequence[object]]) -> str:
    """Each column is a box of its own, so that a long sentence wraps."""
    styles = ("font-weight:bold", "font-style:italic", "font-size:smaller", "font-size:smaller")
    boxes = [
        '<div style="margin:0 1em .6em 0">'
        + "".join(
            f'<div style="{style}">{_escaped(line)}</div>'
            for line, style in zip(column, styles, strict=False)
        )
        + "</div>"
        for column in columns
    ]
    return f'<div style="display:flex;flex-wrap:wrap">{"".join(boxes)}</div>'


def analysis(reading: Any) -> str:
    """The morphs, over their underlying forms and their glosses."""
    morphs = [(reading.word[m.start : m.end], m.form, m.gloss or m.kind) for m in reading.morphemes]
    return f"{boxes(morphs)}<code>{_escaped(reading)}</code>"


def sentence(words: Iterable[Any]) -> str:
    """The words, over their lemmas, tags and glosses."""
    return boxes((w.form, w.lemma, w.upos, w.analysis.gloss or w.analysis) for w in words)


def _results(items: Sequence[Any]) -> str:
    """Analyses as a table, or sentences one under another."""
    shown = items[:_MOST_SHOWN]
    more = f"<p>and {len(items) - len(shown):,} more</p>" if len(items) > len(shown) else ""
    if hasattr(shown[0], "tokens"):
        return "<hr>".join(map(sentence, shown)) + more
    head = _row(("word", "morphs", "gloss", "analysis", "UPOS", "weight", "source"), tag="th")
    rows = [
        _row(
            (r.word, "·".join(r.segments()), r.gloss or "", r, r.upos, f"{r.weight:.2f}", r.source)
        )
        for r in shown
    ]
    return f"<table>{head}{''.join(rows)}</table>{more}"
