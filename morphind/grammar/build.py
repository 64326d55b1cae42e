"""The build, from sources to the bytes of a grammar file."""

import string
from collections.abc import Mapping
from functools import cached_property

import hfst

from morphind.analyzer.compiled import Grammar
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import keys
from morphind.errors import GrammarError
from morphind.fst import archive
from morphind.fst.layout import ROOT
from morphind.fst.walk import Transducer
from morphind.grammar.graph import FlagFolder, arcs_of
from morphind.grammar.languages import Fst, compile_definitions, compile_morphology, flags_in
from morphind.grammar.packing import Packer
from morphind.grammar.sources import ANALYSES, Sources, Stem
from morphind.grammar.weights import LISTED, SEEN, Model


class Builder:
    """Compiles the sources once, and weighs them with any counts."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.notation = sources.notation
        self.morphology = compile_morphology(sources)
        flags = {*flags_in(self.morphology), LISTED, SEEN}
        folder = FlagFolder(flags, sources.flag_costs)
        self._folded = folder.fold(self.morphology)
        self.packer = Packer(self.notation, folder)

    def model(self, counts: Mapping[Stem, float]) -> Model:
        listed = {entry.stem: entry.rare for entry in self.sources.derivations}
        relation = self._relation("Inflection")
        relation.invert()
        inflect = Transducer(archive.typed(self.packer.analyzer(arcs_of(relation))))
        inflections = {
            frame: sorted({path.frame for path in inflect.lookup(keys(chr(ROOT), frame))})
            for frame in {stem.frame for stem in listed}
        }
        return Model(self.notation, counts, listed, inflections)

    def weighted(self, weights: Fst) -> Fst:
        """The morphology, restricted to the analyses that `weights` accepts and weighted by it."""
        fst = weights.copy()
        fst.compose(self._folded)
        fst.minimize()
        return fst

    def listed_words(self, model: Model) -> Fst:
        # Not determinized: that would copy the top of the root list into every attested word.
        fst = self.weighted(model.attested_words())
        fst.disjunct(self.weighted(model.listed_roots()))
        return fst

    def build(self, counts: Mapping[Stem, float]) -> bytes:
        model, packer = self.model(counts), self.packer
        listed = arcs_of(self.listed_words(model))
        guessed = arcs_of(self.weighted(model.guessed_roots()))
        user = arcs_of(self.weighted(model.open_roots(guessed=False)))
        either = arcs_of(self.weighted(model.open_roots(guessed=True)))
        # With an unknown root, these styles would fit almost any word.
        old, *vague = (f"@P.Style.{style}@" for style in ("Old", "Clipped", "Joined", "Split", "Typo"))
        transducers = {
            "analyzer": packer.analyzer(listed),
            "generator": packer.generator(listed),
            "guesser": packer.analyzer(guessed, without=[old, *vague]),
            "open_analyzer": packer.analyzer(user, without=[old, " ", *string.ascii_uppercase]),
            "open_generator": packer.generator(either),
            "headwords": packer.analyzer(arcs_of(self._relation("Headword"))),
        }
        about = {
            "source_hash": self.sources.digest(),
            "symbols": self.notation.declared,
            "frames": sorted({stem.frame.hex() for stem in (*model.counts, *model.listed)}),
        }
        data = archive.dump(about, transducers)
        self._check_derivations(Generator(Grammar(data, "the new grammar")))
        return data

    @cached_property
    def _inflection_rules(self) -> dict[str, Fst]:
        return compile_definitions(self.sources, ANALYSES)

    def _relation(self, name: str) -> Fst:
        """A rule of analyses.xfst as a relation between frames."""
        frames = hfst.disjunct([hfst.tokenized_fst([s]) for s in (chr(ROOT), *self.notation.numbers)])
        frames.repeat_star()
        relation = hfst.compose([frames, self._inflection_rules[name], frames])
        relation.minimize()
        return relation

    def _check_derivations(self, generator: Generator) -> None:
        faults = []
        for word, stem, _, place in self.sources.derivations:
            forms = [path.text for path in generator.exact_forms(*stem, any_root=False)]
            if word not in forms:
                result = f"gives {forms[0]}" if forms else "gives no word; is its root listed?"
                faults.append(f"{place}: {word}: {self.notation.write(*stem)} {result}")
        if faults:
            raise GrammarError("\n".join(faults))
