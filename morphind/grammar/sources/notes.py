"""Reads what the sources say of valence, senses, meanings and derivation, and checks it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from morphind import symbols
from morphind.analyzer.facts import DerivationStep, Facts, WordFacts
from morphind.analyzer.notation import COPY, word_class
from morphind.grammar.sources.files import HOMONYMS, MEANINGS, STEPS, Derivation, Sources, rows
from morphind.grammar.sources.lexc import Lexc
from morphind.grammar.sources.lexc_checks import hint

_VALENCES = {"tr": True, "intr": False}
_PREFIX_LAST, _HEADWORD, _SENSE = "prefix-last", "headword", "sense="
_STEP = re.compile(r"((?:\w+-)+|-)(\w*)(?:\[(\w+)\])?")


def read_facts(sources: Sources, lexc: Lexc) -> Facts:
    """What is wrong goes to the sources' mistakes."""
    tags = dict(_steps(sources))
    meanings, senses = defaultdict(list), defaultdict(list)
    for _, (morpheme, when, gloss, *_) in _table(sources, MEANINGS, 3):
        meanings[morpheme].append((when, gloss))
    for _, (root, gloss, *_) in _table(sources, HOMONYMS, 2):
        senses[root].append(gloss)
    transitive = frozenset(
        "".join(entry.upper) + symbols.TRANSITIVE_LEXICONS[entry.continuation]
        for entry in lexc.entries
        if entry.upper and entry.continuation in symbols.TRANSITIVE_LEXICONS
    )
    facts = Facts(list(tags), dict(meanings), transitive, dict(senses), {})
    for row in sources.derivations:
        if (notes := _notes(sources, facts, row, tags)) != WordFacts():
            facts.words[sources.notation.write(*row.host)] = notes
    return facts


def _table(sources: Sources, name: str, width: int) -> Iterator[tuple[str, list[str]]]:
    for place, cells in rows(sources.place(name), sources.texts[name]):
        if len(cells) >= width:
            yield place, cells
        else:
            sources.mistakes.add(place, f"expected {width} columns with tabs between them")


def _steps(sources: Sources) -> Iterator[tuple[DerivationStep, list[str]]]:
    """Each step, with the patterns of the tags that it may make."""
    for place, (name, valence, tags, *_) in _table(sources, STEPS, 3):
        match = _STEP.fullmatch(name)
        if not match or name == "-" or valence not in (*_VALENCES, "root", "-"):
            sources.mistakes.add(place, "expected affixes such as ke-an, then tr, intr, root or -")
            continue
        prefixes, suffixes = (tuple(filter(None, side.split("-"))) for side in match.group(1, 2))
        step = DerivationStep(prefixes, suffixes, match[3] or "", _VALENCES.get(valence))
        yield step, tags.split()


def _notes(
    sources: Sources, facts: Facts, row: Derivation, tags: dict[DerivationStep, list[str]]
) -> WordFacts:
    """The facts of a line of derivations.tsv. Every verb gets its valence."""
    notation = sources.notation
    summary = notation.summary(row.host.frame)
    before, after = (tuple(form for form in side if form != COPY) for side in summary.affixes)
    steps = [step for step, _ in facts.steps_of((before, after), _PREFIX_LAST in row.notes)]
    root = row.host.root + notation.symbols[word_class(row.host.frame)].name

    allowed = tags.get(steps[0], []) if steps else []
    if allowed and not any(_fits(summary.tag, pattern) for pattern in allowed):
        cause = f"{row.word}: {steps[0].name} makes no {summary.tag}; see {STEPS}"
        sources.mistakes.add(row.place, cause)

    morphemes = [step.name for step in steps] + [f"{p}-" for p in before] + [f"-{s}" for s in after]
    glosses = [gloss for name in morphemes for _, gloss in facts.meanings.get(name, ())]
    senses = [_SENSE + sense for sense in facts.senses.get(root, ())]
    is_verb = summary.upos == "VERB"
    known = {"rare", _PREFIX_LAST, _HEADWORD, *(_VALENCES if is_verb else ()), *glosses, *senses}
    for note in row.notes:
        if note not in known:
            cause = f"{row.word}: {note!r} is no note for this word"
            sources.mistakes.add(row.place, cause + hint(note, sorted(known)))

    said = [_VALENCES[note] for note in row.notes if note in _VALENCES]
    return WordFacts(
        [*said, facts.is_transitive(root, steps)][0] if is_verb else None,
        tuple(note for note in row.notes if note in glosses),
        next((note.removeprefix(_SENSE) for note in row.notes if note in senses), ""),
        _PREFIX_LAST in row.notes,
        _HEADWORD in row.notes,
    )


def _fits(tag: str, pattern: str) -> bool:
    return all(wanted in (".", letter) for letter, wanted in zip(tag, pattern, strict=False))
