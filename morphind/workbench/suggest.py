"""Finds the roots that a grammar lacks, from the words that it can only guess at."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from morphind.analyzer.analysis import Analysis
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.notation import Notation, word_class
from morphind.analyzer.spelling import LONGEST_WORD, fold, with_copies
from morphind.fst.layout import ROOT, STYLE
from morphind.fst.walk import FstPath
from morphind.symbols import ABBREVIATION_LEXICON, CLASS_LEXICONS, NAME_LEXICON
from morphind.text.folding import plain
from morphind.workbench.workings import Workings

_FORMS_SHOWN = 6
_SHORTEST_BASE = 6  # letters, of a derived word that is recognized under further affixes
_SHORTEST_INNER_ROOT = 4  # of a new root under two prefixes
_CLEAR_PREFIX = 3  # many roots begin like a shorter prefix by chance


class Suggestion(NamedTuple):
    root: str
    continuation: str
    forms: Counter[str]

    @property
    def file(self) -> str:
        return f"{self.continuation.lower()}s.lexc"

    @property
    def line(self) -> str:
        return f"{self.root:19} {self.continuation} ;"


def report(analyzer: Analyzer, workings: Workings, counts: Mapping[str, float]) -> Iterator[str]:
    """The coverage, then a line of lexc for each missing root. All of it can be pasted."""
    counts = {word: count for word, count in counts.items() if _is_word(word)}
    unknown = [word for word in counts if _is_unknown(analyzer, word)]
    tokens, missed = sum(counts.values()), sum(counts[word] for word in unknown)
    for unit, total, lost in (("tokens", tokens, missed), ("types", len(counts), len(unknown))):
        share = f"{1 - lost / total:.2%}" if total else "none"
        yield f"! Known: {share} of {total:,.0f} {unit}\n"
    for missing in suggestions(analyzer, workings, counts):
        forms = [f"{form} {count}" for form, count in missing.forms.most_common(_FORMS_SHOWN)]
        forms += ["..."] * (len(missing.forms) > _FORMS_SHOWN)
        yield f"{missing.line:34}  ! {missing.forms.total()}: {', '.join(forms)}\n"


def suggestions(
    analyzer: Analyzer, workings: Workings, counts: Mapping[str, float]
) -> list[Suggestion]:
    """The missing roots, by the tokens that each would recover."""
    cutter = Cutter(analyzer, workings)
    candidates, guesses = {}, {}
    for word in counts:
        if _is_word(word) and _is_unknown(analyzer, word) and not cutter.known_base(word):
            guesses[word], candidates[word] = cutter.roots(word)
    # Words that differ only in capitals or clitics are one piece of evidence for a root.
    families: dict[str, set[bytes]] = defaultdict(set)
    for word, roots in candidates.items():
        guess = guesses[word]
        for root, affixes in roots.items():
            if root == guess or (word.islower() and len(root) > 3):  # Hani is not han and -i
                families[root].add(affixes)

    votes = Counter(guesses.values())
    members: dict[str, Counter[str]] = defaultdict(Counter)
    for word, roots in candidates.items():
        guess = guesses[word]
        # One word alone cannot show where its root ends, so there the guesser decides.
        if backed := [root for root in roots if root == guess or len(families[root]) > 1]:
            root = max(backed, key=lambda r: (len(families[r]), r == guess, votes[r], len(r)))
            members[root][word] = math.ceil(counts[word])

    classifier = _Classifier(workings) if members else None
    found = []
    for root, forms in members.items():
        spelling = _usual_spelling(root, forms)
        name = ABBREVIATION_LEXICON if spelling.isupper() else NAME_LEXICON
        if classifier and spelling == root:
            name = classifier.best({candidates[word][root] for word in forms})
        found.append(Suggestion(spelling, name, forms))
    return sorted(found, key=lambda missing: (-missing.forms.total(), missing.root))


def _is_word(word: str) -> bool:
    return word.replace("-", "").isalpha() and len(word) <= LONGEST_WORD


def _is_unknown(analyzer: Analyzer, word: str) -> bool:
    """Whether a word needs a new root. Jakarta-Bandung is a guess, but does not."""
    if analyzer.analyze(word)[0].source != "guess":
        return False
    halves = word.split("-") if "-" in word.strip("-") else [word]
    return any(analyzer.analyze(half)[0].source == "guess" for half in halves if half)


def _affixes(notation: Notation, frame: bytes) -> bytes:
    return bytes(
        n for n in frame if notation.symbols[n].kind in ("prefix", "suffix", "reduplicant")
    )


class Cutter:
    """Cuts an unknown word in ways that the guesser does not, so that a root keeps no affix."""

    def __init__(self, analyzer: Analyzer, workings: Workings) -> None:
        self._analyzer, self._workings = analyzer, workings
        self._notation = workings.grammar.notation

    def known_base(self, word: str) -> Analysis | None:
        """The derived word that an unknown one is built on, under a further prefix."""
        if not (_is_word(word) and _is_unknown(self._analyzer, word)):
            return None
        for path in sorted(self._cuts(word), key=lambda path: -len(path.text)):
            if self._prefixes(path) and len(path.text) >= _SHORTEST_BASE:
                base = self._analyzer.analyze(path.text)[0]
                is_known = base.source != "guess" and base.standard == path.text
                if is_known and _affixes(self._notation, self._workings.frame(base)):
                    return base
        return None

    def roots(self, word: str) -> tuple[str, dict[str, bytes]]:
        """The likeliest root, and all the new roots that the word may have, with their affixes."""
        guess = fold(self._analyzer.stem(word)).text
        cuts = self._cuts(word)
        found: dict[str, bytes] = {}
        for path in cuts:
            if self._is_new(path.text) and (path.text == guess or path.text[:2] in self._onsets):
                found.setdefault(path.text, _affixes(self._notation, path.frame))
        clear: list[tuple[bool, int, int, str]] = []
        for outer in filter(self._prefixes, cuts):
            for inner in filter(self._prefixes, self._cuts(outer.text)):
                root, at = inner.text, outer.frame.index(ROOT)
                frame = outer.frame[:at] + inner.frame + outer.frame[at:]
                affixes = _affixes(self._notation, frame)
                is_root = len(root) >= _SHORTEST_INNER_ROOT and root[:2] in self._onsets
                outside, inside = self._forms(outer), self._forms(inner)
                is_pattern = affixes in self._patterns or (outside, inside[0]) in self._stacks
                if is_root and is_pattern and self._is_new(root):
                    found.setdefault(root, affixes)
                    if word.islower() and len("".join(inside)) >= _CLEAR_PREFIX:
                        is_other = root != self._analyzer.stem(outer.text)
                        cost = outer.cost + inner.cost
                        clear.append((is_other, cost, -self._onsets[root[:2]], root))
        if clear and len(guess) > len(min(clear)[-1]) and _is_unknown(self._analyzer, guess):
            guess = min(clear)[-1]
        return guess, found

    def _cuts(self, word: str) -> list[FstPath]:
        """The standard ways to read a word with any root, lightest first."""
        lookup = self._workings.grammar.open_analyzer.lookup
        return [
            path
            for spelling in with_copies(fold(word))
            for path in sorted(lookup(spelling.text), key=lambda path: path.cost)
            if not path.flags & STYLE and spelling.root in ("", path.text) and path.text.isalpha()
        ]

    def _prefixes(self, path: FstPath) -> bytes:
        return _affixes(self._notation, path.frame[: path.frame.index(ROOT)])

    def _forms(self, path: FstPath) -> tuple[str, ...]:
        return tuple(self._notation.symbols[number].form for number in self._prefixes(path))

    def _is_new(self, root: str) -> bool:
        return len(root) > 2 and _is_unknown(self._analyzer, root)

    @cached_property
    def _patterns(self) -> set[bytes]:
        """The combinations of affixes that words in use have."""
        rows = self._workings.sources.derivations
        return {_affixes(self._notation, row.host.frame) for row in rows}

    @cached_property
    def _stacks(self) -> set[tuple[tuple[str, ...], str]]:
        """The prefixes that go on a whole derived word, each with that word's first prefix."""
        facts = self._workings.grammar.facts
        return {(step.prefixes, step.inner) for step in facts.steps} if facts else set()

    @cached_property
    def _onsets(self) -> Counter[str]:
        """The first two letters of the roots that make words in use."""
        return Counter(row.host.root[:2] for row in self._workings.sources.derivations)


def _usual_spelling(root: str, forms: Counter[str]) -> str:
    """The root with capitals, if most of its tokens have them."""
    spellings: Counter[str] = Counter()
    for form, count in forms.items():
        match = re.search(rf"(?:^|-)({root})", plain(form), re.IGNORECASE)
        spellings[match[1] if match else root] += count
    return root if spellings[root] > spellings.total() / 4 else spellings.most_common(1)[0][0]


class _Classifier:
    """Tells a root's class from its affixes, by naive Bayes on the words in use."""

    def __init__(self, workings: Workings) -> None:
        notation = workings.grammar.notation
        self._roots = Counter(entry.lexicon for entry in workings.lexc.entries)
        self._words = Counter(
            (
                CLASS_LEXICONS.get(notation.symbols[word_class(frame)].name),
                _affixes(notation, frame),
            )
            for _, (_, frame), _, _ in workings.sources.derivations
        )

    def best(self, family: set[bytes]) -> str:
        def probability(name: str) -> float:
            roots = self._roots[f"{name}s"] + 1  # LEXICON Verbs has the roots of Verb
            shares = ((self._words[name, affixes] + 0.5) / roots for affixes in family if affixes)
            return math.log(roots) + sum(map(math.log, shares))

        return max(CLASS_LEXICONS.values(), key=probability)
