"""Records what the installed morphind gives with the files of a release.

    python record.py FOLDER

The tests compare through the same function. It uses only what every release has documented.
"""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import morphind


def inputs(folder, name):
    return (folder / "inputs" / f"{name}.txt").read_text("utf-8").splitlines()


def _row(*cells):
    return "\t".join(str(cell) or "-" for cell in cells)


def _facts(reading):
    return reading, f"{reading.weight:.3f}", reading.source, reading.upos


def _readings(folder):
    analyzer = morphind.Analyzer(grammar=folder / "small.fst")
    for word in inputs(folder, "words"):
        for r in analyzer.analyze(word):
            yield _row(word, *_facts(r), r.standard, r.headword, " ".join(r.segments("morph")))


def _generation(folder):
    analyzer = morphind.Analyzer(grammar=folder / "small.fst")
    for analysis in inputs(folder, "analyses"):
        yield _row(analysis, ", ".join(analyzer.generate(analysis)))


def _paradigms(folder):
    analyzer = morphind.Analyzer(grammar=folder / "small.fst")
    for root in inputs(folder, "roots"):
        yield _row(root, ", ".join(form.word for form in analyzer.paradigm(root)))


def _lexicons(folder):
    grammar = folder / "small.fst"
    for line in inputs(folder, "lexicons"):
        name, encoding, *words = line.split("\t")
        path = folder / "lexicons" / name
        if encoding == "utf-8":
            analyzer = morphind.Analyzer(user_lexicon=path, grammar=grammar)
            for word in words:
                readings = analyzer.analyze(word)
                for r in [r for r in readings if r.source == "user"] or readings[:1]:
                    yield _row(name, word, *_facts(r), ", ".join(r.forms()))
        else:  # only a command can be told the encoding
            command = [sys.executable, "-m", "morphind", "analyze", "--best"]
            command += ["--grammar", grammar, "--user-lexicon", path, "--encoding", encoding]
            output = subprocess.check_output(command, input="\n".join(words).encode(encoding))
            for found in output.decode().splitlines():
                yield _row(name, found)


def _tagger(folder):
    return morphind.Tagger(grammar=folder / "small.fst", model=folder / "small.tagger")


def _tags(folder):
    tagger = _tagger(folder)
    for line in inputs(folder, "sentences") + inputs(folder, "close-calls"):
        for sentence in tagger.tag(line):
            yield f"# {sentence.text}"
            for token in sentence.tokens:
                for w in token.words:
                    yield _row(token.form, w.form, w.lemma, w.upos, w.feats, w.analysis)


def _trees(folder):
    parser = morphind.Parser(folder / "small.parser", _tagger(folder))
    return map(parser.parse, inputs(folder, "sentences"))


_PARTS = {
    "readings": _readings,
    "generation": _generation,
    "paradigms": _paradigms,
    "lexicons": _lexicons,
    "tags": _tags,
    "trees": _trees,
}


def outputs(folder, part):
    """The lines of expected/PART.txt, as the installed morphind gives them."""
    return list(_PARTS[part](folder))


def main():
    folder = Path(sys.argv[1])
    if folder.name != version("morphind"):
        sys.exit(f"record {folder} with morphind {folder.name}, not {version('morphind')}")
    texts = {part: "\n".join(outputs(folder, part)) + "\n" for part in _PARTS}
    (folder / "expected").mkdir()  # fails if the release has been recorded
    for part, text in texts.items():
        (folder / "expected" / f"{part}.txt").write_bytes(text.encode())


if __name__ == "__main__":
    main()
