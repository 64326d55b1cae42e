# cython: language_level=3, annotation_typing=False
"""Finds the changes to a text, line by line. Only the words around a doubtful one are tagged.

Cython compiles this file with normalizer.pxd.
"""

import re

from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.lookups import standard_paths
from morphind.analyzer.memo import Memo
from morphind.tagging.candidates import is_live
from morphind.tagging.engine import Engine
from morphind.tagging.normalizing.changes import Change, applied, composed
from morphind.tagging.normalizing.drafts import CHAT, CONTEXT, Draft, Outcome, respelled
from morphind.tagging.normalizing.joins import SHORTEST, Joins
from morphind.tagging.profiles import BITS, EDITED, Notes
from morphind.text.folding import solid
from morphind.text.hyphens import TRUE_HYPHENS
from morphind.text.tokens import is_word

_BROKEN_END = re.compile(rf"[^\W\d_][{TRUE_HYPHENS}\u00ad]\s*$").search
_SURE = 15.0  # the weight of a chat spelling that is too common to be a name or English
_CLIPPED = 6  # letters; a nonstandard word with fewer is a sign of chat
_MOST_PASSES = 5


class Normalizer:
    def __init__(self, analyzer: Analyzer, engine: Engine, notes: Notes) -> None:
        self.analyzer, self.engine, self.notes = analyzer, engine, notes
        self.joins = Joins(analyzer)
        self.lexicon = analyzer.grammar.productive
        self.outcomes = Memo(self.outcome, 100_000)
        self.chunks = Memo(self.chunk, 100_000)

    def chunk(self, chunk: str) -> tuple[Outcome, ...]:
        return tuple([self.outcomes.get(token) for token in self.analyzer.tokenizer.cut(chunk)])

    def outcome(self, token: str) -> Outcome:
        if not token.isalpha() and (not is_word(token) or token.isdigit()):
            return Outcome(token, token, "", 0)
        readings = self.analyzer.analyze(token)
        best = readings[0]
        text = respelled(token, best)
        outcome = Outcome(token, text, best.root, 0)
        is_doubtful = outcome.is_changed and best.weight > _SURE
        is_doubtful = is_doubtful and (not token.islower() or best.source == "productive")
        for reading in readings:
            if reading is best or is_live(reading, best):
                outcome.tags |= BITS[reading.upos]
                if not is_doubtful and reading.upos != best.upos:
                    is_doubtful = respelled(token, reading) != text
        outcome.is_doubtful = is_doubtful and best.source != "user"
        if outcome.is_changed and best.source != "user":
            is_respaced = solid(text) == solid(token)
            is_edited = EDITED in self.notes.get(token.lower(), ())
            is_compound = is_respaced and not (best.halves or best.has_joined_preposition)
            outcome.is_usage = is_compound or is_edited or len(token) == 1
            if 1 < len(token) < _CLIPPED and not outcome.is_usage:
                outcome.signs = CHAT if token.islower() and not is_doubtful else CHAT // 2
        return outcome

    def edits(self, text: str, before: str = "") -> list[Change]:
        """The edits of a text that follows the line `before`."""
        edits: list[Change] = []
        at = 0
        for line in text.split("\n"):
            found = self.line_edits(line, before)
            edits += [Change(e.start + at, e.end + at, e.standard) for e in found] if at else found
            at, before = at + len(line) + 1, line
        return edits

    def line_edits(self, line: str, before: str) -> list[Change]:
        """One edit may make way for another, so they are made until the line stays as it is."""
        edits: list[Change] = []
        for _ in range(_MOST_PASSES):
            found: list[Change] = []
            is_final = self.add_edits(line, self.draft(line), found)
            if found and _is_broken(before) and not line[: found[0].start].strip():
                del found[0]  # half a word, as is the next
            if found and _is_broken(line) and len(line[found[-1].end :].strip()) < 2:
                del found[-1]
            edits = composed(edits, line, found) if edits and found else edits or found
            if is_final or not found:
                break
            line = applied(line, found)
        return edits

    def draft(self, line: str) -> Draft:
        draft = Draft(self.engine)
        at = 0
        for chunk in self.analyzer.tokenizer.chunks(line):
            at = line.find(chunk, at)
            outcomes = (self.outcomes.get(chunk),) if chunk.isalpha() else self.chunks.get(chunk)
            for outcome in outcomes:
                draft.outcomes.append(outcome)
                draft.starts.append(at)
                at += len(outcome.token)
        return draft

    def add_edits(self, line: str, draft: Draft, edits: list[Change]) -> bool:
        """Add the line's edits, and say whether the result is sure to have no others."""
        is_final = True
        n, last = 0, len(draft.starts) - 1
        edited = decided = -2 * CONTEXT  # the last token that changed, and that context kept
        while n <= last:
            outcome, start = draft.outcome(n), draft.starts[n]
            end = start + len(outcome.token)
            is_spaced = n < last and line[end] == " " and draft.starts[n + 1] == end + 1
            if is_spaced and (joined := self.joins.joined(draft, n)):
                n += 1
                edits.append(Change(start, end + 1 + len(draft.token(n)), joined))
                is_final = False
            elif outcome.is_changed and not self.is_listed(line, draft, n):
                edits.append(Change(start, end, outcome.text))
                if is_final:
                    result = self.outcomes.get(outcome.text)
                    is_final = " " not in outcome.text and not result.is_open()
                edited = n
                is_final = is_final and not draft.has_bound_neighbour(n)
            elif is_final and draft.is_tagged:
                result = self.outcomes.get(outcome.token)
                decided = n if result.is_open() else decided
            if min(edited, decided) >= 0 and abs(edited - decided) <= CONTEXT + 1:
                is_final = False  # that word now has another context
            n += 1
        return is_final

    def is_listed(self, line: str, draft: Draft, n: int) -> bool:
        """Whether a token is listed with its full stop, or the word before: dr., tanah liat."""
        token = draft.token(n)
        has_stop = line.startswith(". ", draft.starts[n] + len(token))
        if has_stop and self.analyzer.abbreviation(token + "."):
            return True
        return n > 0 and len(token) > SHORTEST and self.is_listed_pair(draft.token(n - 1), token)

    def is_listed_pair(self, first: str, second: str) -> bool:
        return bool(standard_paths(self.lexicon.lookup(f"{first} {second}".lower())))


def _is_broken(line: str) -> bool:
    return _BROKEN_END(line[-20:]) is not None
