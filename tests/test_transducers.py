"""Each transducer of the shipped grammar agrees with hfst's own lookup.

hfst gets transducers that still have their flag diacritics, so that none of our folding, packing
or walking takes part in its answers.
"""

import random
import re
import string
from functools import cache

import pytest
from conftest import table

from morphind.analyzer.grammar import Grammar
from morphind.analyzer.notation import ANY_ROOT, keys, with_class
from morphind.fst.layout import COST_SCALE

hfst = pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler

SHIPPED = Grammar.open()
NOTATION = SHIPPED.notation
PREFIXES = [
    "",
    "",
    "me",
    "men",
    "meng",
    "memper",
    "di",
    "di-",
    "ber",
    "ter",
    "pe",
    "ke",
    "ku",
    "ng",
]
ENDINGS = ["", "", "", "kan", "i", "an", "in", "nya", "ku", "lah", "-nya", "mupun"]

WEIGHTS = {
    "attested": lambda model: model.attested_words(),
    "productive": lambda model: model.listed_roots(),
    "prefix_guesser": lambda model: model.guessed_roots(prefixed=True),
    "bare_guesser": lambda model: model.guessed_roots(prefixed=False),
    "open_analyzer": lambda model: model.open_roots(guessed=False),
    "open_generator": lambda model: model.open_roots(guessed=True),
}
VAGUE = [f"@P.Style.{style}@" for style in ("Old", "Clipped", "Joined", "Split", "Typo")]
# For each analyzer, the styles and the letters of roots that the build leaves out of it.
ANALYZERS = {
    "attested": [],
    "productive": [],
    "prefix_guesser": VAGUE,
    "bare_guesser": VAGUE,
    "open_analyzer": ["@P.Style.Old@", " ", *string.ascii_uppercase],
}
GENERATORS = ["attested_generator", "productive_generator", "open_generator"]


@pytest.fixture(scope="module")
def flagged(builder, sources):
    """For the name of a transducer, its analyses to its spellings, with flags on both sides."""
    model = builder.model(sources.counts)
    costs = hfst.HfstBasicTransducer()
    costs.set_final_weight(0, 0)
    for symbol in builder.morphology.get_alphabet():
        if not symbol.startswith("@_"):
            costs.add_transition(0, 0, symbol, symbol, sources.flag_costs.get(symbol, 0))
    morphology = hfst.compose([builder.morphology, hfst.HfstTransducer(costs)])

    @cache
    def composed(weights):
        fst = weights(model)
        fst.compose(morphology)
        flags = list(filter(hfst.is_diacritic, fst.get_alphabet()))
        fst.substitute({(flag, hfst.EPSILON): (flag, flag) for flag in flags})
        fst.substitute({(hfst.EPSILON, flag): (flag, flag) for flag in flags})
        return fst

    return lambda name: composed(WEIGHTS.get(name) or WEIGHTS[name.split("_")[0]]).copy()


@pytest.fixture(scope="module")
def rows(sources):
    return random.Random(0).sample(sources.derivations, 200)


@pytest.fixture(scope="module")
def words(rows):
    """Words in use, nonstandard ones, and roots under any affixes, with or without a copy."""
    choice = random.Random(1).choice
    found = [row.word + choice(["", "nya"]) for row in rows]
    found += [row[0] for row in table("nonstandard.tsv")]
    for root in (row.host.root for row in rows):
        found += [choice(PREFIXES) + form + choice(ENDINGS) for form in (root, f"[{root}]")]
        found += [root + choice(ENDINGS), f"&me{root}"]
    return [word.lower() for word in found if word.isascii()]


@pytest.fixture(scope="module")
def analyses(rows):
    """Analyses in use, the same with a clitic or another class, and frames with other roots."""
    choice = random.Random(2).choice
    found = [row.host for row in rows]
    for root, frame in found[:100]:
        found.append((root, frame + bytes([choice(NOTATION.of_kind("enclitic"))])))
        found.append((root, with_class(frame, choice(NOTATION.of_kind("class")))))
        found.append((choice(rows).host.root, frame))
    return [(root, frame.translate(None, NOTATION.hidden)) for root, frame in found]


def lightest(answers):
    return dict(sorted(answers, reverse=True))


def is_left_out(name, output):
    """Words in use have no productive endings, and a generator has no nonstandard spellings."""
    if name.startswith("attested") and "@D.Listed@@P.Productive.Yes@" in output:
        return True
    return name in GENERATORS and "@P.Style." in output


def compare(name, fst, inputs, written):
    """`inputs` has each input as we spell it and as hfst does. `written` is a path's output."""
    transducer, answered = SHIPPED._transducer(name), 0
    fst.convert(hfst.ImplementationType.HFST_OLW_TYPE)
    for our_input, their_input in inputs:
        ours = lightest((written(p), p.cost / COST_SCALE) for p in transducer.lookup(our_input))
        theirs = lightest(
            (re.sub("@.*?@", "", output), weight)
            for output, weight in fst.lookup(their_input)
            if not is_left_out(name, output)
        )
        assert ours == pytest.approx(theirs), their_input
        answered += bool(ours)
    assert answered > len(inputs) / 6


def analysis_of(path):
    return "".join(NOTATION.sequence(path.text, path.frame))


def both_spellings(analyses):
    return [(keys(*pair), "".join(NOTATION.sequence(*pair))) for pair in analyses]


def test_every_transducer_is_compared():
    assert {*ANALYZERS, *GENERATORS, "headwords"} == set(SHIPPED.transducer_names)


@pytest.mark.parametrize("name", ANALYZERS)
def test_an_analyzer_agrees_with_hfst(flagged, words, name):
    fst = flagged(name)
    pairs = hfst.HfstBasicTransducer(fst).get_transition_pairs()
    changes = {(up, low): (up, low.lower()) for up, low in pairs if low in string.ascii_uppercase}
    # These arcs get a letter that no word has. With spaces in any root, lookup would never end.
    changes |= {(up, low): (up, "~") for up, low in pairs if {up, low} & set(ANALYZERS[name])}
    fst.substitute(changes)
    fst.invert()
    compare(name, fst, [(word, word) for word in words], analysis_of)


@pytest.mark.parametrize("name", GENERATORS)
def test_a_generator_agrees_with_hfst(flagged, analyses, name):
    fst = flagged(name)
    fst.substitute(dict.fromkeys(NOTATION.names(NOTATION.hidden), hfst.EPSILON))
    compare(name, fst, both_spellings(analyses), lambda path: path.text)


def test_the_headwords_agree_with_hfst(builder):
    frames = [(ANY_ROOT, frame) for frame in SHIPPED.attested_frames]
    any_frame = hfst.regex("[" + "|".join(f'"{s}"' for s in (ANY_ROOT, *NOTATION.numbers)) + "]*")
    fst = hfst.compose([any_frame, builder.compilation.analyses["Headword"], any_frame])
    fst.invert()
    compare("headwords", fst, both_spellings(frames), analysis_of)
