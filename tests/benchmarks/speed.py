"""Times morphind beside the installed peers, in one run.

    python tests/benchmarks/speed.py TEXT...

Every timing starts from an empty cache, with the data already loaded, and is the best of five.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

import simplemma
import Stemmer

import morphind

REPEATS = 5
COMMAND = """
import sys
from morphind.cli import main
status = main()
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr)
sys.exit(status)
"""
STARTUP = """
import time
start = time.perf_counter()
import morphind
morphind.{call}
seconds = time.perf_counter() - start
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(seconds, int(peak) / 1024)
"""


def ours(name):
    def fresh():
        morphind.functions._analyzer = None
        return getattr(morphind, name)

    return fresh


def fresh_simplemma():
    lemmatize = simplemma.Lemmatizer().lemmatize
    return lambda word: lemmatize(word, "id")


def fresh_pystemmer():
    stem = Stemmer.Stemmer("indonesian").stemWord
    return lambda word: stem(word.lower())


def rates(makers, items, words, repeats=REPEATS):
    """Words a second. The contestants take turns, so that a noisy moment hits them all."""
    best = dict.fromkeys(makers, float("inf"))
    for _ in range(repeats):
        for name, make in makers.items():
            function = make()
            function("memviralkannnya")
            start = time.perf_counter()
            deque(map(function, items), maxlen=0)
            best[name] = min(best[name], time.perf_counter() - start)
    return {name: words / seconds for name, seconds in best.items()}


def measured(*arguments):
    """The seconds and the megabytes of a command, with its start-up."""
    start = time.perf_counter()
    command = [sys.executable, "-c", COMMAND, *map(str, arguments)]
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return time.perf_counter() - start, int(run.stderr.split()[-1]) / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    lines = [
        line for path in parser.parse_args().files for line in path.read_text("utf-8").splitlines()
    ]
    tokens = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", "\n".join(lines))
    types = list(dict.fromkeys(tokens))

    makers = {name: ours(name) for name in ("stem", "analyze", "segment")}
    makers |= {"simplemma": fresh_simplemma, "PyStemmer": fresh_pystemmer}
    for title, words in (("distinct words", types), ("words of running text", tokens)):
        print(f"{len(words):,} {title}")
        results = rates(makers, words, len(words))
        if words is tokens:
            results |= rates({"stem_text": ours("stem_text")}, lines, len(words))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "words.txt")
            path.write_text("\n".join(words), "utf-8")
            for command in ("stem", "analyze", "segment"):
                results[f"morphind {command}"] = len(words) / measured(command, path)[0]
        for name, rate in results.items():
            ratios = [f"{rate / results[peer]:6.2f}x {peer}" for peer in ("simplemma", "PyStemmer")]
            print(f"  {name:18}{rate:12,.0f}/s", *ratios, sep="  ")

    analyses = [str(morphind.analyze(word)[0]) for word in types]
    rate = rates({"generate": lambda: generate_or_nothing}, analyses, len(analyses))["generate"]
    print(f"generate, on their analyses: {rate:,.0f}/s")
    print("import and first analysis:", startup('analyze("dituliskannya")'))


def startup(call):
    command = [sys.executable, "-c", STARTUP.format(call=call)]
    runs = [subprocess.check_output(command).split() for _ in range(REPEATS)]
    seconds, megabytes = min(tuple(map(float, run)) for run in runs)
    return f"{1000 * seconds:.0f} ms, {megabytes:.0f} MB"


def generate_or_nothing(analysis):
    return morphind.generate(analysis) if "<" in analysis else []


if __name__ == "__main__":
    main()
