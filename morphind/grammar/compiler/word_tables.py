"""The parts of a grammar file that are no transducers: English, letters, and the shortcuts."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from morphind.analyzer import shortcuts
from morphind.analyzer.grammar import Grammar
from morphind.analyzer.notation import keys
from morphind.analyzer.ranking import Reader
from morphind.analyzer.spelling import expand
from morphind.fst import archive
from morphind.fst.layout import COST_SCALE, GUESS
from morphind.fst.walk import FstPath, Transducer, new_path
from morphind.grammar.compiler.compilation import Compilation
from morphind.grammar.compiler.letters import trigram_costs
from morphind.grammar.compiler.weights import WeightModel
from morphind.symbols import FOREIGN, FOREIGN_TAG

_COMMON = 5  # a count
_ENGLISH_WORD = 14 * COST_SCALE


def word_tables(
    model: WeightModel,
    compilation: Compilation,
    about: Mapping[str, Any],
    transducers: Mapping[str, archive.Arrays],
    parts: Mapping[str, Any],
) -> dict[str, "array[int]"]:
    frame = model.notation.frame(["", FOREIGN, FOREIGN_TAG])
    english = {w: [new_path(w, frame, bytes(3), _ENGLISH_WORD, 0)] for w in compilation.english}
    roots = {"".join(entry.upper).lower() for entry in compilation.lexc.entries}
    own = [root for root in roots - english.keys() if root.isalpha() and root.isascii()]
    letters = array("B", trigram_costs(own) + trigram_costs(english))
    tables = {**_hash_table("english", english), "letters": letters}

    analyzers = {name: transducers[name] for name in archive.ANALYZERS}
    grammar = Grammar(archive.dump(about, analyzers, parts, tables), "the new grammar")
    reader = Reader(grammar, None, guess=True)
    words = [*_counted_words(model, Transducer(*transducers["attested_generator"])), *english]
    spellings = ("".join(entry.lower) for entry in compilation.lexc.entries if not entry.is_regex)
    words += [word for word in spellings if word.isalpha() and word.isascii()]
    readings = {word: reader.readings(word) for word in dict.fromkeys(words)}
    known = {w: paths for w, paths in readings.items() if not any(p.flags & GUESS for p in paths)}
    return tables | _hash_table("shortcuts", known)


def _counted_words(model: WeightModel, generator: Transducer) -> Iterator[str]:
    """Their spellings, commonest first. The commoner ones come with a capital too."""
    for host in sorted(model.counts, key=lambda host: (-model.counts[host], host)):
        analysis = keys(host.root, host.frame.translate(None, model.notation.hidden))
        for path in generator.lookup(analysis):
            yield (word := expand(path.text, host.root))
            if model.counts[host] >= _COMMON:
                yield word[0].upper() + word[1:]


def _hash_table(name: str, readings: Mapping[str, Sequence[FstPath]]) -> dict[str, "array[int]"]:
    slots, records = shortcuts.pack(readings)
    return {f"{name}_slots": slots, f"{name}_records": array("B", records)}
