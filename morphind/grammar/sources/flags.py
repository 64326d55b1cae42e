"""Flag diacritics as tests and updates of one 64-bit word."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from morphind.errors import GrammarError
from morphind.fst.layout import GUESS, PRODUCTIVE, SEEN, STYLE
from morphind.symbols import PRODUCTIVE_FEATURE, SEEN_FEATURE, STYLE_FEATURE

_ALL = 2**64 - 1
_NOT = "."  # no value has a full stop
_REPORTED = {PRODUCTIVE_FEATURE: PRODUCTIVE, SEEN_FEATURE: SEEN, STYLE_FEATURE: STYLE}


class Operation(NamedTuple):
    """Passes if `flags & tested == expected`, and then leaves `flags & kept | raised`."""

    tested: int = 0
    expected: int = 0
    kept: int = _ALL
    raised: int = 0

    def applied(self, flags: int) -> int | None:
        """The flags after the operation, or None if it does not pass."""
        return flags & self.kept | self.raised if flags & self.tested == self.expected else None

    def then(self, other: "Operation") -> "Operation | None":
        """Both operations as one, or None if the second must fail after the first."""
        written = ~self.kept | self.raised
        known = self.tested | written
        after = self.expected & self.kept | self.raised
        if (after ^ other.expected) & other.tested & known:
            return None
        return Operation(
            self.tested | other.tested & ~known,
            self.expected | other.expected & ~known,
            self.kept & other.kept,
            self.raised & other.kept | other.raised,
        )


NOTHING = Operation()


def value_of(flag: str) -> str:
    """Old for @P.Style.Old@. The rules write that flag as {Old}."""
    return flag[1:-1].split(".")[-1]


def is_style(symbol: str) -> bool:
    """Whether this is a flag that marks a spelling as not standard."""
    return f".{STYLE_FEATURE}." in symbol


def operations(flags: Iterable[str]) -> dict[str, Operation]:
    """Each value of a feature gets a bit. That the feature is set gets one only if it is asked."""
    parsed = {flag: [*flag[1:-1].split("."), ""][:3] for flag in sorted(flags)}
    values: dict[str, set[str]] = defaultdict(set)
    for operator, feature, value in parsed.values():
        values[feature] |= {value} - {""}
        if operator == "N":  # to be anything but a value is a value of its own
            values[feature].add(_NOT + value)

    asked = {feature for kind, feature, value in parsed.values() if kind == "R" and not value}
    free = (1 << n for n in range(GUESS.bit_length(), 64))
    bits: dict[str, dict[str, int]] = {}
    try:
        for feature, names in values.items():
            needs_bit = feature in asked or len(names) < 2
            is_set = _REPORTED.get(feature) or (next(free) if needs_bit else 0)
            bits[feature] = {
                name: next(free) if len(names) > 1 else is_set for name in sorted(names)
            }
            bits[feature][""] = is_set
    except StopIteration:
        raise GrammarError("the flag diacritics have more values than fit in 64 bits") from None

    tested = {feature for operator, feature, _ in parsed.values() if operator in "RDUC"}
    table = {}
    for flag, (operator, feature, value) in parsed.items():
        field = sum(set(bits[feature].values()))
        named = bits[feature][value] | bits[feature][""]
        negated = {name: bit for name, bit in bits[feature].items() if name.startswith(_NOT)}
        refusal = negated.get(_NOT + value, 0)
        compatible = named | sum(negated.values()) & ~refusal
        # What nothing tests can keep all its values, as a word keeps each of its styles.
        kept = _ALL & ~field if feature in tested else _ALL
        by_operator = {
            "P": Operation(kept=kept, raised=named),
            "N": Operation(kept=kept, raised=refusal | bits[feature][""]),
            "C": Operation(kept=kept),
            "R": Operation(field if value else named, named),
            "D": Operation(bits[feature][value] if value else field),
            "U": Operation(field & ~compatible, 0, kept, named),
        }
        if operator not in by_operator:
            raise GrammarError(f"{flag}: the flag operators are P, N, R, D, U and C")
        table[flag] = by_operator[operator]
    return table
