"""The grammar as one transducer for other tools. docs/workbench.md says what carries over."""

import gzip
import string
import tempfile
from collections.abc import Hashable
from itertools import permutations, zip_longest
from pathlib import Path

import hfst

from morphind.analyzer.generation import Generator
from morphind.analyzer.grammar import Grammar
from morphind.fst.layout import COST_SCALE
from morphind.grammar.compiler.build import Builder
from morphind.grammar.compiler.elimination import without_flags
from morphind.grammar.compiler.languages import Fst, flags_in
from morphind.grammar.compiler.weights import WeightModel
from morphind.grammar.sources.files import Host
from morphind.grammar.sources.flags import is_style
from morphind.symbols import (
    COMPILER_FLAGS,
    COPY_MARKS,
    COPYING_REDUPLICANTS,
    OPEN_ROOT,
    USUAL_COPIES_RULE,
)

_NOTHING = hfst.EPSILON


def export(builder: Builder, kind: str) -> bytes:
    """A file in the format `kind`: hfstol, att or foma."""
    fst = _analyzer(builder, plain=kind == "foma")  # pyfoma does not obey foma's flags
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "export")
        if kind == "att":
            with path.open("w", encoding="utf-8") as text:
                fst.write_att(text)
            return path.read_bytes()
        types = hfst.ImplementationType
        if kind == "foma":
            fst.invert()  # foma looks words up from the lower side
        fst.convert(types.FOMA_TYPE if kind == "foma" else types.HFST_OLW_TYPE)
        stream = hfst.HfstOutputStream(
            filename=str(path), type=fst.get_type(), hfst_format=kind != "foma"
        )
        stream.write(fst)
        stream.close()
        data = path.read_bytes()
    if kind == "foma":  # pyfoma needs a name, which hfst leaves out
        named = data.replace(b" \n##sigma##", b" morphind\n##sigma##", 1)
        return gzip.compress(named, 6, mtime=0)
    return data


def _analyzer(builder: Builder, plain: bool) -> Fst:
    """Standard spellings to analyses. If `plain`, it has no weights and no flag diacritics."""
    model = builder.model(builder.sources.counts)
    morphology = _without_copies(builder)
    flags = [*flags_in(morphology), *COMPILER_FLAGS]
    grammar = Grammar(builder.build_with(model), "the grammar")
    fst = _reduplications(builder, model, Generator(grammar))
    attested = model.attested_words()
    if plain:
        for words in (attested, hfst.regex(f'[ ? - "{OPEN_ROOT}" ]*')):
            words.compose(morphology)
            words.minimize()
            fst.disjunct(without_flags(words))
    else:
        productive = model.listed_roots()
        productive.subtract(_analyses(attested))  # or a word in use would have its reading twice
        for words in (attested, productive):
            words.compose(morphology)
            words.substitute({(_NOTHING, flag): (flag, _NOTHING) for flag in flags})
            words.minimize()
            fst.disjunct(words)
    capitals = " | ".join(f"{letter}:{letter.upper()}" for letter in string.ascii_lowercase)
    fst.compose(hfst.regex(f"( {capitals} ) ?*"))
    fst.substitute({(flag, _NOTHING): (flag, flag) for flag in flags})
    fst.substitute(dict.fromkeys(builder.notation.names(builder.notation.hidden), _NOTHING))
    fst.invert()
    if plain:
        _drop_weights(fst)
    # A tool would read a symbol that the rules left in the alphabet, such as ng, as one letter.
    basic = hfst.HfstBasicTransducer(fst)
    basic.prune_alphabet()
    return Fst(basic)


def _analyses(weights: Fst) -> Fst:
    fst = weights.copy()
    fst.output_project()
    _drop_weights(fst)
    return fst


def _drop_weights(fst: Fst) -> None:
    fst.push_weights_to_end()
    fst.set_final_weights(0)
    fst.minimize()


def _without_copies(builder: Builder) -> Fst:
    """The morphology, for the standard spellings in which nothing is said twice."""
    letters = set(string.printable[:95]) - set(COPY_MARKS)
    flags = [flag for flag in flags_in(builder.morphology) if not is_style(flag)]
    kept = hfst.HfstBasicTransducer()
    kept.set_final_weight(0, 0)
    for symbol in (*sorted(letters), *flags):
        kept.add_transition(0, 0, symbol, symbol, builder.sources.flag_costs.get(symbol, 0))
    fst = hfst.compose([builder.morphology, Fst(kept)])
    fst.minimize()
    return fst


def _reduplications(builder: Builder, model: WeightModel, generator: Generator) -> Fst:
    """No transducer copies, so these are listed: the words in use, and each root said twice."""
    notation = builder.notation
    patterns = set(notation.frame(COPYING_REDUPLICANTS))
    hosts = {host for host in model.hosts() if patterns.intersection(host.frame)}
    usual = builder.compilation.analyses[USUAL_COPIES_RULE].extract_paths()
    plain = [notation.parse(analysis.replace(_NOTHING, ""))[1] for analysis in usual]
    roots = {"".join(entry.upper) for entry in builder.compilation.lexc.entries}
    hosts |= {Host(root, frame) for root in roots if root.isalpha() for frame in plain}

    fst = hfst.HfstBasicTransducer()
    states: dict[Hashable, int] = {(): 0}

    def chain(source: Hashable, target: Hashable, upper: list[str], text: str, cost: int) -> None:
        pairs = list(zip_longest(upper, text, fillvalue=_NOTHING)) or [(_NOTHING, _NOTHING)]
        names = [source, *(object() for _ in pairs[1:]), target]
        numbers = [states.setdefault(name, len(states)) for name in names]
        for n, pair in enumerate(pairs):
            fst.add_transition(*numbers[n : n + 2], *pair, 0 if n else cost / COST_SCALE)

    enclitics = notation.of_kind("enclitic")
    endings = [bytes(ending) for count in range(3) for ending in permutations(enclitics, count)]
    for root, frame in sorted(hosts, key=lambda host: (not host.root.islower(), host)):
        costs = _costs(generator, root, frame)
        least = min(costs.values(), default=0)
        if costs and frame not in states:  # the native words of one frame take the same clitics
            spelled = next(iter(costs))
            for ending in endings:
                for text, cost in _costs(generator, root, frame + ending).items():
                    if text.startswith(spelled):
                        clitics = text.removeprefix(spelled)
                        chain(frame, "end", notation.names(ending), clitics, cost - least)
        for text, cost in costs.items():
            chain((), frame, notation.sequence(root, frame), text, cost)
    fst.set_final_weight(states.get("end") or fst.add_state(), 0)
    listed = Fst(fst)
    listed.minimize()
    return listed


def _costs(generator: Generator, root: str, frame: bytes) -> dict[str, int]:
    """The spellings of an analysis, commonest first."""
    costs: dict[str, int] = {}
    for path in generator.exact_forms(root, frame, any_root=False):
        costs.setdefault(path.text, path.cost)
    return costs
