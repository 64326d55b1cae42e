import shutil
import subprocess

import pytest
from conftest import small_sources

from morphind.cli import main

pytest.importorskip("hfst", reason="the compiler needs hfst")
pytestmark = pytest.mark.compiler

READINGS = {
    "mengirim": ["meN+kirim<v>_VSA"],
    "Dikirimkannya": ["di+kirim<v>+kan_VSP+dia<p>_PS3"],
    "beruang": ["ber+uang<n>_VSA", "beruang<n>_NSD"],
    "uang-uangnya": ["uang<n>_NPD+dia<p>_PS3"],
    "mengirim-ngirim": ["meN+kirim<v>_VPA"],
    "Jakarta": ["Jakarta<n>_NSD"],
    "mengkirim": [],
    "uang-beruang": [],
}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = small_sources(tmp_path_factory.mktemp("export"))
    for kind in ("hfstol", "att", "foma"):
        arguments = ["--source", str(folder), "--format", kind, "-o", str(folder / kind)]
        assert main(["grammar", "export", *arguments]) == 0
    return folder


def look_up(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    output = subprocess.check_output(command, input="\n".join(READINGS) + "\n", text=True)
    rows = sorted(line.split("\t") for line in output.splitlines() if line and "+?" not in line)
    return {word: [row[1] for row in rows if row[0] == word] for word in READINGS}


def test_hfstol(exported):
    assert look_up("hfst-lookup", "-q", exported / "hfstol") == READINGS


def test_att(exported):
    if not shutil.which("hfst-txt2fst"):
        pytest.skip("hfst-txt2fst is not installed")
    subprocess.run(["hfst-txt2fst", "-i", exported / "att", "-o", exported / "hfst"], check=True)
    assert look_up("hfst-lookup", "-q", exported / "hfst") == READINGS


def test_foma(exported):
    assert look_up("flookup", exported / "foma") == READINGS


def test_pyfoma(exported):
    (fst,) = pytest.importorskip("pyfoma").FST.load_foma(exported / "foma").values()
    assert {word: sorted(fst.analyze(word)) for word in READINGS} == READINGS
