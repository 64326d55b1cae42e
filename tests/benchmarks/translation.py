"""Compares the schemes of `morphind mt`, Morfessor and BPE in a small phrase-based system.

    python tests/benchmarks/translation.py PARALLEL WORK [--only PATTERN] [--runs N]

PARALLEL has tatoeba.id, bppt-*.id and their .en sides. Each system's translations are kept in WORK,
and only the missing ones are made, so that a run can be resumed. PATTERN picks among names such as
"news clitics". eflomal is random, so with several runs each score is their mean.
"""

import argparse
import gc
import io
import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache, partial
from itertools import product
from pathlib import Path

import morfessor
import phrase_based
from sacrebleu.metrics import BLEU
from sacrebleu.significance import PairedTest
from sacremoses import MosesTokenizer
from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe

from morphind import Parser, mt, normalize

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


def normalized(train, domain):
    rewrite, _ = ours("clitics")(train, domain)
    return lambda line: rewrite(normalize(line)), None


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
    "normalize, then clitics": normalized,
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
    """The mean BLEU of each system's runs, and their range.

    A star means that in each run, a paired bootstrap sets the system apart from the first.
    """
    metrics = {"BLEU": BLEU(tokenize="none", force=True, references=[references])}
    by_system = defaultdict(list)
    for runs in zip(*results.values(), strict=True):
        named = zip(results, runs, strict=True)
        systems = [(name, result[language]) for name, result in named if language in result]
        _, found = PairedTest(systems, metrics, None, test_type="bs")()
        for name, score in zip(found["System"], found["BLEU"], strict=True):
            by_system[name].append(score)
    cells = {}
    for name, runs in by_system.items():
        values = sorted(run.score for run in runs)
        spread = f" ({values[0]:.1f} to {values[-1]:.1f})" * (len(runs) > 1)
        star = " \\*" * all(run.p_value is not None and run.p_value < 0.05 for run in runs)
        cells[name] = f"{sum(values) / len(values):.1f}{spread}{star}"
    return cells


def report(results, folder, domain):
    test, _, train = corpus(folder, domain)
    english = scores(results, "en", [line for _, line in test])
    indonesian = scores(results, "id", [words(line) for line, _ in test])
    print(f"\n{domain}: {len(train):,} lines for training, {len(test):,} for testing\n")
    print("| System | OOV % | Into English | Into Indonesian |\n|---|---|---|---|")
    for name, (result, *_) in results.items():
        print(f"| {name} | {result['oov']:.2f} | {english[name]} | {indonesian.get(name, '')} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parallel", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--only", type=re.compile, default="", metavar="PATTERN")
    parser.add_argument("--runs", type=int, default=1, metavar="N")
    options = parser.parse_args()
    options.work.mkdir(exist_ok=True)
    gc.disable()  # it would take a third of the time
    for domain in DOMAINS:
        results = defaultdict(list)
        names = [name for name in SYSTEMS if options.only.search(f"{domain} {name}")]
        for number, name in product(range(options.runs), names):
            path = options.work / f"{domain} {name} {number}.json"
            if not path.exists():
                path.write_text(json.dumps(run(name, options.parallel, domain)))
                gc.collect()
            results[name].append(json.loads(path.read_text()))
        if results:
            report(results, options.parallel, domain)


if __name__ == "__main__":
    main()
