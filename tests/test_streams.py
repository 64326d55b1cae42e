"""Line ends, and outputs that would lose something."""

import errno
import os
import signal
import subprocess
import sys
import time

import pytest
from conftest import run
from hypothesis import given
from hypothesis import strategies as st

from morphind.cli import main, streams
from morphind.storage.files import writing
from morphind.text.lines import with_line_feeds

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell and signals")


def shell(line, cwd):
    script = f'morphind() {{ "$0" -m morphind "$@"; }}; {line}'
    result = subprocess.run(["sh", "-c", script, sys.executable], cwd=cwd, capture_output=True)
    assert b"Traceback" not in result.stderr
    return result.returncode, result.stderr.decode()


@pytest.mark.parametrize("command", ["tag --pretokenized --format morphind", "stem", "segment"])
def test_a_line_for_a_line_whatever_its_returns(command):
    clean = run(*command.split(), given=b"buku itu\n\ndibaca\n")
    for typed in (b"buku\ritu\r\r\n\r\r\ndibaca\r\r\n", b"buku itu\r\rdibaca\r"):
        assert run(*command.split(), given=typed) == clean


@given(st.text("a\r\n"), st.integers(1, 4))
def test_line_ends_do_not_depend_on_the_pieces(text, size):
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    whole = "".join(with_line_feeds(iter([text])))
    assert "".join(with_line_feeds(iter(pieces))) == whole
    assert whole.count("\n") == (text.count("\n") or text.count("\r"))


def test_a_dash_is_standard_output(tmp_path):
    assert run("stem", "-t", "dibaca", "-o", "-", cwd=tmp_path) == "baca\n"
    assert not list(tmp_path.iterdir())


@posix_only
@pytest.mark.parametrize("output", ["/dev/stdout >> log", "/dev/fd/3 3>> log", "- >> log"])
def test_an_output_that_the_shell_appends_to(tmp_path, output):
    (tmp_path / "log").write_text("before\n")
    assert shell(f"morphind stem -t dibaca -o {output}", tmp_path) == (0, "")
    assert (tmp_path / "log").read_text() == "before\nbaca\n"


@posix_only
@pytest.mark.parametrize("line", ["f >> f", "< f >> f", "f -o /dev/stdout >> f"])
def test_an_input_is_not_appended_to(tmp_path, line):
    (tmp_path / "f").write_text("dibaca\n")
    status, message = shell(f"ulimit -f 100; morphind stem {line}", tmp_path)
    assert (status, "the input is also the output" in message) == (1, True)
    assert (tmp_path / "f").read_text() == "dibaca\n"


@posix_only
@pytest.mark.parametrize(("line", "name"), [("-t buku >&-", "output"), ("<&-", "input")])
@pytest.mark.parametrize("command", ["stem", "tag"])
def test_a_closed_standard_stream(tmp_path, command, line, name):
    assert shell(f"morphind {command} {line}", tmp_path) == (
        1,
        f"morphind: standard {name} is closed\n",
    )


@posix_only
def test_an_output_that_can_be_no_file(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    assert "loop: Too many levels" in run("stem", "-t", "a", "-o", "loop", cwd=tmp_path, status=1)
    assert "is a folder" in run("stem", "-t", "a", "-o", "new/", cwd=tmp_path, status=2)


def test_a_read_only_file_is_kept(tmp_path):
    path = tmp_path / "out"
    path.write_text("kept")
    path.chmod(0o444)
    assert "out: the file is read-only" in run("stem", "-t", "buku", "-o", path, status=1)
    assert path.read_text() == "kept"


@pytest.mark.parametrize(
    "line",
    [
        "mt prepare -t buku -o same --permutation ./same",
        "mt prepare -t buku --permutation -",
        "mt stats a b -o same.svg --plot same.svg",
    ],
)
def test_two_outputs_are_two_files(tmp_path, line):
    assert "needs another file" in run(*line.split(), cwd=tmp_path, status=2)
    assert not list(tmp_path.iterdir())


def test_a_draft_lies_beside_its_target_and_has_its_mode(tmp_path):
    """On Windows, a file takes its access list from the folder that it is made in."""
    path = tmp_path / "out"
    path.write_text("before")
    path.chmod(0o600)
    with writing(path) as stream:
        (draft,) = set(tmp_path.iterdir()) - {path}
        assert draft.stat().st_mode == path.stat().st_mode
        stream.write(b"after")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "after")


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_a_closed_pipe_as_windows_reports_it(monkeypatch, platform, status):
    class Closed:
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(streams, "_standard", lambda *_: Closed())
    monkeypatch.setattr(sys, "platform", platform)
    assert main(["stem", "-t", "buku"]) == status


@posix_only
@pytest.mark.heavy
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c_twice_ends_the_workers_too(tmp_path, method):
    start = f"import multiprocessing as m; m.set_start_method({method!r}); import morphind.__main__"
    (tmp_path / "text").write_text("Ibu membeli buku baru di pasar kemarin sore .\n" * 50_000)
    with subprocess.Popen(
        [sys.executable, "-c", start, "parse", "-j", "2", tmp_path / "text"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        for _ in range(2):
            os.killpg(process.pid, signal.SIGINT)
            time.sleep(0.01)
        try:
            assert process.communicate(timeout=20)[1] == b""  # a worker would hold the pipes open
        finally:
            process.kill()
    assert process.returncode == 130


def test_ctrl_c_while_a_batch_is_handed_over_does_not_hang_the_exit():
    program = """
import queue, sys
from morphind.integrations.workers import mapped

def put(self, number, put=queue.Queue.put):
    if number == 2:
        raise KeyboardInterrupt
    put(self, number)

queue.Queue.put = put
try:
    list(mapped(abs, range(100), jobs=2))
except KeyboardInterrupt:
    sys.exit(130)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 130
