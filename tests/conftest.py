import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

CHECKOUT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "morphind"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=300, database=None
)
settings.load_profile("seeded")


def table(name):
    """The rows of a file in tests/tables."""
    lines = (CHECKOUT / "tests/tables" / name).read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if line and not line.startswith("!")]
    assert rows, f"{name} has no rows"
    return rows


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


@pytest.fixture(scope="session")
def sources():
    from morphind.grammar.sources import Sources

    return Sources(CHECKOUT)


@pytest.fixture(scope="session")
def builder(sources):
    pytest.importorskip("hfst", reason="the compiler needs hfst")
    from morphind.grammar.build import Builder

    return Builder(sources)
