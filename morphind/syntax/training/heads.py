"""Finds the head of a phrase, by the table in heads.tsv."""

from collections.abc import Sequence
from pathlib import Path

from morphind.errors import GrammarError
from morphind.syntax.trees import CHAIN, Tree
from morphind.text.rule_tables import rows

SHIPPED = Path(__file__).with_name("heads.tsv")


class Heads:
    def __init__(self, path: Path) -> None:
        self._rules: dict[str, list[tuple[bool, set[str]]]] = {}
        for place, cells in rows(path):
            if len(cells) < 3 or cells[1].lower() not in ("left", "right"):
                raise GrammarError(f"{place}: a row has a label, left or right, and more labels")
            rule = cells[1].lower() == "right", set(cells[2:])
            self._rules.setdefault(cells[0], []).append(rule)

    def find(self, label: str, children: Sequence[Tree]) -> int:
        places = range(len(children))
        for from_right, labels in self._rules.get(label.split(CHAIN)[-1], ()):
            for n in reversed(places) if from_right else places:
                if children[n].label.split(CHAIN)[0] in labels:
                    return n
        spoken = (n for n in places if children[n].children or children[n].word[0].isalnum())
        return next(spoken, 0)
