"""Finds the roots that a grammar lacks, from the words that it can only guess at."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.notation import Notation, word_class
from morphind.analyzer.spelling import LONGEST_WORD, fold, with_copies
from morphind.fst.layout import STYLE
from morphind.symbols import ABBREVIATION_LEXICON, CLASS_LEXICONS, NAME_LEXICON
from morphind.text.folding import plain
from morphind.workbench.workings import Workings

_FORMS_SHOWN = 6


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
    candidates = {
        word: _candidates(analyzer, workings.grammar, word)
        for word in counts
        if _is_word(word) and _is_unknown(analyzer, word)
    }
    # Words that differ only in capitals or clitics are one piece of evidence for a root.
    families: dict[str, set[bytes]] = defaultdict(set)
    for word, roots in candidates.items():
        guess = fold(analyzer.stem(word)).text
        for root, affixes in roots.items():
            if root == guess or (word.islower() and len(root) > 3):  # Hani is not han and -i
                families[root].add(affixes)

    members: dict[str, Counter[str]] = defaultdict(Counter)
    for word, roots in candidates.items():
        guess = fold(analyzer.stem(word)).text
        # One word alone cannot show where its root ends, so there the guesser decides.
        if backed := [root for root in roots if root == guess or len(families[root]) > 1]:
            root = max(backed, key=lambda root: (len(families[root]), root == guess, len(root)))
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


def _candidates(analyzer: Analyzer, grammar: Grammar, word: str) -> dict[str, bytes]:
    """The new roots that would make the word standard, each with its affixes."""
    found: dict[str, bytes] = {}
    for spelling in with_copies(fold(word)):
        for path in sorted(grammar.open_analyzer.lookup(spelling.text), key=lambda path: path.cost):
            root = path.text
            is_standard = not path.flags & STYLE and spelling.root in ("", root)
            if is_standard and root.isalpha() and len(root) > 2 and _is_unknown(analyzer, root):
                found.setdefault(root, _affixes(grammar.notation, path.frame))
    return found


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
