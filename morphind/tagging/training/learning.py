"""Learns a tagger from treebanks. docs/tagger-model.md gives the method."""

from collections.abc import Iterable
from functools import cache

from morphind.analyzer.analyzer import Analyzer
from morphind.storage.needs import Needs
from morphind.tagging import model
from morphind.tagging.candidates import Uses
from morphind.tagging.probes import tagger_features
from morphind.tagging.profiles import standard_word
from morphind.tagging.training import choices, tags
from morphind.tagging.training.choices import classifier
from morphind.tagging.training.examples import OWN_SET, SUPPLEMENT_SET, Example
from morphind.tagging.training.notes import take_notes
from morphind.tagging.training.raw_text import text_notes
from morphind.tagging.training.treebank import GoldSentence
from morphind.tagging.vocabulary import Vocabulary
from morphind.text.hyphens import HYPHENS

_FOLDS = 10


def train(
    analyzer: Analyzer,
    treebank: list[GoldSentence],
    supplement: list[GoldSentence],
    text: Iterable[str],
    is_loose: bool = False,
) -> bytes:
    """The file of a model that follows the conventions of `treebank`. `text` is raw lines."""
    from_text = text_notes(analyzer, text)
    key = cache(lambda form: standard_word(form, analyzer.analyze(form)[0]))

    def without(fold: int | None) -> Vocabulary:
        rest = (sentence for n, sentence in enumerate(treebank) if n % _FOLDS != fold)
        return Vocabulary(analyzer, take_notes(rest, key, from_text))

    # A sentence sees only notes that were taken without it, as new text will.
    whole, folds = without(None), [without(fold) for fold in range(_FOLDS)]
    own = [Example.of(folds[n % _FOLDS], sentence, OWN_SET) for n, sentence in enumerate(treebank)]
    examples = own + [Example.of(whole, sentence, SUPPLEMENT_SET) for sentence in supplement]

    costs, uses = choices.reading_costs(examples), tags.learn_uses(own, is_loose)
    # Sentences that have only tags may have been cut by other conventions, or by a program.
    cut = [sentence for sentence in treebank if sentence[0].words[0].lemma] or treebank
    ambiguous = choices.root_cases(own)
    tables = {
        "splits": classifier("clitics", choices.split_cases(whole, cut), l2=0.05),
        "roots": classifier("roots", (case for cases in ambiguous.values() for case in cases), 0.3),
        "lemmas": classifier("lemmas", choices.lemma_cases(own, costs), l2=0.02),
        "tags": tags.tag_table(examples, Uses(uses)),
    }
    for upos, cases in choices.feats_cases(examples, costs).items():
        tables[upos] = classifier(f"FEATS of {upos}", cases, l2=0.6)
    about = {
        "needs": Needs(tagger_features(), list(analyzer.grammar.notation.numbers))._asdict(),
        "reading_costs": costs,
        "uses": uses,
        "ambiguous": sorted(ambiguous),
        "hyphen_with_host": _hyphen_with_host(cut),
    }
    return model.dump(about, tables, whole.notes)


def _hyphen_with_host(treebank: list[GoldSentence]) -> bool:
    tokens = [token for sentence in treebank for token in sentence if len(token.words) > 1]
    on_host = sum(token.words[0].form[-1] in HYPHENS for token in tokens)
    return on_host > sum(token.words[-1].form[0] in HYPHENS for token in tokens)
