"""Flag diacritics as operations on bits."""

from itertools import product

import pytest
from flag_model import FLAGS, flags, passes
from hypothesis import given
from hypothesis import strategies as st

from morphind.errors import GrammarError
from morphind.fst.layout import GUESS, PRODUCTIVE, SEEN, STYLE, USER
from morphind.grammar.sources.flags import NOTHING, is_style, operations, value_of

OPERATIONS = operations(FLAGS)


def applied(names, value=0, table=OPERATIONS):
    for name in names:
        value = None if value is None else table[name].applied(value)
    return value


def combined(names):
    operation = NOTHING
    for name in names:
        operation = operation and operation.then(OPERATIONS[name])
    return operation


@pytest.mark.parametrize(
    ("names", "is_allowed"),
    [
        ("@R.A@", False),
        ("@D.A@", True),
        ("@P.A.x@ @R.A@", True),
        ("@P.A.x@ @R.A.x@", True),
        ("@P.A.x@ @R.A.y@", False),
        ("@P.A.x@ @R.B@", False),
        ("@P.A.x@ @D.A@", False),
        ("@P.A.x@ @D.A.y@", True),
        ("@P.A.x@ @P.A.y@ @D.A.x@", True),
        ("@P.A.x@ @C.A@ @D.A@", True),
        ("@U.A.x@ @U.A.x@ @R.A.x@", True),
        ("@U.A.x@ @U.A.y@", False),
    ],
)
def test_what_each_operator_allows(names, is_allowed):
    assert (applied(names.split()) is not None) == is_allowed
    assert passes(names.split()) == is_allowed


def test_every_run_of_three_flags_passes_as_in_lexc():
    for names in product(FLAGS, repeat=3):
        assert (applied(names) is not None) == passes(names), names


@given(st.lists(flags, max_size=3), st.lists(flags, max_size=3))
def test_one_operation_then_another_is_both_applied(first, second):
    before, after = combined(first), combined(second)
    both = before and after and before.then(after)
    for a, b in product(["@C.A@", "@P.A.x@", "@P.A.y@"], ["@C.B@", "@P.B.z@"]):
        value = applied([a, b])
        assert (both and both.applied(value)) == applied(first + second, value)


@pytest.mark.parametrize("names", ["@P.A.x@ @R.A.y@", "@R.A.x@ @D.A@", "@C.B@ @R.B.z@"])
def test_flags_that_contradict_each_other_make_no_operation(names):
    assert combined(names.split()) is None


def test_only_the_reported_features_have_the_low_bits():
    bits = {"Productive": PRODUCTIVE, "Seen": SEEN, "Style": STYLE, "Other": 0}
    table = operations(f"@P.{feature}.{value}@" for feature in bits for value in "xy")
    for feature, bit in bits.items():
        assert table[f"@P.{feature}.x@"].raised & (PRODUCTIVE | SEEN | STYLE | USER | GUESS) == bit


def test_a_feature_that_nothing_tests_keeps_each_value():
    table = operations(["@P.Style.Old@", "@P.Style.Typo@"])
    old, typo = (operation.raised for operation in table.values())
    assert old != typo
    assert applied(table, table=table) == old | typo


def test_the_flags_fill_64_bits_and_no_more():
    features = [f"@P.F{n}.x@" for n in range(60)]
    assert max(operation.raised for operation in operations(features[:59]).values()) == 1 << 63
    with pytest.raises(GrammarError, match="64 bits"):
        operations(features)


def test_an_unknown_operator_is_refused():
    with pytest.raises(GrammarError, match=r"@E\.A\.x@: the flag operators are"):
        operations(["@E.A.x@"])


def test_the_parts_of_a_flag():
    assert value_of("@P.Style.Old@") == "Old"
    assert is_style("@P.Style.Old@")
    assert not is_style("@P.Variant.Rare@")
