"""The probability model, as transducers that weigh analyses. docs/weights.md explains it."""

import math
import string
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

import hfst

from morphind.analyzer.notation import ANY_ROOT, Notation, word_class
from morphind.fst.layout import COST_SCALE, ROOT
from morphind.grammar.compiler.languages import Fst
from morphind.grammar.sources.files import Host
from morphind.symbols import (
    COMPILER_FLAGS,
    GUESSED_CLASSES,
    GUESSED_TAGS,
    LISTED_FLAG,
    NOUN_TAG,
    OBJECTLESS_FLAG,
    OPEN_CLASSES,
    OPEN_ROOT,
    SEEN_FLAG,
)

UNSEEN_COUNT = 0.2  # what a listed word counts for when no text has it
UNLISTED_SHARE = 0.02  # the chance that a word is a derivation or root that nobody has counted
INFLECTION_SHARE = 0.02  # an uncounted inflection's count, as a share of its headword's
RARE_WEIGHT = 3.0
ROOT_DAMPING = 0.75  # a root that is 100 times as common makes about 30 times as many new words
GUESS_WEIGHT = 1.5  # for each affix or clitic that the guesser cuts off

_CHARACTERS = [chr(code) for code in range(32, 127)]
_START = 0  # the state of the bigram model before any symbol


def _weight(probability: float, steps: int = COST_SCALE) -> float:
    """Quarters and eighths are exact as floats, so equal weights stay equal and states merge."""
    return max(0, round(-math.log(probability) * steps)) / steps


class _Acceptor:
    """A weighted acceptor whose states have names."""

    def __init__(self) -> None:
        self.fst = hfst.HfstBasicTransducer()
        self.states: dict[Hashable, int] = {_START: 0}

    def state(self, name: Hashable) -> int:
        return self.states.setdefault(name, len(self.states))

    def arc(self, source: Hashable, target: Hashable, symbol: str, weight: float = 0) -> None:
        self._add(self.state(source), self.state(target), symbol, weight)

    def chain(self, source: Hashable, target: Hashable, symbols: list[str], weight: float) -> None:
        """Add a path that shares its beginning with the other chains from `source`."""
        states, state = self.states, self.state(source)
        for symbol in symbols[:-1]:
            branch = (state, symbol)
            if branch not in states:
                states[branch] = len(states)
                self._add(state, states[branch], symbol, 0)
            state = states[branch]
        self._add(state, self.state(target), symbols[-1], weight)

    def _add(self, source: int, target: int, symbol: str, weight: float) -> None:
        upper = hfst.EPSILON if symbol == OPEN_ROOT else symbol
        lower = hfst.EPSILON if symbol in COMPILER_FLAGS else symbol
        self.fst.add_transition(source, target, upper, lower, weight)

    def finish(self) -> Fst:
        return Fst(self.fst)


class WeightModel:
    def __init__(
        self,
        notation: Notation,
        counts: Mapping[Host, float],
        listed: Mapping[Host, bool],
        inflections: Mapping[Host, Iterable[Host]],
        objectless: Container[Host],
    ) -> None:
        """`listed` says of each derivation whether it is rare. `objectless` are intransitive."""
        self.notation = notation
        self.listed = listed
        self.inflections = inflections
        self.objectless = objectless
        self.counts = {host: count for host, count in counts.items() if host.root != ANY_ROOT}
        self.total = max(sum(self.counts.values()), 1e6)
        self.classes = notation.of_kind("class")

        # New words resemble the kinds of old ones, so frames count once each. Clitics attach
        # afresh every time, so they count by token.
        self.bigrams: dict[int, Counter[int]] = defaultdict(Counter)
        for host in {*self.counts, *listed}:
            for previous, symbol in pairwise([_START, *host.frame]):
                self.bigrams[previous][symbol] += 1
        self.proclitics: Counter[int] = Counter()
        for (root, frame), count in counts.items():
            if root == ANY_ROOT:
                self.proclitics[frame[0]] += round(count)
                for previous, symbol in pairwise([*frame[frame.index(ROOT) + 2 :], _START]):
                    self.bigrams[previous][symbol] += round(count)

    def attested_words(self) -> Fst:
        """Weighs listed and counted words by their own counts."""
        acceptor = self._clitics()
        for host, (count, flags) in self.hosts().items():
            symbols = self.notation.sequence(*host)
            after_root = host.frame.index(ROOT) + len(host.root)
            symbols[after_root:after_root] = flags
            weight = _weight(count / self.total, 4) + RARE_WEIGHT * self.listed.get(host, False)
            acceptor.chain("host", host.frame[-1], symbols, weight)
        fst = acceptor.finish()
        fst.minimize()  # worth its time here, where many words end alike
        return fst

    def listed_roots(self) -> Fst:
        """Weighs any word by its root and its frame."""
        acceptor = self._affixes()
        families: dict[tuple[str, int], float] = defaultdict(float)
        for (root, frame), count in self.counts.items():
            families[root, word_class(frame)] += count
        mass = max(sum(count**ROOT_DAMPING for count in families.values()), 1e5) / UNLISTED_SHARE
        for (root, number), count in sorted(families.items()):
            symbols = [*root, self.notation.symbols[number].name]
            acceptor.chain(ROOT, number, symbols, _weight((count + 1) ** ROOT_DAMPING / mass, 4))
        self._any_root(acceptor, ROOT, self.classes, _weight(1 / mass))
        return acceptor.finish()

    def open_roots(self, guessed: bool) -> Fst:
        """Weighs only the frame of any root: in the classes of user roots, and maybe of guesses."""
        acceptor = self._affixes()
        acceptor.arc(ROOT, "open", OPEN_ROOT)
        left_out = b"" if guessed else self.notation.frame(GUESSED_CLASSES)
        self._any_root(acceptor, "open", self.classes.translate(None, left_out), 0)
        return acceptor.finish()

    def guessed_roots(self, prefixed: bool) -> Fst:
        """Weighs the frame, and how much the root's letters look like those of listed roots."""
        acceptor = self._affixes(GUESS_WEIGHT, prefixed)
        acceptor.arc(ROOT, "^", OPEN_ROOT, _weight(UNLISTED_SHARE))
        roots = {root for root, _ in self.counts if root.isalpha() and root.islower()}
        pairs = Counter(pair for root in roots for pair in pairwise(f"^{root}$"))
        letters = string.ascii_lowercase + string.digits
        for previous in f"^{letters}":
            total = sum(pairs[previous, letter] + 1 for letter in f"{letters}$")
            for letter in letters:
                acceptor.arc(
                    previous, letter, letter, _weight((pairs[previous, letter] + 1) / total)
                )
            for name in GUESSED_CLASSES:
                weight = _weight((pairs[previous, "$"] + 1) / total)
                acceptor.arc(previous, self.notation.numbers[name], name, weight)
        return acceptor.finish()

    def hosts(self) -> dict[Host, tuple[float, list[str]]]:
        """Every host with a weight of its own: its count, and the flags that it sets."""
        hosts = {host: (count + UNSEEN_COUNT, [SEEN_FLAG]) for host, count in self.counts.items()}
        for host in self.listed:
            flags = [SEEN_FLAG, LISTED_FLAG] + [OBJECTLESS_FLAG] * (host in self.objectless)
            hosts[host] = (self.counts.get(host, 0) + UNSEEN_COUNT, flags)
        for host in self.listed:
            for form in self.inflections[host]:
                count, flags = hosts.get(form, (min(hosts[host][0] * INFLECTION_SHARE, 1), []))
                hosts[form] = (count, flags if LISTED_FLAG in flags else [*flags, LISTED_FLAG])
        return hosts

    def _any_root(
        self, acceptor: _Acceptor, source: Hashable, classes: Iterable[int], weight: float
    ) -> None:
        for character in _CHARACTERS:
            acceptor.arc(source, "any", character, weight)
            acceptor.arc("any", "any", character)
        for number in classes:
            acceptor.arc("any", number, self.notation.symbols[number].name)

    def _clitics(self, surcharge: float = 0) -> _Acceptor:
        """The clitics around a host, which goes from the state "host" to the state of its tag."""
        acceptor, notation = _Acceptor(), self.notation
        acceptor.arc(_START, "host", hfst.EPSILON)
        for clitic in notation.of_kind("proclitic"):
            share = (self.proclitics[clitic] + 1) / (self.proclitics.total() + 1000)
            acceptor.arc(_START, "host", notation.symbols[clitic].name, _weight(share))
        followers = [*notation.of_kind("enclitic"), _START]
        for number in notation.of_kind("tag", "enclitic"):
            seen = self.bigrams[number] or self.bigrams[notation.numbers[NOUN_TAG]]
            for follower, weight in self._weights(seen, followers, surcharge):
                if follower == _START:
                    acceptor.fst.set_final_weight(acceptor.state(number), weight)
                else:
                    acceptor.arc(number, follower, notation.symbols[follower].name, weight)
        return acceptor

    def _affixes(self, surcharge: float = 0, prefixed: bool | None = None) -> _Acceptor:
        """Bigrams of affixes. A root goes from the state ROOT to the state of its class."""
        acceptor, notation = self._clitics(surcharge), self.notation
        before = notation.of_kind("prefix", "infix", "reduplicant")
        for number in (_START, *before):
            source = ("before", number) if number else "host"
            for follower, weight in self._weights(self.bigrams[number], [*before, ROOT], surcharge):
                target = ROOT if follower == ROOT else ("before", follower)
                name = notation.symbols[follower].name
                if number != _START or prefixed in (None, bool(name)):
                    acceptor.arc(source, target, name or hfst.EPSILON, weight)

        after = notation.of_kind("suffix", "reduplicant", "subclass", "tag")
        open_classes = sum((self.bigrams[n] for n in notation.frame(OPEN_CLASSES)), Counter[int]())
        for number in notation.of_kind("class", "suffix", "reduplicant", "subclass"):
            guessed = notation.symbols[number].name in GUESSED_CLASSES
            seen = open_classes if guessed else self.bigrams[number]
            for follower, weight in self._weights(seen, after, surcharge):
                name = notation.symbols[follower].name
                acceptor.arc(number, follower, name, 0 if name in GUESSED_TAGS else weight)
        return acceptor

    def _weights(
        self, seen: Counter[int], followers: Sequence[int], surcharge: float
    ) -> Iterator[tuple[int, float]]:
        total = sum(seen[number] + 0.5 for number in followers)
        for number in followers:
            is_spoken = bool(self.notation.symbols[number].form)
            yield number, _weight((seen[number] + 0.5) / total) + surcharge * is_spoken
