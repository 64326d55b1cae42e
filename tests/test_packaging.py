"""The sdist is whole, and builds a working wheel even where there is no C compiler."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile

import pytest
from conftest import CHECKOUT


@pytest.mark.heavy
@pytest.mark.skipif(os.name != "posix", reason="it hides the compiler through CC")
def test_a_wheel_builds_from_the_sdist(tmp_path):
    leftovers = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "*.so", "__pycache__")
    source = shutil.copytree(CHECKOUT, tmp_path / "source", ignore=leftovers)
    folders = ("docs", "lexicons", "morphind", "rules", "tests")
    wanted = {
        path.relative_to(source).as_posix()
        for name in folders
        for path in (source / name).rglob("*")
        if path.is_file() and path.suffix != ".c"
    }
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source]
    build = subprocess.run(
        command, env={**os.environ, "CC": "false"}, capture_output=True, text=True
    )
    assert build.returncode == 0, build.stderr
    assert "will run as plain Python" in build.stdout + build.stderr

    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        assert wanted - {name.partition("/")[2] for name in sdist.getnames()} == set()
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    # Without site-packages, neither another install nor Cython can stand in for anything.
    command = [sys.executable, "-S", "-m", "morphind", "mt", "prepare", "--head-final"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    output = subprocess.check_output([*command, "-t", "bukuku Rp5"], env=environment)
    assert output.split()[:2] == [b"ku", b"buku"]


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="Python has its GIL")
def test_the_import_leaves_the_gil_off():
    program = "import morphind, sys; morphind.parse('Ya.'); sys.exit(sys._is_gil_enabled())"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
