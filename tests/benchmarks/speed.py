"""Times every public function and command beside its peers, in one run.

    python tests/benchmarks/speed.py TEXT... [--informal TEXT] [--hfstol PATH]
        [--crf SCRIPT MODEL] [--udpipe MODEL] [--only PATTERN]

The sizes are ten words, every tenth line, and the whole text. A function starts with empty caches,
and its data loaded. A command is timed with its start-up. The contestants take turns, so that a
noisy moment hits them all, and the best round counts.

PATH is from `morphind grammar export`. SCRIPT is a CRFsuite tagger whose load(MODEL) gives a
function from words to tags.
"""

import argparse
import random
import re
import runpy
import subprocess
import tempfile
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property, partial
from pathlib import Path

import simplemma
import Stemmer
import translation
from sacremoses import MosesTokenizer
from timing import measured, seconds

import morphind
from morphind import Analyzer, Parser, Tagger, mt

ROUNDS = 3
SLOW_LINES = 1000  # what the slowest get of a text; no cache of theirs would warm any further
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


class Text:
    """A text in each shape that a contestant takes. Each shape has its number of words."""

    def __init__(self, lines, folder):
        self.lines = lines
        self.sample = lines[:: len(lines) // SLOW_LINES + 1]
        self.words = WORD.findall("\n".join(lines))
        self.distinct = list(dict.fromkeys(self.words))
        self.whole = ["\n".join(lines)]
        self.folder = Path(tempfile.mkdtemp(dir=folder))

    @cached_property
    def analyses(self):
        return [str(morphind.analyze(word)[0]) for word in self.distinct]

    @cached_property
    def roots(self):
        return list(dict.fromkeys(map(morphind.stem, self.distinct)))[:SLOW_LINES]

    @cached_property
    def sentences(self):
        return [[word.form for word in sentence] for sentence in morphind.tag(self.whole[0])]

    @cached_property
    def marked(self):
        return [mt.prepare(line, "morphs", mark=True) for line in self.lines]

    def size(self, shape):
        if shape in ("distinct", "analyses", "roots"):
            return len(getattr(self, shape))
        return len(WORD.findall("\n".join(self.sample)) if shape == "sample" else self.words)

    def file(self, shape):
        path = self.folder / shape
        if not path.exists():
            path.write_text("\n".join(getattr(self, shape)) + "\n", "utf-8")
        return path


def call(shape, make):
    """A contestant: the shape that it takes, and a function that times it on a text."""

    def run(text):
        function, items = make(), getattr(text, shape)
        function({"analyses": "a<x>_X--", "sentences": ["a"]}.get(shape, "memviralkannnya"))
        return seconds(deque, map(function, items), maxlen=0)

    return shape, run


def command(shape, line):
    return shape, lambda text: measured(*line.split(), text.file(shape))[0]


def outside(shape, *arguments):
    def run(text):
        with text.file(shape).open() as words:
            options = {"stdin": words, "stdout": subprocess.DEVNULL, "check": True}
            return seconds(subprocess.run, arguments, **options)

    return shape, run


def pystemmer():
    stem = Stemmer.Stemmer("indonesian").stemWord
    return lambda word: stem(word.lower())  # it does not know capitals


def pystemmer_on_text():
    stem, words = Stemmer.Stemmer("indonesian").stemWords, re.compile(r"\w+").findall
    return lambda line: stem(words(line.lower()))


def word_contestants(shape, options):
    found = {
        "simplemma": call(shape, lambda: partial(simplemma.Lemmatizer().lemmatize, lang="id")),
        "PyStemmer": call(shape, pystemmer),
    }
    for name in ("stem", "analyze", "segment"):
        found[name] = call(shape, lambda name=name: getattr(Analyzer(), name))
        found[f"morphind {name}"] = command(shape, name)
    found["batch(stem)"] = (
        shape,
        lambda text: seconds(morphind.batch, Analyzer().stem, getattr(text, shape)),
    )
    if options.hfstol and shape == "distinct":
        import hfst

        found["analyze, guess=False"] = call(shape, lambda: Analyzer(guess=False).analyze)
        found["hfst's lookup"] = call(
            shape, lambda: hfst.HfstInputStream(options.hfstol).read().lookup
        )
        for program in ("hfst-lookup", "hfst-optimized-lookup"):
            found[program] = outside(shape, program, "-q", options.hfstol)
    return {f"{name}, {shape}": contestant for name, contestant in found.items()}


def text_contestants(options):
    found = {
        "stem_text": call("lines", lambda: Analyzer().stem_text),
        "terms": call("lines", lambda: Analyzer().terms),
        "index_terms": call("lines", lambda: Analyzer().index_terms),
        "PyStemmer, text": call("lines", pystemmer_on_text),
        "simplemma, text": call("lines", lambda: partial(whole_text, simplemma.Lemmatizer())),
        "morphind stem, text": command("lines", "stem"),
        "generate": call("analyses", lambda: Analyzer().generate),
        "morphind generate": command("analyses", "generate"),
        "paradigm": call("roots", lambda: Analyzer().paradigm),
        "tag": call("whole", lambda: Tagger().tag),
        "normalize": call("whole", lambda: Tagger().normalize),
        "morphind normalize": command("lines", "normalize --no-table"),
        "morphind find": command("lines", "find --no-table --affix ke-an"),
        "morphind count": command("lines", "count --no-table --by affix"),
        "morphind gloss": command("lines", "gloss --no-table"),
        "tag, reading every field": call("whole", lambda: partial(every_field, Tagger())),
    }
    for name in ("conllu", "morphind", "jsonl", "collins"):
        found[f"morphind tag --format {name}"] = command("lines", f"tag --format {name}")
    if options.crf:
        crf = runpy.run_path(options.crf[0])["load"](options.crf[1])
        found["CRFsuite"] = call("sentences", lambda: crf)
    if options.udpipe:
        from ufal.udpipe import Model, Pipeline

        model = Model.load(options.udpipe)
        settings = "tokenize", Pipeline.DEFAULT, Pipeline.NONE, "conllu"
        found["UDPipe"] = call("sample", lambda: Pipeline(model, *settings).process)
    found["parse"] = call("sample", lambda: Parser(tagger=Tagger()).parse)
    found["morphind parse"] = command("sample", "parse")
    return found


def whole_text(lemmatizer, line):
    return list(lemmatizer.get_lemmas_in_text(line, "id"))


def every_field(tagger, text):
    for sentence in tagger.tag(text):
        deque(((word.upos, word.lemma, word.feats, word.tag) for word in sentence), maxlen=0)


def mt_contestants(lines):
    tokenize = partial(MosesTokenizer("id").tokenize, escape=False)

    @cache
    def morfessor():
        sample = random.Random(1).sample(lines, min(len(lines), 10_000))
        return translation.trained_morfessor(token for line in sample for token in tokenize(line))

    def segmenter():  # with a cache, which Morfessor's own command lacks
        model = morfessor()
        cut = cache(lambda word: " ".join(model.viterbi_segment(word, 0)[0]))
        return lambda line: " ".join(map(cut, tokenize(line)))

    def ours(shape, function, **options):
        return call(shape, lambda: partial(function, **options, tagger=Tagger()))

    return {
        "sacremoses": call("lines", lambda: tokenize),
        "sacremoses, then Morfessor": call("lines", segmenter),
        **{f"mt.prepare {name}": ours("lines", mt.prepare, scheme=name) for name in mt.SCHEMES},
        "mt.prepare morphs, marked": ours("lines", mt.prepare, scheme="morphs", mark=True),
        "mt.join": ours("marked", mt.join),
        "mt.lattice": ours("lines", mt.lattice),
        "mt.preorder": call("sample", lambda: partial(mt.preorder, parser=Parser(tagger=Tagger()))),
        "morphind mt prepare": command("lines", "mt prepare"),
        "morphind mt prepare morphs": command("lines", "mt prepare --scheme morphs"),
        "morphind mt join": command("marked", "mt join"),
        "morphind mt lattice": command("lines", "mt lattice"),
        "morphind mt align": (
            "lines",
            lambda t: measured("mt", "align", *[t.file("lines")] * 2)[0],
        ),
        "morphind mt stats": (
            "lines",
            lambda t: measured("mt", "stats", *[t.file("lines")] * 2)[0],
        ),
    }


def race(contestants, text):
    rounds = [{name: run(text) for name, (_, run) in contestants.items()} for _ in range(ROUNDS)]
    return {name: min(times[name] for times in rounds) for name in contestants}


def scaling(text, is_wanted):
    """The commands on the text and on ten copies of it, and what a second core adds."""
    once, tenfold = text.file("lines"), text.folder / "tenfold"
    tenfold.write_bytes(once.read_bytes() * 10)
    print("\n| | Once | Ten times | Two jobs | Two separate runs |\n|---|---|---|---|---|")
    for line in (
        "morphind stem",
        "morphind tag",
        "morphind normalize --no-table",
        "morphind mt prepare --scheme morphs",
    ):
        if not is_wanted(line):
            continue
        run = partial(measured, *line.split()[1:])
        with ThreadPoolExecutor(2) as pool:
            rounds = [
                (run(once), run(tenfold), run(tenfold, "-j2"), max(pool.map(run, [tenfold] * 2)))
                for _ in range(ROUNDS)
            ]
        small, large, jobs, apart = map(min, zip(*rounds, strict=True))
        cells = [f"{time:.1f} s, {megabytes:.0f} MB" for time, megabytes in (small, large)]
        cells += [f"{large[0] / jobs[0]:.2f}x", f"{2 * large[0] / apart[0]:.2f}x"]
        print(f"| {line} | {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument(
        "--informal", type=Path, metavar="TEXT", help="for words, tags and normalize"
    )
    parser.add_argument("--hfstol", metavar="PATH")
    parser.add_argument("--crf", nargs=2, metavar=("SCRIPT", "MODEL"))
    parser.add_argument("--udpipe", metavar="MODEL")
    parser.add_argument("--only", type=re.compile, default="", metavar="PATTERN")
    options = parser.parse_args()
    lines = [line for path in options.files for line in translation.lines(path)]
    everyone = word_contestants("distinct", options) | word_contestants("words", options)
    everyone |= text_contestants(options) | mt_contestants(lines)
    contestants = {name: entry for name, entry in everyone.items() if options.only.search(name)}

    with tempfile.TemporaryDirectory() as folder:
        ten = [" ".join(" ".join(lines[:10]).split()[:10])]
        texts = [Text(part, folder) for part in (ten, lines[::10], lines)]
        races = [race(contestants, text) for text in texts]
        if options.informal:
            texts.append(Text(translation.lines(options.informal), folder))
            informal = re.compile("distinct|tag$|conllu|normalize|CRF|terms|PyStemmer, text").search
            races.append(race({n: c for n, c in contestants.items() if informal(n)}, texts[-1]))
        sizes = [
            f"{len(text.words):,} words, {len(text.distinct):,} distinct" for text in texts[1:]
        ]
        print(f"| Words a second | Ten words | {' | '.join(sizes)} |\n{'|---' * (len(texts) + 1)}|")
        for name, (shape, _) in contestants.items():
            rates = [
                f"{text.size(shape) / times[name]:,.0f}" if name in times else ""
                for text, times in zip(texts[1:], races[1:], strict=True)
            ]
            print(f"| {name} | {1000 * races[0][name]:.2f} ms | {' | '.join(rates)} |", flush=True)
        scaling(texts[2], options.only.search)

    for first in ("analyze('dituliskannya')", "tag('Bukunya kubaca.')[0][0].lemma", "parse('Ya.')"):
        time, megabytes = min(
            measured(program=f"import morphind; morphind.{first}") for _ in range(5)
        )
        print(f"Python, import and {first}: {1000 * time:.0f} ms, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
