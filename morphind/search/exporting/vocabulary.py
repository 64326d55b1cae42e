"""The words that an exported dictionary covers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from morphind.analyzer.analysis import Analysis, clitic_words
from morphind.analyzer.analyzer import Analyzer
from morphind.analyzer.generation import Generator
from morphind.analyzer.notation import ANY_ROOT, keys, word_class
from morphind.fst.layout import PRODUCTIVE
from morphind.grammar.sources.files import DERIVATIONS, rows
from morphind.workbench.workings import Workings

_COMMON = 12.5  # the weight of a word that is listed with every clitic, and not only the commonest


def words(analyzer: Analyzer, more: Iterable[str]) -> set[str]:
    """The words in use and the user's, with their inflections and clitics, and `more`."""
    generator = Generator(analyzer.grammar)
    listed = {*_listed(analyzer), *_users(analyzer, generator)}
    readings = [reading for word in listed for reading in _known(analyzer, word)]
    inflections = _Inflections(generator)
    hosts = listed | {form for reading in readings for form in inflections.of(reading)}
    found = {*hosts, *_with_clitics(analyzer, generator, hosts), *more}
    return {word.casefold() for word in found}


def _known(analyzer: Analyzer, word: str) -> list[Analysis]:
    return [reading for reading in analyzer.analyze(word)[:1] if reading.source != "guess"]


def _listed(analyzer: Analyzer) -> Iterator[str]:
    workings = Workings(analyzer.grammar)
    yield from (word for word in analyzer.grammar.shortcuts.words() if word.islower())
    yield from (
        cells[0].lower() for _, cells in rows(DERIVATIONS, workings.sources.texts[DERIVATIONS])
    )
    for entry in workings.lexc.entries:
        spelling = "".join(entry.lower).lower().replace(" ", "")
        if not entry.is_regex and spelling.replace("-", "").isalpha():
            yield spelling


def _users(analyzer: Analyzer, generator: Generator) -> Iterator[str]:
    """A user's root takes every pattern of its class."""
    for entry in analyzer.user_words:
        yield entry.word.lower()
        for reading in _known(analyzer, entry.word):
            number = word_class(generator.notation.parse(reading.frame)[1])
            for frame in generator.grammar.attested_frames:
                if word_class(frame) == number:
                    yield from (p.text for p in generator.exact_forms(reading.root, frame, True))


class _Inflections:
    """The frames that share a dictionary entry, such as an active and its passive."""

    def __init__(self, generator: Generator) -> None:
        self.generator = generator
        entries: dict[bytes, set[bytes]] = defaultdict(set)
        for frame in generator.grammar.attested_frames:
            plain = frame.translate(None, generator.notation.of_kind("subclass"))
            for entry in generator.grammar.headwords.lookup(keys(ANY_ROOT, plain)):
                entries[entry.frame].add(frame)
        write = generator.notation.write
        self.frames = {write(ANY_ROOT, entry): frames for entry, frames in entries.items()}

    def of(self, reading: Analysis) -> Iterator[str]:
        for frame in self.frames.get(reading.frame, ()):
            if not self.generator.notation.summary(frame).reduplication:  # engines cut at hyphens
                for path in self.generator.exact_forms(reading.root, frame, False):
                    yield from () if path.flags & PRODUCTIVE else (path.text,)


def _with_clitics(analyzer: Analyzer, generator: Generator, hosts: set[str]) -> Iterator[str]:
    enclitics = sorted(clitic_words(generator, "enclitic"), key=lambda c: _weight(analyzer, c))
    for host in hosts:
        for reading in _known(analyzer, host) if host.isalpha() else ():
            for clitic in enclitics if reading.weight < _COMMON else enclitics[:1]:
                is_read = (r.root == reading.root for r in _known(analyzer, host + clitic))
                yield from (host + clitic,) if any(is_read) else ()


def _weight(analyzer: Analyzer, clitic: str) -> float:
    return analyzer.analyze(clitic)[0].weight
