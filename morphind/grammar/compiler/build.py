"""The build, from sources to the bytes of a grammar file."""

import multiprocessing
import signal
import string
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import hfst

from morphind.analyzer.facts import WordFacts
from morphind.analyzer.generation import Generator
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.notation import ANY_ROOT, keys
from morphind.fst import archive
from morphind.fst.archive import Arrays
from morphind.fst.layout import PRODUCTIVE, STYLE
from morphind.fst.walk import Transducer
from morphind.grammar.compiler.compilation import Compilation
from morphind.grammar.compiler.folding import FlagFolder
from morphind.grammar.compiler.graph import Graph, arcs_of
from morphind.grammar.compiler.languages import Fst, flags_in
from morphind.grammar.compiler.packing import Packer
from morphind.grammar.compiler.weights import WeightModel
from morphind.grammar.compiler.word_tables import word_tables
from morphind.grammar.sources.counts import carried_over
from morphind.grammar.sources.files import Host, Sources
from morphind.symbols import (
    COMPILER_FLAGS,
    HEADWORD_RULE,
    INFLECTION_RULE,
    LISTED_FLAG,
    OLD_STYLE,
    ROOT_END,
    SLANG_STYLE,
    TRANSITIVE_INFLECTION_RULE,
    VAGUE_STYLES,
)

_Tables = dict[str, Arrays]


class Builder:
    """Compiles the sources once, and weighs them with any counts."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.notation = sources.notation
        self.compilation = Compilation(sources)
        self.morphology = self.compilation.morphology
        folder = FlagFolder({*flags_in(self.morphology), *COMPILER_FLAGS}, sources.flag_costs)
        self._packer = Packer(self.notation, folder)
        listed = folder.flags[LISTED_FLAG].raised
        # Listed words never take the productive endings, and other words never take theirs.
        self._for_listed, self._for_others = folder.fold(
            self.morphology,
            lambda operation: operation.tested & listed and operation.raised & PRODUCTIVE,
            lambda operation: operation.expected & listed,
        )

    def model(self, counts: Mapping[Host, float]) -> WeightModel:
        notation, rows = self.notation, self.sources.derivations
        inflect, give_voices = map(self._inflector, (INFLECTION_RULE, TRANSITIVE_INFLECTION_RULE))
        inflections, objectless = {}, set()
        for row in rows:
            root, frame = row.host
            notes = self.compilation.facts.words.get(notation.write(root, frame), WordFacts())
            frames = inflect(frame) + (give_voices(frame) if notes.transitive else [])
            inflections[row] = [Host(root, other) for other in frames]
            if notes.transitive is False and notation.affixes(frame)[0]:
                objectless.add(row.host)
        counts = carried_over(notation, counts, self.sources.counted_words, inflections)
        listed = {row.host: "rare" in row.notes for row in rows}
        forms = {row.host: hosts for row, hosts in inflections.items()}
        return WeightModel(notation, counts, listed, forms, objectless)

    def _inflector(self, rule: str) -> Callable[[bytes], list[bytes]]:
        """The frames that a rule of analyses.xfst gives to a dictionary entry's."""
        relation = self._relation(rule)
        relation.invert()
        lookup = Transducer(*self._packer.analyzer(arcs_of(relation))).lookup
        return cache(lambda frame: sorted({path.frame for path in lookup(keys(ANY_ROOT, frame))}))

    def build(self, counts: Mapping[Host, float]) -> bytes:
        return self.build_with(self.model(counts))

    def build_with(self, model: WeightModel) -> bytes:
        """The grammar file. Raises SourceError for the mistakes that show only in it."""
        tables = _side_by_side(partial(self._attested, model), partial(self._others, model))
        about = {
            "source_hash": self.sources.digest(),
            "symbols": self.notation.declared,
            "old_style": self._packer.folder.flags[OLD_STYLE].raised & ~STYLE,
            "slang_style": self._packer.folder.flags[SLANG_STYLE].raised & ~STYLE,
            "frames": sorted({host.frame.hex() for host in (*model.counts, *model.listed)}),
        }
        workings = {
            "texts": list(self.sources.texts.items()),
            "rules": self.compilation.rules.dump(),
            "expressions": {form: net.data for form, net in self.compilation.expressions.items()},
        }
        parts = {"facts": self.compilation.facts.dump(), **self.compilation.habits}
        arrays = word_tables(model, self.compilation, about, tables, parts)
        data = archive.dump(about, tables, {"workings": workings, **parts}, arrays)
        grammar = Grammar(data, "the new grammar")
        self._check_derivations(Generator(grammar))
        self._check_roots(grammar)
        self.sources.mistakes.raise_any()
        return data

    def _attested(self, model: WeightModel) -> _Tables:
        graph = _weighted(self._for_listed, model.attested_words())
        return {
            "attested": self._packer.analyzer(graph),
            "attested_generator": self._packer.generator(graph),
        }

    def _others(self, model: WeightModel) -> _Tables:
        weighted, packer = partial(_weighted, self._for_others), self._packer
        productive = weighted(model.listed_roots())
        guesser = partial(packer.analyzer, without=[OLD_STYLE, *VAGUE_STYLES])
        return {
            "productive": packer.analyzer(productive),
            "productive_generator": packer.generator(productive),
            "prefix_guesser": guesser(weighted(model.guessed_roots(prefixed=True))),
            "bare_guesser": guesser(weighted(model.guessed_roots(prefixed=False))),
            "open_analyzer": packer.analyzer(
                weighted(model.open_roots(guessed=False)), [OLD_STYLE, " ", *string.ascii_uppercase]
            ),
            "open_generator": packer.generator(weighted(model.open_roots(guessed=True))),
            "headwords": packer.analyzer(arcs_of(self._relation(HEADWORD_RULE))),
        }

    def _relation(self, name: str) -> Fst:
        """A rule of analyses.xfst as a relation between frames."""
        any_frame = hfst.disjunct(
            [hfst.tokenized_fst([s]) for s in (ANY_ROOT, *self.notation.numbers)]
        )
        any_frame.repeat_star()
        relation = hfst.compose([any_frame, self.compilation.analyses[name], any_frame])
        relation.minimize()
        return relation

    def _check_derivations(self, generator: Generator) -> None:
        for word, host, _, place in self.sources.derivations:
            forms = [path.text for path in generator.exact_forms(*host, any_root=False)]
            if word not in forms:
                result = (
                    f"gives {forms[0]}" if forms else "gives no word; is its root in a lexc file?"
                )
                self.sources.mistakes.add(place, f"{word}: {self.notation.write(*host)} {result}")

    def _check_roots(self, grammar: Grammar) -> None:
        """Report the roots that the rules cannot spell. Lookup clears most of them quickly."""
        for entry in self.compilation.lexc.entries:
            if entry.upper and all(len(symbol) == 1 for symbol in entry.upper):
                text = "".join(entry.lower).lower()
                is_found = grammar.productive.lookup(text)
                if not is_found and not self.compilation.rules.spell([*entry.lower, ROOT_END]):
                    cause = f"this entry generates nothing: the rules refuse {''.join(entry.lower)}"
                    self.sources.mistakes.add(entry.place, cause)


def _weighted(morphology: Fst, weights: Fst) -> Graph:
    """The morphology, restricted to the analyses that `weights` accepts and weighted by it."""
    weights.compose(morphology)
    weights.minimize()
    return arcs_of(weights)


_inherited: list[Callable[[], _Tables]] = []


def _inherit(job: Callable[[], _Tables]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends this process without a traceback
    _inherited.append(job)


def _run_inherited() -> _Tables:
    return _inherited[0]()


def _side_by_side(here: Callable[[], _Tables], there: Callable[[], _Tables]) -> _Tables:
    """Run two jobs on two cores. hfst's objects do not pickle, so a fork inherits the second."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), _inherit, (there,)) as pool:
        other = pool.submit(_run_inherited)
        return here() | other.result()
