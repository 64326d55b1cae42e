"""The probability model, as transducers that weigh analyses. docs/weights.md explains it."""

import math
import string
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import pairwise

import hfst

from morphind.analyzer.notation import BEFORE_ROOT, GUESSED_CLASSES, Notation, word_class
from morphind.fst.layout import COST_SCALE, ROOT
from morphind.grammar.languages import Fst
from morphind.grammar.sources import ANY_ROOT, Stem

UNSEEN_COUNT = 0.2  # what a listed word counts for when no text has it
UNLISTED_SHARE = 0.02  # the chance that a word is a derivation or root that nobody has counted
INFLECTION_SHARE = 0.02  # an uncounted inflection's count, as a share of its headword's
RARE_WEIGHT = 3.0
ROOT_DAMPING = 0.75  # a root that is 100 times as common makes about 30 times as many new words
GUESS_WEIGHT = 1.0  # for each affix or clitic that the guesser cuts off

LISTED, SEEN, OPEN = "@P.Listed.Yes@", "@P.Seen.Yes@", "{Open}"
_CHARACTERS = [chr(code) for code in range(32, 127)]
_START = 0  # the state of the bigram model before any symbol


def _weight(probability: float) -> float:
    """Whole eighths are exact as floats, so equal weights stay equal and their states merge."""
    return max(0, round(-math.log(probability) * COST_SCALE)) / COST_SCALE


class _Network:
    """A weighted acceptor whose states have names."""

    def __init__(self) -> None:
        self.fst = hfst.HfstBasicTransducer()
        self.states: dict[Hashable, int] = {_START: 0}

    def state(self, name: Hashable) -> int:
        return self.states.setdefault(name, len(self.states))

    def arc(self, source: Hashable, target: Hashable, symbol: str, weight: float = 0) -> None:
        upper = hfst.EPSILON if symbol == OPEN else symbol
        lower = hfst.EPSILON if symbol.startswith("@P.") else symbol
        self.fst.add_transition(self.state(source), self.state(target), upper, lower, weight)

    def chain(self, source: Hashable, target: Hashable, symbols: list[str], weight: float) -> None:
        """Add a path that shares its beginning with the other chains from `source`."""
        for symbol in symbols[:-1]:
            branch = (self.state(source), symbol)
            if branch not in self.states:
                self.arc(source, branch, symbol)
            source = branch
        self.arc(source, target, symbols[-1], weight)

    def finish(self) -> Fst:
        fst = Fst(self.fst)
        fst.minimize()
        return fst


class Model:
    def __init__(
        self,
        notation: Notation,
        counts: Mapping[Stem, float],
        listed: Mapping[Stem, bool],
        inflections: Mapping[bytes, Iterable[bytes]],
    ) -> None:
        """`listed` says of each derivation whether it is rare."""
        self.notation = notation
        self.listed = listed
        self.inflections = inflections
        self.counts = {stem: count for stem, count in counts.items() if stem.root != ANY_ROOT}
        self.total = max(sum(self.counts.values()), 1e6)
        self.classes = notation.of_kind("class")
        self.hosts = notation.of_kind("tag", "enclitic")

        # New words resemble the kinds of old ones, so frames count once each. Clitics attach
        # afresh every time, so they count by token.
        self.bigrams: dict[int, Counter[int]] = defaultdict(Counter)
        for stem in {*self.counts, *listed}:
            for previous, symbol in pairwise([_START, *stem.frame]):
                self.bigrams[previous][symbol] += 1
        self.proclitics: Counter[int] = Counter()
        for (root, frame), count in counts.items():
            if root == ANY_ROOT:
                self.proclitics[frame[0]] += round(count)
                for previous, symbol in pairwise([*frame[frame.index(ROOT) + 2 :], _START]):
                    self.bigrams[previous][symbol] += round(count)

    def listed_roots(self) -> Fst:
        """Weighs attested words by their own counts, and others by root and frame."""
        network = self._frames()
        for stem, (count, flags) in self._stems().items():
            symbols = [*self._spell(stem)]
            at = next(n for n, symbol in enumerate(symbols) if symbol.startswith("<"))
            symbols[at:at] = flags
            weight = _weight(count / self.total) + RARE_WEIGHT * self.listed.get(stem, False)
            network.chain("stem", stem.frame[-1], symbols, weight)

        families: dict[tuple[str, int], float] = defaultdict(float)
        for (root, frame), count in self.counts.items():
            families[root, word_class(frame)] += count
        mass = max(sum(count**ROOT_DAMPING for count in families.values()), 1e5) / UNLISTED_SHARE
        for (root, number), count in sorted(families.items()):
            symbols = [*root, self.notation.symbols[number].name]
            network.chain(ROOT, number, symbols, _weight((count + 1) ** ROOT_DAMPING / mass))
        self._any_root(network, ROOT, self.classes, _weight(1 / mass))
        return network.finish()

    def open_roots(self, guessed: bool) -> Fst:
        """Weighs only the frame of any root: in the classes of user roots, and maybe of guesses."""
        network = self._frames()
        network.arc(ROOT, "open", OPEN)
        left_out = b"" if guessed else self.notation.frame(GUESSED_CLASSES)
        self._any_root(network, "open", self.classes.translate(None, left_out), 0)
        return network.finish()

    def guessed_roots(self) -> Fst:
        """Weighs the frame, and how much the root's letters look like those of listed roots."""
        network = self._frames(GUESS_WEIGHT)
        network.arc(ROOT, "^", OPEN, _weight(UNLISTED_SHARE))
        roots = {root for root, _ in self.counts if root.isalpha() and root.islower()}
        pairs = Counter(pair for root in roots for pair in pairwise(f"^{root}$"))
        letters = string.ascii_lowercase + string.digits
        for previous in f"^{letters}":
            total = sum(pairs[previous, letter] + 1 for letter in f"{letters}$")
            for letter in letters:
                network.arc(previous, letter, letter, _weight((pairs[previous, letter] + 1) / total))
            for name in GUESSED_CLASSES:
                weight = _weight((pairs[previous, "$"] + 1) / total)
                network.arc(previous, self.notation.numbers[name], name, weight)
        return network.finish()

    def _stems(self) -> dict[Stem, tuple[float, list[str]]]:
        """Every stem with a weight of its own: its count, and the flags that it sets."""
        stems = {stem: (count + UNSEEN_COUNT, [SEEN]) for stem, count in self.counts.items()}
        for stem in self.listed:
            stems[stem] = (self.counts.get(stem, 0) + UNSEEN_COUNT, [SEEN, LISTED])
        for stem in self.listed:
            for frame in self.inflections[stem.frame]:
                form = Stem(stem.root, frame)
                count, flags = stems.get(form, (min(stems[stem][0] * INFLECTION_SHARE, 1), []))
                stems[form] = (count, flags if LISTED in flags else [*flags, LISTED])
        return stems

    def _spell(self, stem: Stem) -> Iterable[str]:
        for name in self.notation.names(stem.frame):
            yield from [name] if name else stem.root

    def _any_root(
        self, network: _Network, source: Hashable, classes: Iterable[int], weight: float
    ) -> None:
        for character in _CHARACTERS:
            network.arc(source, "any", character, weight)
            network.arc("any", "any", character)
        for number in classes:
            network.arc("any", number, self.notation.symbols[number].name)

    def _frames(self, surcharge: float = 0) -> _Network:
        """The bigram model of frames. Roots go between the state ROOT and the state of a class."""
        network = _Network()
        notation = self.notation
        network.arc(_START, "stem", hfst.EPSILON)
        for clitic in notation.of_kind("proclitic"):
            share = (self.proclitics[clitic] + 1) / (self.proclitics.total() + 1000)
            network.arc(_START, "stem", notation.symbols[clitic].name, _weight(share))

        before = notation.of_kind(*BEFORE_ROOT[1:], "reduplicant")
        after = notation.of_kind("suffix", "reduplicant", "subclass", "tag")
        inside = notation.of_kind("class", "suffix", "reduplicant", "subclass")
        enclitics = notation.of_kind("enclitic")

        def link(source: Hashable, previous: int, followers: list[int], side: str) -> None:
            seen = self.bigrams[previous]
            if notation.symbols[previous].name in GUESSED_CLASSES:  # they act like any open class
                seen = sum((self.bigrams[n] for n in notation.frame(["<n>", "<v>", "<a>"])), seen)
            total = sum(seen[symbol] + 0.5 for symbol in followers)
            for number in followers:
                symbol = notation.symbols[number]
                weight = _weight((seen[number] + 0.5) / total) + surcharge * bool(symbol.form)
                if symbol.name in ("_X--", "_F--"):
                    weight = 0
                if number == _START:
                    network.fst.set_final_weight(network.state(source), weight)
                else:
                    target = (side, number) if side and number != ROOT else number
                    network.arc(source, target, symbol.name or hfst.EPSILON, weight)

        link("stem", _START, [*before, ROOT], "before")
        for number in before:
            link(("before", number), number, [*before, ROOT], "before")
        for number in inside:
            link(number, number, [*after], "")
        noun = notation.numbers["_NSD"]
        for number in self.hosts:
            link(number, number if self.bigrams[number] else noun, [*enclitics, _START], "")
        return network
