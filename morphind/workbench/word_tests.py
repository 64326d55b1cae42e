"""Runs the tables of words in tests/tables, which a linguist can extend without Python."""

from collections.abc import Callable, Iterator
from inspect import signature
from pathlib import Path

from morphind.analyzer.analyzer import Analyzer
from morphind.errors import GrammarError, NotationError
from morphind.grammar.sources.files import TYPOS, Sources, rows
from morphind.grammar.sources.habits import examples
from morphind.storage.files import read_text

# For each thing that a check compares: its name, what it is, and what it should be.
Comparisons = Iterator[tuple[str, object, object]]


def _analyses(analyzer: Analyzer, word: str, analysis: str) -> Comparisons:
    best = analyzer.analyze(word)[0]
    yield f"the best analysis of {word}", str(best), analysis
    yield f"the standard spelling of {word}", best.standard, word
    forms = analyzer.generate(analysis)
    yield f"what {analysis} generates", word if word in forms else forms, word


def _ambiguous(analyzer: Analyzer, word: str, roots: str) -> Comparisons:
    found = dict.fromkeys(reading.root for reading in analyzer.analyze(word))
    yield f"the roots of {word}", [root for root in found if root in roots.split()], roots.split()


def _nonstandard(analyzer: Analyzer, word: str, root: str, standard: str) -> Comparisons:
    best = analyzer.analyze(word)[0]
    yield f"the root of {word}", best.root, root
    yield f"the standard spelling of {word}", best.standard, standard
    yield f"whether {word} is generated", word in analyzer.generate(str(best)), False


def _whole(analyzer: Analyzer, word: str) -> Comparisons:
    yield f"the root of {word}", analyzer.stem(word), word
    yield f"the morphs of {word}", analyzer.segment(word), [word]


def _ill_formed(analyzer: Analyzer, word: str) -> Comparisons:
    readings = [r for r in analyzer.analyze(word) if r.source != "guess" and r.standard == word]
    yield f"the standard readings of {word}", list(map(str, readings)), []


def _segments(analyzer: Analyzer, morphs: str, clitics: str, headword: str) -> Comparisons:
    word = morphs.replace(" ", "")
    yield f"the morphs of {word}", analyzer.segment(word), morphs.split()
    yield f"the host and clitics of {word}", analyzer.segment(word, "clitic"), clitics.split()
    yield f"the headword of {word}", analyzer.analyze(word)[0].headword, headword


def _structures(analyzer: Analyzer, derivation: str, gloss: str) -> Comparisons:
    word = derivation.split()[-1]
    best = analyzer.analyze(word)[0]
    yield f"the derivation of {word}", best.derivation, tuple(derivation.split())
    yield f"the gloss of {word}", best.gloss, gloss


def _valence(analyzer: Analyzer, word: str, valence: str) -> Comparisons:
    found = {True: "tr", False: "intr", None: "-"}[analyzer.analyze(word)[0].transitive]
    yield f"the valence of {word}", found, valence


def _senses(analyzer: Analyzer, word: str, sense: str) -> Comparisons:
    yield f"the sense of {word}", analyzer.analyze(word)[0].sense, sense


CHECKS: dict[str, Callable[..., Comparisons]] = {
    f"{check.__name__[1:]}.tsv": check
    for check in (
        _analyses, _ambiguous, _nonstandard, _whole, _ill_formed, _segments,
        _structures, _valence, _senses,
    )
}  # fmt: skip


def run_table(analyzer: Analyzer, path: Path) -> Iterator[tuple[str, str | None]]:
    """The place of each row, and what is wrong with it, if anything."""
    check = CHECKS[path.name]
    columns = list(signature(check).parameters)[1:]
    for place, cells in rows(str(path), read_text(path, GrammarError)):
        if len(cells) != len(columns):
            yield place, f"expected these columns, with tabs between them: {', '.join(columns)}"
            continue
        try:
            faults = (
                f"failing example: {what}: got {found}, expected {expected}"
                for what, found, expected in check(analyzer, *cells)
                if found != expected
            )
            yield place, next(faults, None)
        except NotationError as cause:
            yield place, str(cause)


def run_examples(analyzer: Analyzer, sources: Sources) -> Iterator[tuple[str, str | None]]:
    """The same for the examples of habits, typos and fused words, whose words the grammar has."""
    for name, place, typed, standard in examples(sources):
        if all(map(analyzer.is_known, standard.split())):
            best = analyzer.analyze(typed)[0].standard
            found = analyzer.correct(typed)[:1] if name == TYPOS else [best]
            fault = (
                f"failing example: {typed}: got {''.join(found) or 'nothing'}, expected {standard}"
            )
            yield place, None if found == [standard] else fault
