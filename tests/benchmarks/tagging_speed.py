"""Times the tagger beside its peers, in one run.

    python tests/benchmarks/tagging_speed.py [--crf SCRIPT MODEL] [--udpipe MODEL] TEXT...

SCRIPT is a CRFsuite tagger whose load(MODEL) gives a function from words to tags. It gets ready
words; the others get raw text. Every timing starts from an empty cache, with the data loaded.
"""

import argparse
import runpy
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

from speed import startup
from ufal import udpipe

import morphind

UDPIPE_LINES = 2000  # it is slow, and has no cache to warm


def seconds(function, *arguments, **options):
    start = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - start


def every_field(tagger, text):
    for sentence in tagger.tag(text):
        deque(((word.upos, word.lemma, word.feats, word.tag) for word in sentence), maxlen=0)


def contestants(options, lines):
    """For each one, a function that times a run and gives its words a second."""
    text = "\n".join(lines)
    sentences = [[word.form for word in sentence] for sentence in morphind.tag(text)]
    words = sum(map(len, sentences))
    runs = {
        "tag": lambda: words / seconds(morphind.Tagger().tag, text),
        "tag, reading every field": lambda: words / seconds(every_field, morphind.Tagger(), text),
    }
    for name in ("conllu", "morphind", "jsonl"):
        runs[f"morphind tag --format {name}"] = lambda name=name: words / command(name, text)
    if options.crf:
        crf = runpy.run_path(options.crf[0])["load"](options.crf[1])
        runs["CRFsuite"] = lambda: words / seconds(deque, map(crf, sentences), maxlen=0)
    if options.udpipe:
        model = udpipe.Model.load(options.udpipe)
        sample = "\n".join(lines[:UDPIPE_LINES])
        count = sum(map(len, morphind.tag(sample)))
        settings = ("tokenize", udpipe.Pipeline.DEFAULT, udpipe.Pipeline.NONE, "conllu")
        runs["UDPipe"] = lambda: count / seconds(udpipe.Pipeline(model, *settings).process, sample)
    return words, runs


def command(name, text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text.txt")
        path.write_text(text, "utf-8")
        arguments = [sys.executable, "-m", "morphind", "tag", "--format", name, str(path)]
        return seconds(subprocess.run, arguments, stdout=subprocess.DEVNULL, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--crf", nargs=2, metavar=("SCRIPT", "MODEL"))
    parser.add_argument("--udpipe", metavar="MODEL")
    options = parser.parse_args()
    lines = [line for path in options.files for line in path.read_text("utf-8").splitlines()]
    for part in (lines[:: max(1, len(lines) // 700)], lines):
        words, runs = contestants(options, part)
        rounds = [{name: run() for name, run in runs.items()} for _ in range(3)]
        best = {name: max(rates[name] for rates in rounds) for name in runs}
        print(f"{words:,} words")
        for name, rate in best.items():
            peers = [peer for peer in ("CRFsuite", "UDPipe") if peer in best]
            ratios = [f"{rate / best[peer]:6.2f}x {peer}" for peer in peers]
            print(f"  {name:32}{rate:10,.0f}/s", *ratios, sep="  ")
    print("import and first sentence:", startup('tag("Bukunya kubaca di Bandung.")[0][0].lemma'))


if __name__ == "__main__":
    main()
