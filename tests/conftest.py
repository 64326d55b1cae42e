import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import morphind
from morphind.grammar.sources.files import Sources, rows

CHECKOUT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "morphind"]

# The programs that the tests start use the package under test, wherever they are started.
os.environ["PYTHONSAFEPATH"] = "1"
if Path(morphind.__file__).is_relative_to(CHECKOUT / "morphind"):
    os.environ["PYTHONPATH"] = str(CHECKOUT)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=300, database=None
)
settings.load_profile("seeded")


def table(name):
    """The rows of a file in tests/tables."""
    found = [
        cells for _, cells in rows(name, (CHECKOUT / "tests/tables" / name).read_text("utf-8"))
    ]
    assert found, f"{name} has no rows"
    return found


def run(*arguments, given=b"", status=0, cwd=None):
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=given, capture_output=True, cwd=cwd
    )
    assert result.returncode == status, result.stderr
    assert b"Traceback" not in result.stderr
    return (result.stderr if status else result.stdout).decode()


def copy_sources(folder):
    for name in ("lexicons", "rules"):
        shutil.copytree(CHECKOUT / name, folder / name)
    return folder


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def small_sources(folder):
    """The sources with a few roots only, which compile quickly."""
    lexicons = copy_sources(folder) / "lexicons"
    roots = "kirim|uang|beruang|baik|sangat|Jakarta|KTP|post"
    keep = re.compile(rf"LEXICON|0:|tanggung|baikhati|beritahu|({roots}) ")
    for name in ("nouns", "verbs", "adjectives", "adverbs", "compounds", "names", "foreign"):
        path = lexicons / f"{name}.lexc"
        lines = path.read_text("utf-8").splitlines(True)
        path.write_text("".join(filter(keep.match, lines)), "utf-8")
    (lexicons / "counts.tsv").write_text("")
    (lexicons / "derivations.tsv").write_text("mengirim\tmeN+kirim<v>_VSA\n")
    return folder


@pytest.fixture
def small(tmp_path):
    return small_sources(tmp_path)


@pytest.fixture(scope="session")
def sources():
    return Sources(CHECKOUT)


@pytest.fixture(scope="session")
def builder(sources):
    pytest.importorskip("hfst", reason="the compiler needs hfst")
    from morphind.grammar.compiler.build import Builder

    return Builder(sources)


def block(page, heading, language="python"):
    """The first block of code under a heading of the docs."""
    text = (CHECKOUT / "docs" / page).read_text("utf-8").partition(heading)[2]
    return re.search(rf"```{language}\n(.*?)```", text, re.S)[1]
