"""Compares the schemes of `morphind mt`, Morfessor and BPE in a small phrase-based system.

    python tests/benchmarks/translation.py PARALLEL WORK

PARALLEL has tatoeba.id, bppt-*.id and their .en sides. Each system's translations are kept in WORK,
and only the missing ones are made, so that a run can be resumed.
"""

import argparse
import gc
import io
import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import morfessor
import phrase_based
from sacrebleu.metrics import BLEU
from sacrebleu.significance import PairedTest
from sacremoses import MosesTokenizer
from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe

from morphind import Parser, mt

# The files, the lines held out for testing, and the merges of BPE.
DOMAINS = {"conversation": ("tatoeba.id", 2000, 2000), "news": ("bppt-*.id", 1000, 8000)}
TUNING_LINES = 150
LONGEST = 80  # tokens, as in Moses' cleaning

words = partial(mt.prepare, lower=True)


def parallel(folder, pattern):
    return [
        pair
        for path in sorted(folder.glob(pattern))
        for pair in zip(lines(path), lines(path.with_suffix(".en")), strict=True)
    ]


def lines(path):
    return path.read_text("utf-8").removesuffix("\n").split("\n")


def english_tokenizer():
    tokenize = MosesTokenizer("en").tokenize
    return lambda line: tokenize(line, escape=False, return_str=True).lower()


@cache
def corpus(folder, domain):
    """The lines for testing, tuning and training. No sentence is there twice, on either side."""
    pattern, tests, _ = DOMAINS[domain]
    tokenize = english_tokenizer()
    seen, pairs = set(), []
    for indonesian, english in parallel(folder, pattern):
        sides = {words(indonesian), english := tokenize(english)}
        if not sides & seen and all(0 < len(side.split()) <= LONGEST for side in sides):
            seen |= sides
            pairs.append((indonesian, english))
    random.Random(1).shuffle(pairs)
    return pairs[:tests], pairs[tests : tests + TUNING_LINES], pairs[tests + TUNING_LINES :]


def ours(name, **changes):
    def make(train, domain):
        scheme = replace(mt.SCHEMES[name], **changes)
        rewrite = partial(words, scheme=scheme, mark=scheme.is_reversible)
        return rewrite, mt.join if scheme.is_reversible else None

    return make


@cache
def remembering_parser():
    parser = Parser()
    tree = cache(parser.tree)
    parser.tree = lambda words: tree(tuple(words))
    return parser


def preordered(**steps):
    def rewrite(line):
        return mt.preorder(line, lower=True, parser=remembering_parser(), **steps).text

    return lambda train, domain: (rewrite, None)


def rare_morphs(train, domain):
    return ours("morphs", whole=mt.frequent_words(train))(train, domain)


def without_joints(line):
    return line.replace("@@ ", "").removesuffix("@@")


def trained_morfessor(tokens):
    random.seed(1)
    morfessor.utils.show_progress_bar = False
    model = morfessor.BaselineModel()
    model.load_data([(1, word) for word in Counter(tokens)])
    model.train_batch()
    return model


def with_morfessor(train, domain):
    model = trained_morfessor(word for line in train for word in words(line).split())
    cut = cache(lambda word: "@@ ".join(model.viterbi_segment(word, 0)[0]))
    return lambda line: " ".join(map(cut, words(line).split())), without_joints


def with_bpe(train, domain):
    codes = io.StringIO()
    learn_bpe(io.StringIO("\n".join(map(words, train))), codes, DOMAINS[domain][2])
    model = BPE(codes)
    return lambda line: model.segment(words(line)), without_joints


# Each gives a function that rewrites a line and, if it can be undone, one that undoes it.
SYSTEMS = {
    "words": ours("words"),
    "clitics": ours("clitics"),
    "morphs": ours("morphs"),
    "morphs --underlying": ours("morphs", form="underlying"),
    "morphs --rare-in": rare_morphs,
    "lemmas": ours("lemmas"),
    "modified-lemmas": ours("modified-lemmas"),
    "pseudowords": ours("pseudowords"),
    "combined": ours("combined"),
    "combined --headwords": ours("combined", form="headword"),
    "truncate": ours("truncate"),
    "--head-final": preordered(head_final=True),
    "--lexical": preordered(head_final=False, lexical=True),
    "--head-final --lexical": preordered(head_final=True, lexical=True),
    "Morfessor": with_morfessor,
    "BPE": with_bpe,
}


def translations(train, tune, test, tuning_references, finish):
    system = phrase_based.System(train, tune + test)
    finished = lambda tokens: finish(" ".join(tokens))  # noqa: E731
    system.tune(tune, finished, sum(len(line.split()) for line in tuning_references))
    return [finished(system.translate(source)) for source in test]


def run(name, folder, domain):
    parts = _, tune, train = corpus(folder, domain)
    rewrite, undo = SYSTEMS[name]([line for line, _ in train], domain)
    indonesian = [[tuple(rewrite(line).split()) for line, _ in part] for part in parts]
    english = [[tuple(line.split()) for _, line in part] for part in parts]
    links = phrase_based.both_ways(
        *(list(map(" ".join, side[2])) for side in (indonesian, english))
    )
    links = [phrase_based.symmetrized(*pair) for pair in links]
    aligned = list(zip(indonesian[2], english[2], links, strict=True))

    known = {token for line in indonesian[2] for token in line}
    unknown = [token not in known for line in indonesian[0] for token in line]
    result = {"oov": 100 * sum(unknown) / len(unknown)}
    references = [line for _, line in tune]
    result["en"] = translations(aligned, indonesian[1], indonesian[0], references, str)
    if undo:
        references = [words(line) for line, _ in tune]
        flipped = phrase_based.flipped(aligned)
        result["id"] = translations(flipped, english[1], english[0], references, undo)
    return result


def scores(results, language, references):
    """BLEU and its 95% interval, with a star where a paired bootstrap sets it apart from words."""
    systems = [(name, result[language]) for name, result in results.items() if language in result]
    metrics = {"BLEU": BLEU(tokenize="none", force=True, references=[references])}
    _, found = PairedTest(systems, metrics, None, test_type="bs")()
    return {
        name: f"{s.score:.1f} ± {s.ci:.1f}" + " \\*" * (s.p_value is not None and s.p_value < 0.05)
        for name, s in zip(found["System"], found["BLEU"], strict=True)
    }


def report(results, folder, domain):
    test, _, train = corpus(folder, domain)
    english = scores(results, "en", [line for _, line in test])
    indonesian = scores(results, "id", [words(line) for line, _ in test])
    print(f"\n{domain}: {len(train):,} lines for training, {len(test):,} for testing\n")
    print("| System | OOV % | Into English | Into Indonesian |\n|---|---|---|---|")
    for name, result in results.items():
        print(f"| {name} | {result['oov']:.2f} | {english[name]} | {indonesian.get(name, '')} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parallel", type=Path)
    parser.add_argument("work", type=Path)
    options = parser.parse_args()
    options.work.mkdir(exist_ok=True)
    gc.disable()  # it would take a third of the time
    for domain in DOMAINS:
        results = {}
        for name in SYSTEMS:
            path = options.work / f"{domain} {name}.json"
            if not path.exists():
                path.write_text(json.dumps(run(name, options.parallel, domain)))
                gc.collect()
            results[name] = json.loads(path.read_text())
        report(results, options.parallel, domain)


if __name__ == "__main__":
    main()
