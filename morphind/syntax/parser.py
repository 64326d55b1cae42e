"""The public face of the parser."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from morphind.errors import MorphindError, as_text
from morphind.functions import default_tagger
from morphind.storage.stored import StrPath
from morphind.syntax.chart import Chart
from morphind.syntax.model import ParserModel
from morphind.syntax.network import LONGEST
from morphind.syntax.trees import CHAIN, Tree
from morphind.syntax.units import clitic_kind, units
from morphind.tagging.splitter import stretches
from morphind.tagging.tagger import Tagger, word_spans

MOST_WORDS = 10_000
_CHUNK = 40  # words, for the parts of a sentence that is too long


class Parser:
    """Parses sentences. It is thread-safe and picklable.

    `model` is the path of a file from `morphind train parser`.
    """

    def __init__(self, model: StrPath | None = None, tagger: Tagger | None = None) -> None:
        self.tagger = tagger or default_tagger()
        self._model = ParserModel.open(model)
        declared = self.tagger.analyzer.grammar.notation.numbers
        self._model.needs.check_symbols(self._model.name, declared)

    def parse(self, sentence: str, *, pretokenized: bool = False) -> str:
        """One sentence as a bracketed tree, or the empty string if it has no words."""
        sentence = as_text(sentence)
        words = sentence.split() if pretokenized else list(self._words(sentence))
        return str(self.tree(words)) if words else ""

    def _words(self, sentence: str) -> Iterator[str]:
        """The tokens, with those clitics split off that the treebank splits."""
        for token in self.tagger.tag_tokens(self.tagger.tokenize(sentence)).tokens:
            words = [""]
            is_bound = True  # whether the last piece holds on to the next
            for word in token.words:
                holds = word is not token.host and clitic_kind(word.analysis) in self._model.bound
                if holds or is_bound:
                    words[-1] += word.form
                else:
                    words.append(word.form)
                is_bound = is_bound and holds
            yield from words

    def tree(self, words: Sequence[str]) -> Tree:
        """The tree over these words, of which there is at least one."""
        if len(words) > MOST_WORDS:
            raise MorphindError(f"a sentence has up to {MOST_WORDS:,} words; split the text first")
        spans = word_spans(self.tagger.analyzer, list(words))
        if len(spans) <= LONGEST:
            return self._tree(words, spans)
        firsts = [words[start] for start, _ in spans]
        chunks = [self._tree(words, spans[a:b]) for a, b in stretches(firsts, _CHUNK)]
        label = Counter(chunk.label for chunk in chunks).most_common(1)[0][0]
        return Tree(label, tuple(child for chunk in chunks for child in chunk.children))

    def _tree(self, words: Sequence[str], spans: list[tuple[int, int]]) -> Tree:
        def expanded(tree: Tree) -> Iterator[Tree]:
            if tree.children:
                children = tuple(part for child in tree.children for part in expanded(child))
                for label in reversed(tree.label.split(CHAIN)):
                    children = (Tree(label, children),)
                yield from children
                return
            for n, place in enumerate(range(*spans[tree.place])):
                yield Tree(self._model.hyphen_tag if n % 2 else tree.label, (), words[place], place)

        forms = ["".join(words[start:end]) for start, end in spans]
        chart = Chart(self._model, units(self.tagger, forms, self._model.notes))
        return next(expanded(chart.tree()))


@cache
def default_parser() -> Parser:
    return Parser()


def parse(sentence: str, *, pretokenized: bool = False) -> str:
    """One sentence as a bracketed tree, which nltk.Tree.fromstring reads."""
    return default_parser().parse(sentence, pretokenized=pretokenized)
