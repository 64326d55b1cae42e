"""Runs Search.java on Debian's Lucene."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

_PARTS = ("core", "analyzers-common", "highlighter", "memory", "queries", "join")
_JARS = [jar for part in _PARTS for jar in Path("/usr/share/java").glob(f"lucene-{part}-8*.jar")]
IS_INSTALLED = bool(_JARS and shutil.which("javac"))


def search(analyzer, documents, queries):
    """For each query, the numbers of the best documents, and the best one highlighted."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("documents", "queries")]
        for path, lines in zip(paths, (documents, queries), strict=True):
            path.write_text("".join(" ".join(line.split()) + "\n" for line in lines), "utf-8")
        program = Path(__file__).with_name("Search.java")
        java = ["java", "-Dfile.encoding=UTF-8", "-cp", os.pathsep.join(map(str, _JARS)), program]
        output = subprocess.check_output([*java, analyzer, *paths], encoding="utf-8")
    rows = (line.split("\t") for line in output.split("\n")[:-1])
    return [([*map(int, numbers.split())], text) for numbers, text in rows]
