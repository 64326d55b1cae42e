# cython: language_level=3, annotation_typing=False
"""Joins the words that were typed apart: a clitic, a prefix or a copy.

Cython compiles this file with joins.pxd.
"""

from morphind.analyzer.analyzer import Analyzer
from morphind.tagging.normalizing.drafts import Draft, Outcome
from morphind.tagging.normalizing.joins_table import JOINS
from morphind.tagging.profiles import BITS

_AS_COMMON = 3.0  # by how much a word may be rarer with its prefix than without
SHORTEST = 3  # letters, of a word that is looked up with its neighbour


class Joins:
    def __init__(self, analyzer: Analyzer) -> None:
        self.analyzer = analyzer

    def joined(self, draft: Draft, n: int) -> str:
        """A word and the next as one, if they are that."""
        left, right = draft.outcome(n), draft.outcome(n + 1)
        if not (left.root and right.root):
            return ""
        for before, after in JOINS if left.is_left or right.is_right else ():
            is_prefix = left.word == before.word
            if is_prefix or right.word == after.word:
                fits = draft.fits(n, before) and draft.fits(n + 1, after)
                if fits or (is_prefix and self.is_likelier_joined(draft, n, after.tags)):
                    return self.with_bound_form(left, right, is_prefix)
        if _may_be_copies(left.word, right.word) or left.root == right.root:
            return self.as_copies(draft, left.text, right.text)
        if left.is_changed and _may_be_copies(left.token, right.token):  # bolak is not bola here
            return self.as_copies(draft, left.token, right.token)
        return ""

    def as_copies(self, draft: Draft, first: str, second: str) -> str:
        if len(first) < SHORTEST or not (second.islower() or draft.is_chat()):
            return ""
        best = self.analyzer.analyze(f"{first}-{second}")[0]
        is_one_word = best.source == "lexicon" and best.is_standard and not best.halves
        return best.word if is_one_word else ""

    def is_likelier_joined(self, draft: Draft, n: int, tags: int) -> bool:
        """In chat, a prefix may make a common word of one that lacks the tags: di proses."""
        left, right = draft.outcome(n), draft.outcome(n + 1)
        if not right.text.islower() or not draft.is_chat():
            return False
        joined = self.analyzer.analyze(left.word + right.word)[0]
        if joined.source != "lexicon" or not BITS[joined.upos] & tags:
            return False
        alone = self.analyzer.analyze(right.word)[0]
        return alone.upos == "X" or joined.weight < alone.weight + _AS_COMMON

    def with_bound_form(self, left: Outcome, right: Outcome, is_prefix: bool) -> str:
        """The two are written solid if that is a standard word, and else with a hyphen."""
        host = right if is_prefix else left
        is_shouted = left.text.isupper() and right.text.isupper()
        has_one_case = is_shouted or (right.text.islower() and not left.text[1:].isupper())
        for joint in ("", "-") if has_one_case else ("-",):
            text = left.text + joint + right.text
            readings = self.analyzer.analyze(text)
            for reading in () if readings[0].has_joined_preposition else readings:
                is_affixed = reading.root.lower() == host.root.lower() and not reading.is_bare
                if is_affixed and reading.is_standard and (joint or reading.source != "guess"):
                    return text
        return ""


def _may_be_copies(left: str, right: str) -> bool:
    """Whether two words are alike enough to look up: seakan akan, deg degan, bolak balik."""
    if len(left) < SHORTEST or len(right) < SHORTEST:
        return False
    if len(left) == len(right):
        return left[0] == right[0] and left[2] == right[2]
    return left.endswith(right) or right.startswith(left)
